// A session with a learning platform, by SCORM 1.2. ui/views/lesson/saving.py says what is sent.

/**
 * @typedef {(...values: string[]) => string} Call
 * @typedef {Record<"LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish", Call>} Api
 */

/**
 * The platform's object, in a window or in one around it.
 * @type {(frame: Window | null) => Api | undefined}
 */
function apiAround(frame) {
  if (!frame) return undefined;
  try {
    if ("API" in frame && frame.API) return /** @type {Api} */ (frame.API);
  } catch {
    // This one is from another site, but one further out may not be.
  }
  return frame.parent === frame ? undefined : apiAround(frame.parent);
}

export function connect() {
  const api = apiAround(window) ?? apiAround(top?.opener);
  if (!api || String(api.LMSInitialize("")) !== "true") return undefined;
  const start = Date.now();
  api.LMSSetValue("cmi.core.exit", "suspend"); // or the next visit would start afresh

  let isFinished = false;
  const finish = () => {
    if (isFinished) return;
    isFinished = true;
    api.LMSSetValue("cmi.core.session_time", new Date(Date.now() - start).toISOString().slice(11, 19));
    api.LMSCommit("");
    api.LMSFinish("");
  };
  addEventListener("pagehide", finish);
  // A phone may end a hidden page without a word.
  document.addEventListener("visibilitychange", () => isFinished || api.LMSCommit(""));

  return {
    /** @type {(name: string) => string} */
    read: (name) => api.LMSGetValue(name) ?? "",
    /** @type {(name: string, value: string) => boolean} */
    write: (name, value) => String(api.LMSSetValue(name, value)) === "true",
    commit: () => String(api.LMSCommit("")) === "true",
  };
}
