// What a teacher's link changes about the frame of the page. It must hold from the first paint.
"use strict";
{
  const root = document.documentElement;
  const link = new URLSearchParams(location.search);
  shell.parameter = (name) => link.get(name)?.trim().toLowerCase();
  for (const name of ["embed", "lock", "plain"]) {
    root.toggleAttribute(`data-${name}`, shell.parameter(name) === "1");
  }

  // The messages hold nothing private, so any parent may hear them. docs/teaching.md lists them.
  shell.tellParent = (json) => {
    if (!shell.framed || !root.hasAttribute("data-embed")) return;
    parent.postMessage({ source: "evil-hangman", version: 1, ...JSON.parse(json) }, "*");
  };

  let told;
  new ResizeObserver(() => {
    const height = Math.ceil(root.getBoundingClientRect().height);
    if (height !== told) shell.tellParent(JSON.stringify({ type: "height", height: (told = height) }));
  }).observe(root);

  shell.unmask = () => {
    if (!root.hasAttribute("data-plain")) return;
    root.removeAttribute("data-plain");
    document.dispatchEvent(new Event("appearance"));
  };
}
