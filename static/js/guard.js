// PyScript opens IndexedDB as it starts, and stops if that is denied, as it is when storage is
// blocked. The game keeps nothing there, so in that case an always-empty stand-in will do.
"use strict";
{
  const succeed = (result) => {
    const request = { result };
    setTimeout(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]), clear: () => succeed() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };

  const probe = () =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open("evil-hangman");
      request.onsuccess = () => resolve(request.result.close());
      request.onerror = reject;
    });

  shell.guardStorage = () =>
    probe().catch(() => {
      Object.defineProperty(globalThis, "indexedDB", { value: { open: () => succeed(database) } });
    });
}
