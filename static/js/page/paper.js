// Printable submissions and feedback: syntax highlighting, and export as a standalone page.

/** @typedef {{ kind: string, text: string }} Token */

/**
 * Load Prism. Gives a function that splits Python code into lines, and each line into tokens.
 * @returns {Promise<(code: string) => Token[][]>}
 */
export async function loadTokenizer() {
  const { default: Prism } = await shell.load("static/prism/prism.js");
  return (code) => {
    /** @type {Token[][]} */
    const lines = [[]];
    /** @type {(tokens: import("../../prism/prism.js").Tokens, kind: string) => void} */
    const add = (tokens, kind) => {
      if (Array.isArray(tokens)) for (const token of tokens) add(token, kind);
      else if (typeof tokens === "object") add(tokens.content, tokens.type);
      else
        for (const [i, text] of tokens.split(/\r?\n/).entries()) {
          if (i) lines.push([]);
          if (text) lines.at(-1)?.push({ kind, text });
        }
    };
    add(Prism.tokenize(code, Prism.languages.python), "");
    return lines;
  };
}

/**
 * Highlight each <pre data-source> in an element, and wrap each line so that CSS can number it.
 * @param {HTMLElement} holder
 */
export async function colour(holder) {
  const tokenize = await loadTokenizer();
  for (const pre of holder.querySelectorAll("pre[data-source]")) {
    const lines = tokenize(String(pre.textContent));
    pre.replaceChildren();
    for (const tokens of lines) {
      const line = pre.appendChild(document.createElement("span"));
      for (const { kind, text } of tokens) {
        line.append(Object.assign(document.createElement("i"), { className: kind, textContent: text }));
      }
    }
    pre.removeAttribute("data-source");
  }
}

/**
 * The HTML of a standalone page with a copy of an element's content, translated into `language`.
 * @type {(holder: HTMLElement, title: string, language: string, styles: string) => string}
 */
export function standalone(holder, title, language, styles) {
  const page = document.implementation.createHTMLDocument(title);
  page.documentElement.lang = language;
  page.body.append(...[...holder.children].map((child) => page.importNode(child, true)));
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (page.querySelectorAll("[data-text]"))) {
    element.textContent = shell.text(
      String(element.dataset.text),
      JSON.parse(element.dataset.values ?? "{}"),
      language,
    );
  }
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><style>${styles}</style>`;
  return `<!doctype html>${page.documentElement.outerHTML.replace("<head>", () => `<head>${head}`)}`;
}
