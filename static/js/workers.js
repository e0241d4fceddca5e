// The page's end of static/worker.js. Each text gets one answer, or undefined if the worker fails.
"use strict";
shell.startWorker = () => {
  let worker;
  try {
    worker = new Worker(`${shell.release.folder}/static/worker.js`, { type: "module" });
  } catch {
    return undefined; // a sandboxed frame may not start workers
  }
  const waiting = [];
  worker.onmessage = ({ data }) => waiting.shift()(data);
  worker.onerror = () => waiting.splice(0).forEach((resolve) => resolve());
  return {
    ask: (text) =>
      new Promise((resolve) => {
        waiting.push(resolve);
        worker.postMessage(text);
      }),
    stop: () => worker.terminate(),
  };
};
