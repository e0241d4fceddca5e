// Printable submissions and feedback: syntax highlighting, and export as a standalone page.

/**
 * Highlight each <pre data-source> in an element, and wrap each line so that CSS can number it.
 * @param {HTMLElement} holder
 */
export async function colour(holder) {
  const { default: Prism } = await shell.load("static/prism/prism.js");
  for (const pre of holder.querySelectorAll("pre[data-source]")) {
    const lines = [document.createElement("span")];
    /** @type {(tokens: import("../../prism/prism.js").Tokens, kind: string) => void} */
    const add = (tokens, kind) => {
      if (Array.isArray(tokens)) for (const token of tokens) add(token, kind);
      else if (typeof tokens === "object") add(tokens.content, tokens.type);
      else
        for (const [i, text] of tokens.split("\n").entries()) {
          if (i) lines.push(document.createElement("span"));
          lines.at(-1)?.append(Object.assign(document.createElement("i"), { className: kind, textContent: text }));
        }
    };
    add(Prism.tokenize(String(pre.textContent).trimEnd(), Prism.languages.python), "");
    pre.replaceChildren();
    for (const line of lines) pre.append(line);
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
