// A session with a learning platform, by SCORM 1.2. ui/storage/course.py says what is sent.

/** @typedef {Record<string, (...values: string[]) => unknown>} Api */

const NOT_INITIALIZED = "301"; // the error code of a call outside a session
const USED = Symbol.for("evil-hangman"); // marks an API object that a lesson has connected to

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

/** No method of a session throws, whatever the platform does. */
class Session {
  /** @param {Api} api */
  constructor(api) {
    this.api = api;
    this.isOpen = false;
    this.start = 0;
    this.isFirst = !Reflect.has(api, USED) && Reflect.set(api, USED, true);
  }

  /**
   * The platform's answer, or undefined if it throws.
   * @type {(method: string, ...values: string[]) => string | undefined}
   */
  call(method, ...values) {
    try {
      return String(this.api[method](...values) ?? "");
    } catch {
      return undefined;
    }
  }

  open() {
    this.start = Date.now();
    this.isOpen = this.call("LMSInitialize", "") === "true";
    return this.isOpen;
  }

  /** @param {string} name */
  read(name) {
    return this.call("LMSGetValue", name);
  }

  /** @type {(name: string, value: string) => boolean} */
  write(name, value) {
    const set = () => this.call("LMSSetValue", name, value) === "true";
    if (set()) return true;
    // The session may have ended while the page was in the browser's history.
    const hasEnded = !this.isOpen || this.call("LMSGetLastError") === NOT_INITIALIZED;
    return hasEnded && this.open() && set();
  }

  commit() {
    // Moodle answers "true" to a commit that it has only queued, even with no network.
    return this.call("LMSCommit", "") === "true" && navigator.onLine;
  }

  /** @type {(onLeave: () => void, onReturn: () => void) => void} */
  watch(onLeave, onReturn) {
    addEventListener("pagehide", ({ persisted }) => {
      if (!this.isOpen) return;
      this.write("cmi.core.session_time", new Date(Date.now() - this.start).toISOString().slice(11, 19));
      onLeave();
      if (persisted) return; // the page may come back, and most platforms never reopen a session
      this.isOpen = false;
      this.call("LMSFinish", "");
    });
    // A phone may kill a hidden page without firing pagehide.
    document.addEventListener("visibilitychange", () => this.isOpen && (document.hidden ? onLeave() : onReturn()));
    addEventListener("pageshow", ({ persisted }) => persisted && onReturn());
    addEventListener("online", () => onReturn());
  }
}

export function connect() {
  const api = findApi(window) ?? findApi(top?.opener);
  const session = api && new Session(api);
  return session?.open() ? session : undefined;
}
