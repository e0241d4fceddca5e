// Python spends most of its start on imports. So after a first visit a worker does them once more,
// and its memory is kept for the later visits of this release to start from.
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

  shell.startPython = async (pyodide, indexURL) => {
    const memory = shell.snapshot.then((response) => response?.arrayBuffer()).catch(() => {});
    const [{ loadPyodide }, snapshot] = await Promise.all([pyodide, memory]);
    isNeeded = !snapshot;
    if (isNeeded) return loadPyodide({ indexURL });
    const python = await loadPyodide({ indexURL, _loadSnapshot: snapshot }).catch(startAgainWithout);
    python.pyimport("random").seed(); // or every visit would draw the same numbers
    return python;
  };

  shell.dropSnapshot = async () => caches.delete(CACHE);

  shell.keepSnapshot = () => {
    if (!isNeeded) return;
    isNeeded = false;
    const worker = new Worker(`${folder}/static/snapshot-worker.js`, { type: "module" });
    worker.onerror = () => worker.terminate();
    worker.onmessage = async ({ data }) => {
      worker.terminate();
      await shell.dropSnapshot();
      const cache = await caches.open(CACHE);
      await cache.put(folder, new Response(data)).catch(() => {}); // there may be no room
    };
  };
}
