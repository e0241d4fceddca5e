// The start of the release's rest.js. It puts in what index.html leaves out: all the styles, markup
// and phrases that the first screen does not need. tools/build/page.py fills them in.
"use strict";

{
  const filledIn = {
    /* {{ rest }} */
  };

  /** @type {(parent: ParentNode, parts: Rest["parts"]) => void} */
  const replacePlaceholders = (parent, parts) => {
    for (const placeholder of parent.querySelectorAll("template")) {
      const markup = parts[String(placeholder.dataset.part)];
      if (!markup) continue; // it comes with its view
      placeholder.innerHTML = markup;
      const part = placeholder.content;
      shell.prepare(part);
      replacePlaceholders(part, parts);
      placeholder.replaceWith(part);
    }
  };

  shell.addToPage = ({ styles, phrases, parts }) => {
    shell.addPhrases(phrases);
    document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
    replacePlaceholders(document, parts);
  };

  // The whole stylesheet replaces the first screen's, so that the rules keep their order.
  document.querySelector("head > style")?.remove();
  shell.addToPage(/** @type {Rest} */ (filledIn));
}
