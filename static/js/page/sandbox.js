// The page's end of workers/sandbox.js, in which untrusted code runs.
//
// A worker from a data: address has no origin, so it cannot reach the site's storage. It is started
// from sandbox.html and inherits its Content Security Policy, so it has no network either. Each
// submission gets a new one, made from a snapshot that no program has touched.
const RUNTIME = ["pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];
const START_MS = 60_000;
const LONGEST_MESSAGE = 100_000; // characters

/** @param {string} path */
async function download(path) {
  const response = await fetch(new URL(`../../${path}`, import.meta.url));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.blob();
}

async function hiddenFrame() {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true });
  frame.src = new URL("../../sandbox.html", import.meta.url).href;
  await new Promise((resolve) => document.body.appendChild(frame).addEventListener("load", resolve));
  if (!frame.contentDocument?.querySelector("meta[http-equiv]")) throw new Error("there is no sandbox.html");
  return /** @type {Window & typeof globalThis} */ (frame.contentWindow);
}

/**
 * Send a worker a message, and collect its answers. Terminate it if it fails or exceeds a limit.
 * @param {Worker} worker
 * @param {unknown} message
 * @param {{ ms: number, most: number, isLast: (answer: unknown) => boolean }} limits
 * @returns {Promise<{ answers: unknown[], isFinished: boolean }>}
 */
const exchange = (worker, message, { ms, most, isLast }) =>
  new Promise((resolve) => {
    /** @type {unknown[]} */
    const answers = [];
    const end = (isFinished = false) => {
      clearTimeout(timer);
      worker.onmessage = null;
      if (!isFinished) worker.terminate();
      resolve({ answers, isFinished });
    };
    const timer = setTimeout(end, ms);
    worker.onerror = (event) => {
      event.preventDefault(); // so that a student's crash is not reported as the page's error
      end();
    };
    worker.onmessage = ({ data }) => {
      answers.push(data);
      if (isLast(data) || answers.length >= most) end(isLast(data));
    };
    worker.postMessage(message);
  });

/**
 * Load the runtime, and return a function that makes a sandbox: see ui/platform/sandbox.py.
 * @param {BlobPart} library a zip of the modules that the game itself does not need
 * @param {BlobPart} runner a zip of marker/runner.py and what it imports
 */
export async function prepare(library, runner) {
  const [frame, script, ...runtime] = await Promise.all([
    hiddenFrame(),
    download("js/workers/sandbox.js"),
    ...RUNTIME.map((name) => download(`pyodide/${name}`)),
  ]);
  const address = `data:text/javascript,${encodeURIComponent(await script.text())}`;
  const files = Object.fromEntries(RUNTIME.map((name, i) => [name, runtime[i]]));

  /** @param {object} message */
  const start = async (message) => {
    const worker = new frame.Worker(address, { type: "module" });
    const { answers, isFinished } = await exchange(worker, message, { ms: START_MS, most: 1, isLast: () => true });
    if (!isFinished) throw new Error("Python did not start");
    return { worker, answer: answers[0] };
  };
  const maker = await start({ files: { ...files, library: new Blob([library]), runner: new Blob([runner]) } });
  for (const [name, blob] of Object.entries(/** @type {Record<string, Blob>} */ (maker.answer))) {
    files[name] = new Blob([await blob.arrayBuffer()]); // a copy, which outlives its worker
  }
  maker.worker.terminate();

  return () => {
    /** @type {ReturnType<typeof start> | undefined} */
    let started;
    return {
      /** @type {(setup: string, request: string, seconds: number, most: number) => Promise<string>} */
      async ask(setup, request, seconds, most) {
        started ??= start({ files, setup });
        const isLast = (/** @type {unknown} */ answer) => typeof answer === "string" && answer.startsWith('["end"');
        const limits = { ms: 1000 * seconds, most, isLast };
        const { answers, isFinished } = await exchange((await started).worker, request, limits);
        if (!isFinished) started = undefined;
        return JSON.stringify(answers.filter((each) => typeof each === "string" && each.length < LONGEST_MESSAGE));
      },
      stop() {
        started?.then(({ worker }) => worker.terminate(), Boolean);
        started = undefined;
      },
    };
  };
}
