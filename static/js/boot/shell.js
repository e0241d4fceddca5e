// The shell is the part of the page that is written in JavaScript. Each script in boot/ and page/
// adds one job to this object, and Python calls it from ui/platform/. typings/shell.d.ts lists it.
"use strict";

var shell = /** @type {Shell} */ ({});

shell.byId = (id, kind) => {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new TypeError(`#${id} is not a ${kind.name}`);
};

shell.release = JSON.parse(shell.byId("release", HTMLScriptElement).text);
shell.framed = parent !== window;

// Several copies of the site may share an origin, as they do on GitHub Pages.
shell.prefix = `evil-hangman:${location.pathname.replace(/[^/]*$/, "")}:`;

shell.urlOf = (resource) => new URL(resource instanceof Request ? resource.url : resource, location.href).href;

shell.parameter = (name) => new URLSearchParams(location.search).get(name)?.trim().toLowerCase();

shell.rememberInAddress = (name, value) => {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // A sandboxed frame may not change its address.
  }
};
