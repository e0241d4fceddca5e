// PyScript opens IndexedDB as it starts, and stops if that is denied, as it is when storage is
// blocked. In that case it is given a stand-in that is always empty, since it has nothing to keep.
// The game's own word lists never go to the stand-in: database.js holds on to the real thing.
"use strict";

{
  /**
   * A pretend request, which succeeds in a moment.
   * @param {unknown} [result]
   */
  const succeed = (result) => {
    /** @type {{result: unknown, onsuccess?: (event: object) => void}} */
    const request = { result };
    setTimeout(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const emptyStore = { getAllKeys: () => succeed([]), clear: () => succeed() };
  const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };

  const tryIndexedDB = () =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open("evil-hangman");
      request.onsuccess = () => resolve(request.result.close());
      request.onerror = reject;
    });

  shell.guardStorage = () =>
    tryIndexedDB().catch(() => {
      Object.defineProperty(globalThis, "indexedDB", { value: { open: () => succeed(emptyDatabase) } });
    });
}
