// The page's end of workers/jobs.js. Each request gets one answer, or undefined if the worker fails.
"use strict";

shell.startWorker = () => {
  if (shell.oneFile) return undefined;
  /** @type {Worker} */
  let worker;
  try {
    worker = new Worker(`${shell.release.folder}/static/js/workers/jobs.js`, { type: "module" });
  } catch {
    return undefined; // a sandboxed frame may not start workers
  }

  /** @type {((answer?: string) => void)[]} */
  const waiting = []; // callbacks for the pending requests, in order
  let isDead = false;
  const giveUp = () => {
    isDead = true;
    for (const resolve of waiting.splice(0)) resolve();
  };
  worker.onerror = giveUp;
  worker.onmessage = ({ data }) => {
    if (isDead) return;
    if (typeof data === "string") waiting.shift()?.(data);
    else document.documentElement.dispatchEvent(new CustomEvent("printed", { detail: data }));
  };

  return {
    ask: (text) =>
      new Promise((resolve) => {
        if (isDead) return resolve(undefined);
        waiting.push(resolve);
        worker.postMessage(text);
      }),
    give: (name, content) => worker.postMessage({ name, content }, [content.buffer]),
    mount: (folder, files) => worker.postMessage({ folder, files }),
    stop: () => {
      worker.terminate();
      giveUp();
    },
  };
};
