// PyScript opens IndexedDB as it starts, and stops if that is denied, as it is when storage is
// blocked. In that case it is given an empty stub, since it has nothing to store.
// The game's word lists never go to the stub: database.js keeps the real IndexedDB.
"use strict";

{
  /**
   * A fake IndexedDB request, which succeeds asynchronously.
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
