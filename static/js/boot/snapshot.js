// Python spends most of its start on imports. So after a first visit a worker does them once more,
// and its memory and files are kept, for the later visits of this release to start from.
"use strict";

{
  const { folder } = shell.release;
  const CACHE = `${shell.prefix}snapshot`;
  const lookUp = async () => caches.match(folder, { cacheName: CACHE });
  shell.snapshot = lookUp().catch(() => undefined);
  let needsOne = false;

  /**
   * The memory and files in the stored snapshot. Its body is a row of pieces, and a header gives
   * the place of each: an address in memory, or a file's path.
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
  const startAgainWithout = async () => {
    await shell.dropSnapshot();
    location.reload();
    return new Promise(() => {}); // there is nothing more for this page to do
  };

  shell.startPython = async (loadPyodide) => {
    const snapshot = await readSnapshot().catch(() => undefined);
    needsOne = !snapshot;
    if (!snapshot) return loadPyodide({});
    const python = await loadPyodide({ _loadSnapshot: snapshot.memory }).catch(startAgainWithout);
    for (const [path, content] of snapshot.files) {
      python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      python.FS.writeFile(path, content);
    }
    python.unpackArchive = () => {}; // PyScript would unpack the same files from app.zip
    python.pyimport("random").seed(); // or every visit would draw the same numbers
    return python;
  };

  shell.dropSnapshot = async () => caches.delete(CACHE);

  shell.keepSnapshot = () => {
    if (!needsOne) return;
    needsOne = false;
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
