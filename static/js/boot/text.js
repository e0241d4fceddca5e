// Translation. An element holds its phrase's key, so a change of language needs no redrawing:
//   <p data-text="guess.tried" data-values='{"letter": "E"}'>   fills in the text
//   <button data-label="setup.longer">                          fills in aria-label
"use strict";

{
  /** @type {Locales} */
  const locales = JSON.parse(shell.byId("locales", HTMLScriptElement).text);
  const SLOT = /\{(\w+)(?:\|(.+?))?\}/g; // {name}, or {name|separator}
  const NOUN = /\[(\w+):(.*?)\/(.*?)\]/g; // [name:guess/guesses] agrees with the number in that slot
  shell.languages = Object.keys(locales);
  shell.addPhrases = (tables) => {
    for (const code of shell.languages) Object.assign(locales[code], tables[code]);
  };

  /**
   * A phrase's template, with its slots unfilled. plain.<key> replaces it while the
   * page is disguised, and <key>.one when the value n is 1.
   * @type {(key: string, values: Values, language: string) => string}
   */
  const templateOf = (key, values, language) => {
    const table = locales[language];
    const isDisguised = document.documentElement.hasAttribute("data-plain");
    return (isDisguised && table[`plain.${key}`]) || (values.n === "1" && table[`${key}.one`]) || table[key];
  };

  // A value is a string, a phrase or a list. A list is joined by its slot's separator if there is
  // one, and otherwise as "a, b or c".
  shell.text = (key, values = {}, language = document.documentElement.lang) => {
    /** @param {string | Phrase} value */
    const textOf = (value) => (typeof value === "object" ? shell.text(value.key, value.values, language) : value);
    const template = templateOf(key, values, language).replace(NOUN, (_, name, one, many) =>
      values[name] === "1" ? one : many,
    );
    return template.replace(SLOT, (_, name, separator) => {
      const value = values[name];
      if (!Array.isArray(value)) return textOf(value);
      if (separator) return value.map(textOf).join(separator);
      return new Intl.ListFormat(language, { type: "disjunction" }).format(value.map(textOf));
    });
  };

  shell.translate = (element) => {
    const { text, label, title, placeholder, values = "{}" } = element.dataset;
    if (text) element.textContent = shell.text(text, JSON.parse(values));
    if (label) element.setAttribute("aria-label", shell.text(label, JSON.parse(values)));
    if (title) element.setAttribute("title", shell.text(title));
    if (placeholder) element.setAttribute("placeholder", shell.text(placeholder));
  };

  shell.say = (element, key, values = {}) => {
    Object.assign(element.dataset, { text: key, values: JSON.stringify(values) });
    shell.translate(element);
  };
}
