// Python spends most of its start on imports. So after a first visit a worker does them once more,
// and its memory and files are kept for the later visits of this release to start from.
"use strict";
{
  const { folder } = shell.release;
  const CACHE = `${shell.prefix}snapshot`;
  const lookUp = async () => caches.match(folder, { cacheName: CACHE });
  shell.snapshot = lookUp().catch(() => {}); // a response, if there is one
  let isNeeded;

  const startAgainWithout = async () => {
    await shell.dropSnapshot();
    location.reload();
    await new Promise(() => {}); // there is nothing more for this page to do
  };

  // The body is a row of pieces. A header gives the place of each: an address in memory, or a path.
  const read = async (response) => {
    const { size, places } = JSON.parse(response.headers.get("Contents"));
    const body = await response.arrayBuffer();
    const [memory, files] = [new Uint8Array(size), []];
    let start = 0;
    for (const [place, length] of places) {
      const piece = new Uint8Array(body, start, length);
      if (typeof place === "number") memory.set(piece, place);
      else files.push([place, piece]);
      start += length;
    }
    return { memory, files };
  };

  shell.startPython = async (pyodide, indexURL) => {
    const [{ loadPyodide }, snapshot] = await Promise.all([pyodide, shell.snapshot.then(read).catch(() => {})]);
    isNeeded = !snapshot;
    if (isNeeded) return loadPyodide({ indexURL });
    const python = await loadPyodide({ indexURL, _loadSnapshot: snapshot.memory }).catch(startAgainWithout);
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
    if (!isNeeded) return;
    isNeeded = false;
    const worker = new Worker(`${folder}/static/snapshot-worker.js`, { type: "module" });
    worker.onerror = () => worker.terminate();
    worker.onmessage = async ({ data: { body, contents } }) => {
      worker.terminate();
      await shell.dropSnapshot();
      const cache = await caches.open(CACHE);
      const snapshot = new Response(body, { headers: { Contents: contents } });
      await cache.put(folder, snapshot).catch(() => {}); // there may be no room
    };
  };
}
