// Loops over elements for Python, from which each access to an element is slow.
"use strict";

shell.listen = (selector, kind, listener) => {
  const kept = listener.copy(); // Pyodide frees the original when this call returns
  const targets = document.querySelectorAll(selector);
  for (const target of targets) target.addEventListener(kind, kept);
  return targets.length;
};

shell.fields = (selector) => {
  const fields = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(selector));
  return JSON.stringify(
    Array.from(fields, ({ id, name, value, type, checked }) => {
      const isBox = type === "checkbox" || type === "radio";
      return [id, name, value, isBox, isBox && checked];
    }),
  );
};
