// The shell is the part of the page that is written in JavaScript. Each script in boot/ and page/
// adds one feature to this object, which Python calls from ui/platform/. See typings/shell.d.ts.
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

// A lesson that is downloaded as a file has its link inside it. The address may add to that.
shell.builtLink = JSON.parse(shell.byId("link", HTMLScriptElement).text);

shell.parameters = () => {
  const given = new URLSearchParams(shell.builtLink.split("#")[0]);
  for (const [name, value] of new URLSearchParams(location.search)) given.set(name, value);
  return given;
};

shell.query = () => {
  if (!shell.builtLink) return location.search + location.hash;
  return `?${shell.parameters()}#${shell.builtLink.split("#")[1] ?? ""}`;
};

shell.parameter = (name) => shell.parameters().get(name)?.trim().toLowerCase();

// A browser does not load the page again for a link that differs only in its fragment.
addEventListener("hashchange", () => shell.parameter("packed") && location.reload());

shell.rememberInAddress = (name, value) => {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // A sandboxed frame may not change its address.
  }
};
