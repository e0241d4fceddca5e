// What a teacher's link changes about the frame of the page. It must hold from the first paint.
"use strict";

{
  const root = document.documentElement;
  for (const name of ["embed", "lock", "plain"]) {
    root.toggleAttribute(`data-${name}`, shell.parameter(name) === "1");
  }

  // The messages hold nothing private, so any parent may hear them. docs/teaching.md lists them.
  shell.tellParent = (json) => {
    if (!shell.framed || !root.hasAttribute("data-embed")) return;
    parent.postMessage({ source: "evil-hangman", version: 1, ...JSON.parse(json) }, "*");
  };

  let lastHeight = -1;
  new ResizeObserver(() => {
    const height = Math.ceil(root.getBoundingClientRect().height);
    if (height !== lastHeight) shell.tellParent(JSON.stringify({ type: "height", height }));
    lastHeight = height;
  }).observe(root);

  shell.dropDisguise = () => {
    if (!root.hasAttribute("data-plain")) return;
    root.removeAttribute("data-plain");
    document.dispatchEvent(new Event("appearance"));
  };
}
