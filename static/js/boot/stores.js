// Two stores of named texts: one for this tab and one for the device. A browser may refuse either
// at any time, and then the page simply forgets. ui/platform/stores.py describes their methods.
"use strict";

{
  /**
   * The result of an action, or undefined if it fails. Python sees undefined, not null, as None.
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
  const askToPersist = () => {
    if (!hasAsked) attempt(() => navigator.storage.persist().catch(() => {}));
    hasAsked = true;
  };

  /** @type {(area: "localStorage" | "sessionStorage", prefix: string) => Store} */
  const storeIn = (area, prefix) => {
    /** @type {Record<string, string>} */
    const refused = {};
    return {
      read: (name) => attempt(() => window[area].getItem(prefix + name)),
      write: (name, text) => {
        const storage = attempt(() => window[area]); // there is none if the browser blocks it
        try {
          storage?.setItem(prefix + name, text);
          delete refused[name];
          return storage !== undefined;
        } catch {
          refused[name] = text;
          setTimeout(() => document.documentElement.dispatchEvent(new Event("full")));
          return false;
        }
      },
      remove: (name) => {
        delete refused[name];
        attempt(() => window[area].removeItem(prefix + name));
      },
      names: () => {
        const keys = attempt(() => Object.keys(window[area])) ?? [];
        return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
      },
      refused: () => JSON.stringify(refused),
      protect: area === "localStorage" ? askToPersist : () => {},
    };
  };

  /** @param {object | null} state */
  const setHistoryState = (state) =>
    attempt(() => {
      history.replaceState(state, "");
      return true;
    });

  /**
   * The tab's history survives a reload even where storage is blocked.
   * @type {Store}
   */
  const storeInHistory = {
    read: (name) => attempt(() => history.state[name]),
    write: (name, text) => setHistoryState({ ...history.state, [name]: text }),
    remove: (name) => setHistoryState({ ...history.state, [name]: undefined }),
    names: () => Object.keys(history.state ?? {}),
    refused: () => "{}",
    protect: () => {},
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

  // Following a link to the page that is already open is a new visit, but may keep the old state.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "navigate") setHistoryState(null);
}
