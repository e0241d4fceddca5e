// Two stores of named texts: one for this tab and one for the device. A browser may refuse either
// at any time. ui/platform/stores.py describes their methods.
"use strict";

{
  /**
   * The result of an action, or undefined if it fails.
   * @template T
   * @param {() => T | null} action
   */
  const attempt = (action) => {
    try {
      return action() ?? undefined;
    } catch {
      return undefined;
    }
  };

  // Firefox puts this question to the user, so it is asked only once in a visit.
  let hasAsked = false;
  shell.askToPersist = () => {
    if (!hasAsked) attempt(() => navigator.storage.persist().catch(() => {}));
    hasAsked = true;
  };

  shell.announceChange = (name) => document.documentElement.dispatchEvent(new CustomEvent("stored", { detail: name }));

  /** @type {(area: "localStorage" | "sessionStorage", prefix: string) => Store} */
  const storeIn = (area, prefix) => ({
    read: (name) => attempt(() => window[area].getItem(prefix + name)) ?? "",
    write: (name, text, expected) => {
      const storage = attempt(() => window[area]);
      if (!storage) return "blocked";
      if (expected !== undefined && expected !== (storage.getItem(prefix + name) ?? "")) return "changed";
      try {
        if (text) storage.setItem(prefix + name, text);
        else storage.removeItem(prefix + name);
        return "done";
      } catch {
        return "full";
      }
    },
    names: (start) => {
      const keys = attempt(() => Object.keys(window[area])) ?? [];
      return keys.filter((key) => key.startsWith(prefix + start)).map((key) => key.slice(prefix.length));
    },
  });

  /** @type {(state: object | null) => WriteOutcome} */
  const setHistoryState = (state) => {
    try {
      history.replaceState(state, "");
      return "done";
    } catch {
      return "blocked";
    }
  };

  /**
   * The tab's history survives a reload even where storage is blocked. No other tab can change it.
   * @type {Store}
   */
  const storeInHistory = {
    read: (name) => attempt(() => history.state[name]) ?? "",
    write: (name, text) => setHistoryState({ ...history.state, [name]: text }),
    names: (start) => Object.keys(history.state ?? {}).filter((name) => name.startsWith(start) && history.state[name]),
  };

  /**
   * Where a frame is in the tab, such as "/1" for the second frame of the top page.
   * @type {(frame: Window) => string}
   */
  const placeOf = (frame) => {
    if (frame === top) return "";
    const siblings = Array.from({ length: frame.parent.length }, (_, i) => frame.parent[i]);
    return `${placeOf(frame.parent)}/${siblings.indexOf(frame)}`;
  };

  // A frame loses its history when its parent reloads, so it is known by its place and its link.
  const storeOfFrame = () => {
    const link = new URLSearchParams(location.search);
    for (const changeable of ["view", "xray"]) link.delete(changeable);
    return storeIn(
      "sessionStorage",
      `${shell.prefix}${attempt(() => placeOf(window))}?${link}${location.hash.slice(-12)}:`,
    );
  };

  shell.device = storeIn("localStorage", shell.prefix);
  shell.tab = shell.framed && attempt(() => sessionStorage) ? storeOfFrame() : storeInHistory;

  addEventListener("storage", ({ key, storageArea }) => {
    const isOurs = storageArea === attempt(() => localStorage) && (key === null || key.startsWith(shell.prefix));
    if (isOurs) shell.announceChange(key?.slice(shell.prefix.length) ?? "");
  });
  // A page hears of no changes while it waits in the back/forward cache.
  addEventListener("pageshow", ({ persisted }) => persisted && shell.announceChange(""));

  // Following a link to the page that is already open is a new visit, but may keep the old state.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "navigate") setHistoryState(null);
}
