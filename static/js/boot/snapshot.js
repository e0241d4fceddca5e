// Python spends most of its start on imports. So after a first visit a worker does them once more,
// and its memory and files are cached as a snapshot, from which later visits start.
"use strict";

{
  const { folder } = shell.release;
  const CACHE = `${shell.prefix}snapshot`;
  const lookUp = async () => caches.match(folder, { cacheName: CACHE });
  shell.snapshot = lookUp().catch(() => undefined);
  let needsSnapshot = false;

  /**
   * Parse the cached snapshot into memory and files. Its body is a series of chunks, and a header
   * gives each one's memory address or file path.
   */
  const readSnapshot = async () => {
    const response = await shell.snapshot;
    if (!response) return undefined;
    /** @type {{size: number, places: [number | string, number][]}} */
    const { size, places } = JSON.parse(response.headers.get("Contents") ?? "");
    const body = await response.arrayBuffer();
    const memory = new Uint8Array(size);
    const files = new Map();
    let start = 0;
    for (const [place, length] of places) {
      const piece = new Uint8Array(body, start, length);
      if (typeof place === "number") memory.set(piece, place);
      else files.set(place, piece);
      start += length;
    }
    return { memory, files };
  };

  /** @returns {Promise<never>} */
  const reloadWithoutSnapshot = async () => {
    await shell.dropSnapshot();
    location.reload();
    return new Promise(() => {}); // there is nothing more for this page to do
  };

  shell.startPython = async (loadPyodide) => {
    const snapshot = await readSnapshot().catch(() => undefined);
    needsSnapshot = !snapshot;
    if (!snapshot) return loadPyodide({});
    const python = await loadPyodide({ _loadSnapshot: snapshot.memory }).catch(reloadWithoutSnapshot);
    for (const [path, content] of snapshot.files) {
      python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      python.FS.writeFile(path, content);
    }
    python.unpackArchive = () => {}; // PyScript would unpack the same files from app.zip
    python.pyimport("random").seed(); // or every visit would get the same random numbers
    return python;
  };

  shell.dropSnapshot = async () => caches.delete(CACHE);

  shell.keepSnapshot = () => {
    if (!needsSnapshot) return;
    needsSnapshot = false;
    const worker = new Worker(`${folder}/static/js/workers/snapshot.js`, { type: "module" });
    worker.onerror = () => worker.terminate();
    worker.onmessage = async ({ data: { body, contents } }) => {
      worker.terminate();
      await shell.dropSnapshot(); // that of an earlier release
      const cache = await caches.open(CACHE);
      const snapshot = new Response(body, { headers: { Contents: contents } });
      await cache.put(folder, snapshot).catch(() => {}); // there may be no room
    };
  };
}
