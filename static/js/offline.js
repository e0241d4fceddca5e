// The page's side of the service worker (static/sw.js): offline play, and when to update.
"use strict";
{
  const LOCK = `${shell.prefix}playing`; // shared by every tab that has a game in progress
  const banner = document.getElementById("update");
  const message = document.getElementById("update-text");
  const button = document.getElementById("update-now");
  let registration;
  let unlock; // set while this tab holds the lock
  let replaced = false; // a new release is in charge, and this page is from the old one
  let isLeaving = false;

  const draw = () => {
    if (isLeaving) return; // a second reload would cut the first one short
    isLeaving = replaced && !unlock;
    if (isLeaving) return location.reload();
    banner.hidden = Boolean(unlock) || !(registration?.waiting && registration.active);
    if (!banner.hidden) shell.say(message, "update.ready");
  };

  shell.setPlaying = (playing) => {
    if (playing && !unlock) {
      const held = new Promise((resolve) => (unlock = resolve));
      navigator.locks?.request(LOCK, { mode: "shared" }, () => held).catch(() => {});
    } else if (!playing) {
      unlock?.();
      unlock = undefined;
    }
    draw();
  };

  // Puts a waiting release in charge, unless some tab is in a game. Resolves to whether it did.
  const takeOver = (waiting) =>
    navigator.locks.request(LOCK, { ifAvailable: true }, (nobodyIsPlaying) => {
      if (!waiting || !nobodyIsPlaying) return false;
      waiting.postMessage("take over");
      return new Promise((resolve) => (waiting.onstatechange = () => resolve(true)));
    });

  button.onclick = async () => {
    button.disabled = true;
    if (!(await takeOver(registration.waiting))) shell.say(message, "update.busy");
    button.disabled = false;
  };

  // Listen from the start: another tab may bring in a new release while this one is loading.
  const listen = async () => {
    let changedHands = false;
    navigator.serviceWorker.oncontrollerchange = () => {
      changedHands = true;
      check();
    };
    navigator.serviceWorker.onmessage = ({ data: { complete, sameRelease } }) => {
      document.documentElement.toggleAttribute("data-offline-ready", complete);
      if (complete && sameRelease) shell.keepSnapshot();
      replaced = changedHands && !sameRelease;
      draw();
    };
  };
  listen().catch(() => {}); // there is no service worker here

  const check = async () =>
    (await navigator.serviceWorker.ready).active.postMessage({ check: shell.release.folder });

  // Call once Python is ready, so that the worker finds its files in the browser's own cache.
  shell.workOffline = async () => {
    // A release that was waiting before this visit takes over now, unless a game has begun. The
    // browser lets it only when the old worker is idle, so that one is asked nothing until then.
    const earlier = await navigator.serviceWorker.getRegistration();
    if (!unlock && earlier?.active && earlier.waiting) await takeOver(earlier.waiting);

    check().catch(() => {});
    addEventListener("online", check);

    registration = await navigator.serviceWorker.register("sw.js");
    const watch = () => registration.installing?.addEventListener("statechange", draw);
    registration.addEventListener("updatefound", watch);
    watch();
    draw();
    // An installed app may stay open for weeks without loading the page again.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  };

  // A release that cannot start must not keep its successor waiting.
  shell.restart = async () => {
    try {
      await shell.dropSnapshot().catch(() => {});
      await takeOver((await navigator.serviceWorker.getRegistration()).waiting);
    } catch {
      // There is no service worker here.
    }
    location.reload();
  };
}
