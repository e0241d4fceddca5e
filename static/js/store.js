// The shell is the part of the page that must work before Python has loaded. Each script in this
// folder adds one job to it, and ui/browser.py is the only Python that calls it.
"use strict";
var shell = { release: JSON.parse(document.getElementById("release").textContent) };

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

  // Lasts until the user clears it, and is shared by all tabs.
  shell.device = {
    read: (name) => attempt(() => localStorage.getItem(shell.prefix + name)),
    write: (name, text) => attempt(() => localStorage.setItem(shell.prefix + name, text)),
    remove: (name) => attempt(() => localStorage.removeItem(shell.prefix + name)),
  };

  // Belongs to this visit in this tab. It survives a reload even where storage is blocked.
  const keep = (state) => attempt(() => history.replaceState(state, ""));
  shell.tab = {
    read: (name) => attempt(() => history.state[name]),
    write: (name, text) => keep({ ...history.state, [name]: text }),
    remove: (name) => shell.tab.write(name, undefined),
  };
  shell.rememberInAddress = (name, value) => {
    const address = new URL(location);
    address.searchParams.set(name, value);
    attempt(() => history.replaceState(history.state, "", address));
  };
  // Following a link to the page that is already open is a new visit, but may keep the old state.
  if (performance.getEntriesByType("navigation")[0]?.type === "navigate") keep(null);
}
