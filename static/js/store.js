// The shell is the part of the page that must work before Python has loaded. Each script in this
// folder adds one job to it, and Python calls it through ui/browser.py and ui/transfer.py.
"use strict";
var shell = { release: JSON.parse(document.getElementById("release").textContent) };

// The whole address of what `fetch` is asked for.
shell.urlOf = (resource) => new URL(resource.url ?? resource, location.href).href;

// Two shelves of named texts. A browser may refuse either at any time, and then the page forgets.
{
  const attempt = (action) => {
    try {
      return action() ?? undefined; // Python sees undefined, not null, as None
    } catch {
      return undefined;
    }
  };

  // Several copies of the site may share an origin, as they do on GitHub Pages.
  shell.prefix = `evil-hangman:${location.pathname.replace(/[^/]*$/, "")}:`;

  // Writing gives true if it worked.
  const shelfIn = (storage, prefix) => ({
    read: (name) => attempt(() => window[storage].getItem(prefix + name)),
    write: (name, text) => attempt(() => window[storage].setItem(prefix + name, text) ?? true),
    remove: (name) => attempt(() => window[storage].removeItem(prefix + name)),
    names: () =>
      (attempt(() => Object.keys(window[storage])) ?? [])
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
  });

  // Lasts until the user clears it, and is shared by all tabs.
  shell.device = shelfIn("localStorage", shell.prefix);

  // Belongs to this visit in this tab. It survives a reload even where storage is blocked.
  const keep = (state) => attempt(() => history.replaceState(state, "") ?? true);
  shell.tab = {
    read: (name) => attempt(() => history.state[name]),
    write: (name, text) => keep({ ...history.state, [name]: text }),
    remove: (name) => shell.tab.write(name, undefined),
    names: () => Object.keys(history.state ?? {}),
  };

  // A frame loses its history when its parent reloads, so it is known by its place and its link.
  shell.framed = parent !== window;
  if (shell.framed && attempt(() => sessionStorage)) {
    const siblings = ({ parent }) => Array.from({ length: parent.length }, (_, i) => parent[i]);
    const place = (frame) =>
      frame === top ? "" : `${place(frame.parent)}/${siblings(frame).indexOf(frame)}`;
    const link = new URLSearchParams(location.search);
    for (const changeable of ["view", "xray"]) link.delete(changeable);
    shell.tab = shelfIn("sessionStorage", `${shell.prefix}${attempt(() => place(window))}?${link}:`);
  }

  shell.rememberInAddress = (name, value) => {
    const address = new URL(location);
    address.searchParams.set(name, value);
    attempt(() => history.replaceState(history.state, "", address));
  };
  // Following a link to the page that is already open is a new visit, but may keep the old state.
  if (performance.getEntriesByType("navigation")[0]?.type === "navigate") keep(null);
}
