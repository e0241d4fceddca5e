// The bar that shows Python loading, and the message that explains a failure.
"use strict";

{
  const STALL_MS = 30_000; // with no progress for this long, offer to try again
  const root = document.documentElement;
  const [bar, step, percent, failure, reason] = [
    "loading",
    "load-step",
    "load-percent",
    "load-failure",
    "load-reason",
  ].map((id) => shell.byId(id, HTMLElement));
  const progress = shell.byId("progress", HTMLProgressElement);
  const total = Object.values(shell.release.downloads).reduce((sum, size) => sum + size);
  let received = 0;
  let isOver = false; // Python is ready, or has failed
  /** @type {ReturnType<typeof setTimeout> | number} */
  let stallTimer = 0;

  /** @type {(key: string, values?: Values) => void} */
  const warn = (key, values) => {
    bar.hidden = true;
    failure.hidden = false;
    shell.say(reason, key, values);
    shell.setPlaying(false); // allow an update, which may fix the problem
  };

  shell.loadingScreen = {
    advance(bytes) {
      if (isOver) return;
      received += bytes;
      bar.hidden = false;
      failure.hidden = true;
      progress.value = received / total;
      percent.textContent = received < total ? `${Math.floor((100 * received) / total)}%` : "";
      const key = received < total ? "load.download" : "load.start";
      if (step.dataset.text !== key) shell.say(step, key);
      clearTimeout(stallTimer);
      stallTimer = setTimeout(() => warn("load.slow"), STALL_MS);
    },

    fail(key, values) {
      if (isOver) return; // the first failure is the cause, and any that follow are its effects
      isOver = true;
      clearTimeout(stallTimer);
      root.toggleAttribute("data-failed", true);
      warn(key, values);
    },

    close() {
      isOver = true;
      clearTimeout(stallTimer);
      bar.hidden = failure.hidden = true;
      root.removeAttribute("data-failed");
    },
  };

  shell.byId("retry", HTMLButtonElement).onclick = shell.restart;
}
