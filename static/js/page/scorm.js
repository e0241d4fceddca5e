// A session with a learning platform, by SCORM 1.2. ui/storage/course.py says what is sent.

/**
 * @typedef {(...values: string[]) => string} Call
 * @typedef {Record<"LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish", Call>} Api
 */

/**
 * Find the platform's API object in a window or one of its ancestors.
 * @type {(frame: Window | null) => Api | undefined}
 */
function findApi(frame) {
  if (!frame) return undefined;
  try {
    if ("API" in frame && frame.API) return /** @type {Api} */ (frame.API);
  } catch {
    // This window is cross-origin, but an ancestor may not be.
  }
  return frame.parent === frame ? undefined : findApi(frame.parent);
}

export function connect() {
  const api = findApi(window) ?? findApi(top?.opener);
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
  // A phone may kill a hidden page without firing pagehide.
  document.addEventListener("visibilitychange", () => isFinished || api.LMSCommit(""));

  return {
    /** @type {(name: string) => string} */
    read: (name) => api.LMSGetValue(name) ?? "",
    /** @type {(name: string, value: string) => boolean} */
    write: (name, value) => String(api.LMSSetValue(name, value)) === "true",
    commit: () => String(api.LMSCommit("")) === "true",
  };
}
