// Named texts that are too long for the other stores: the user's own word lists. They are kept in
// IndexedDB. Each call gives a promise, which resolves to undefined if the browser refuses.
"use strict";

{
  /** @type {IDBFactory} */
  let realIndexedDB;
  try {
    realIndexedDB = indexedDB; // before guard.js can put a stand-in there
  } catch {
    // Storage is blocked, so every call will fail.
  }

  /**
   * Make one request in a transaction of its own, and give its result once that is complete.
   * @param {IDBTransactionMode} mode
   * @param {(texts: IDBObjectStore) => IDBRequest} makeRequest
   */
  const perform = (mode, makeRequest) =>
    new Promise((resolve, reject) => {
      const opening = realIndexedDB.open(shell.prefix);
      opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
      opening.onerror = reject;
      opening.onsuccess = () => {
        const transaction = opening.result.transaction("texts", mode);
        transaction.onabort = reject;
        try {
          const request = makeRequest(transaction.objectStore("texts"));
          transaction.oncomplete = () => resolve(request.result);
        } catch (error) {
          reject(error);
        }
        opening.result.close();
      };
    }).catch(() => undefined);

  /** @param {string | Uint8Array} text */
  const asText = (text) => (typeof text === "string" ? text : new TextDecoder().decode(text));

  shell.database = {
    read: (name) => perform("readonly", (texts) => texts.get(name)),
    write: (name, text) => perform("readwrite", (texts) => texts.put(asText(text), name)),
    remove: (name) => perform("readwrite", (texts) => texts.delete(name)),
  };
}
