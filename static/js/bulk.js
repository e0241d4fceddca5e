// Named texts that are too long for a shelf: the user's own word lists. Each call gives a promise,
// which resolves to undefined if the browser refuses.
"use strict";
{
  const factory = (() => {
    try {
      return indexedDB; // the real one, before guard.js can put a stand-in there
    } catch {}
  })();

  const perform = (mode, act) =>
    new Promise((resolve, reject) => {
      const opening = factory.open(shell.prefix);
      opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
      opening.onerror = reject;
      opening.onsuccess = () => {
        const transaction = opening.result.transaction("texts", mode);
        transaction.onabort = reject;
        try {
          const request = act(transaction.objectStore("texts"));
          transaction.oncomplete = () => resolve(request.result);
        } catch (error) {
          reject(error);
        }
        opening.result.close();
      };
    }).catch(() => undefined);

  shell.bulk = {
    read: (name) => perform("readonly", (texts) => texts.get(name)),
    write: (name, text) => perform("readwrite", (texts) => texts.put(text, name)), // gives the name
    remove: (name) => perform("readwrite", (texts) => texts.delete(name)),
  };
}
