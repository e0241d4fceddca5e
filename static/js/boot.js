// Loads Python with true progress, and explains a failure.
"use strict";
{
  const PATIENCE_MS = 30_000; // with no progress for this long, offer to try again
  const root = document.documentElement;
  const $ = (id) => document.getElementById(id);
  const { folder, downloads } = shell.release;
  const address = (path) => shell.urlOf(`${folder}/${path}`);
  const loading = new AbortController(); // removes the listeners below once Python is ready
  const untilReady = { signal: loading.signal };
  shell.loaded = loading.signal;
  shell.load = (file) => import(address(file));
  const plainFetch = fetch;
  let failed = false;
  let watchdog;

  const warn = (key, values) => {
    $("loading").hidden = true;
    $("load-failure").hidden = false;
    shell.say($("load-reason"), key, values);
    shell.setPlaying(false); // an update may be the cure
  };

  // The first failure is the cause; any that follow are its effects.
  const fail = (key, values) => {
    if (failed || loading.signal.aborted) return;
    failed = true;
    clearTimeout(watchdog);
    root.toggleAttribute("data-failed", true);
    warn(key, values);
  };
  const crash = (error) => fail("load.crash", { detail: String(error).slice(0, 200) });

  const total = Object.values(downloads).reduce((sum, size) => sum + size);
  let received = 0;
  const advance = (bytes) => {
    if (failed || loading.signal.aborted) return;
    received += bytes;
    $("loading").hidden = false;
    $("load-failure").hidden = true;
    $("progress").value = received / total;
    $("load-percent").textContent = received < total ? `${Math.floor((100 * received) / total)}%` : "";
    const step = received < total ? "load.download" : "load.start";
    if ($("load-step").dataset.text !== step) shell.say($("load-step"), step);
    clearTimeout(watchdog);
    watchdog = setTimeout(warn, PATIENCE_MS, "load.slow");
  };

  const measure = async (file, body) => {
    let size = 0;
    for (let reader = body.getReader(), part; !(part = await reader.read()).done; ) {
      size += part.value.length;
      advance(part.value.length);
    }
    if (size !== downloads[file]) fail("load.damaged", { file });
  };

  // The runtime keeps some failures to itself, so every request that it makes is watched.
  const watchedFetch = (resource, options) => {
    const request = plainFetch(resource, options);
    if (!shell.urlOf(resource).startsWith(address(""))) return request; // Python sees to a word list
    request.then(
      ({ ok, url, status }) => ok || fail("load.missing", { file: url.split("/").pop(), status }),
      () => fail("load.network"),
    );
    return request;
  };

  const download = async (file) => {
    const response = await watchedFetch(address(file));
    // The service worker has stored and checked the files by the time that there is a snapshot.
    const isStored = (await shell.snapshot) && navigator.serviceWorker.controller;
    const whole = isStored
      ? advance(downloads[file])
      : measure(file, response.clone().body).catch(() => fail("load.network"));
    // Given any other type, Pyodide waits for ever without a word. But only the response itself,
    // and no copy, lets the browser use the code that it compiled last time.
    const WASM = "application/wasm";
    const isMislabelled = file.endsWith(".wasm") && response.headers.get("Content-Type") !== WASM;
    const headers = { "Content-Type": WASM };
    return { whole, response: isMislabelled ? new Response(response.body, { headers }) : response };
  };

  const start = async () => {
    advance(0);
    // Fetch the large files now, and hand each over when the runtime asks for it. The game's own
    // comes last, so that it downloads while Python is starting.
    const runtime = Object.keys(downloads).filter((file) => file !== "app.zip");
    const started = new Map(runtime.map((file) => [address(file), download(file)]));
    const arrived = Promise.all([...started.values()].map(async (file) => (await file).whole));
    started.set(address("app.zip"), arrived.then(() => download("app.zip")));
    started.set(address("main.py"), watchedFetch(address("main.py")).then((response) => ({ response })));
    globalThis.fetch = (resource, options) =>
      started.get(shell.urlOf(resource))?.then(({ response }) => response) ?? watchedFetch(resource, options);

    const load = (file) => shell.load(file).catch(() => fail("load.script", { file }));
    shell.python = shell.startPython(load("static/pyodide/pyodide.mjs"), address("static/pyodide/"));
    load("static/pyodide/pyodide.asm.mjs");
    load("static/interpreter.js");
    await shell.guardStorage();
    await load("static/pyscript/core.js");
  };

  // Python calls this when it accepts guesses.
  shell.ready = () => {
    loading.abort();
    clearTimeout(watchdog);
    globalThis.fetch = plainFetch;
    $("loading").hidden = $("load-failure").hidden = true;
    root.removeAttribute("data-failed");
    root.toggleAttribute("data-ready", true);
    shell.tellParent('{"type": "ready"}');
    if (shell.oneFile) return;
    shell.workOffline().catch((error) => console.info("Offline play is not available:", error));
  };

  $("retry").onclick = shell.restart;
  addEventListener("error", (event) => crash(event.message), untilReady);
  addEventListener("unhandledrejection", (event) => crash(event.reason), untilReady);
  addEventListener("py:all-done", () => crash("main.py"), untilReady);

  if (location.protocol === "file:" && !shell.oneFile) fail("load.file");
  else if (!globalThis.WebAssembly) fail("load.browser");
  else Promise.resolve(shell.oneFile).then(start, crash);
}
