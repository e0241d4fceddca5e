// Starts a download, and finds out whether it did start: a sandboxed frame blocks one silently.
"use strict";

{
  // Setting document.domain to what it is already changes nothing, but any sandbox forbids it.
  const isSandboxed = () => {
    try {
      Object.assign(document, { domain: document.domain });
      return false;
    } catch {
      return location.protocol !== "file:"; // where it is forbidden too
    }
  };

  shell.download = (address, name) => {
    // Where the Navigation API works, it announces a download as it starts, unless it is blocked.
    const announcer = globalThis.navigation?.currentEntry ? navigation : undefined;
    let wasAnnounced = false;
    const listen = () => {
      wasAnnounced = true;
    };
    announcer?.addEventListener("navigate", listen);
    Object.assign(document.createElement("a"), { href: address, download: name }).click();
    announcer?.removeEventListener("navigate", listen);

    if (wasAnnounced || !shell.framed || !isSandboxed()) return "started";
    return announcer ? "blocked" : "unknown";
  };
}
