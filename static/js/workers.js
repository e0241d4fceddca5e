// The page's end of static/worker.js. Each text gets one answer, or undefined if the worker fails.
"use strict";
shell.startWorker = () => {
  let worker;
  try {
    if (shell.oneFile) return undefined;
    worker = new Worker(`${shell.release.folder}/static/worker.js`, { type: "module" });
  } catch {
    return undefined; // a sandboxed frame may not start workers
  }
  const waiting = [];
  const giveUp = () => waiting.splice(0).forEach((resolve) => resolve());
  worker.onerror = giveUp;
  worker.onmessage = ({ data }) => {
    if (typeof data === "string") waiting.shift()?.(data);
    else document.documentElement.dispatchEvent(new CustomEvent("printed", { detail: data }));
  };
  return {
    ask: (text) =>
      new Promise((resolve) => {
        waiting.push(resolve);
        worker.postMessage(text);
      }),
    give: (name, content) => worker.postMessage({ name, content }, [content.buffer]),
    stop: () => {
      worker.terminate();
      giveUp();
    },
  };
};
