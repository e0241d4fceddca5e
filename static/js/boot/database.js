// The store for long texts, which is IndexedDB. It has the methods of the stores in stores.js, but
// each gives a promise.
"use strict";

{
  /** @type {IDBFactory} */
  let realIndexedDB;
  try {
    realIndexedDB = indexedDB; // before guard.js can put a stand-in there
  } catch {
    // Storage is blocked, so every call will fail.
  }

  const otherTabs = new BroadcastChannel(shell.prefix);
  otherTabs.onmessage = ({ data }) => shell.announceChange(data);

  /**
   * Run one transaction. Once it is complete, give the result of the request that `begin` returned.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(texts: IDBObjectStore) => { result: T }} begin
   * @returns {Promise<T>}
   */
  const transact = (mode, begin) =>
    new Promise((resolve, reject) => {
      const opening = realIndexedDB.open(shell.prefix);
      opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
      opening.onerror = reject;
      opening.onsuccess = () => {
        const transaction = opening.result.transaction("texts", mode);
        const request = begin(transaction.objectStore("texts"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
        opening.result.close();
      };
    });

  /** @type {(name: string, text: string, expected?: string) => Promise<WriteOutcome>} */
  const write = (name, text, expected) =>
    transact("readwrite", (texts) => {
      const outcome = { result: /** @type {WriteOutcome} */ ("changed") };
      const current = expected === undefined ? texts.count(name) : texts.get(name);
      current.onsuccess = () => {
        if (expected !== undefined && expected !== (current.result ?? "")) return;
        try {
          if (text) texts.put(text, name);
          else texts.delete(name);
          outcome.result = "done";
        } catch {
          outcome.result = "full";
        }
      };
      return outcome;
    }).catch((error) => (error?.name === "QuotaExceededError" ? "full" : "blocked"));

  shell.database = {
    read: async (name) => (await transact("readonly", (texts) => texts.get(name)).catch(() => "")) ?? "",
    write: async (name, bytes, expected) => {
      const outcome = await write(name, new TextDecoder().decode(bytes), expected);
      if (outcome === "done") otherTabs.postMessage(name);
      return outcome;
    },
    names: async (start) => {
      const keys = await transact("readonly", (texts) => texts.getAllKeys()).catch(() => []);
      return keys.map(String).filter((name) => name.startsWith(start));
    },
  };
}
