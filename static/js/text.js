// Every visible string. An element names its words, so a change of language needs no redrawing:
//   <p data-text="guess.tried" data-values='{"letter": "E"}'>   fills in the text
//   <button data-label="setup.longer">                          fills in aria-label
"use strict";
{
  const locales = JSON.parse(document.getElementById("locales").textContent);
  shell.languages = Object.keys(locales);

  // "key.one" is used when {n} is 1, and a value may be a phrase. A list is joined as "a, b or c",
  // unless its slot says what goes between, as {parts|, } does.
  shell.text = (key, values = {}, language = document.documentElement.lang) => {
    const table = locales[language];
    const isDisguised = document.documentElement.hasAttribute("data-plain");
    const template =
      (isDisguised && table[`plain.${key}`]) || (values.n === "1" && table[`${key}.one`]) || table[key];
    const spell = (value) => (value?.key ? shell.text(value.key, value.values, language) : value);
    return template.replace(/\{(\w+)(?:\|(.+?))?\}/g, (_, name, between) => {
      const value = values[name];
      if (!Array.isArray(value)) return spell(value);
      if (between) return value.map(spell).join(between);
      return new Intl.ListFormat(language, { type: "disjunction" }).format(value);
    });
  };

  shell.translate = (element) => {
    const { text, label, title, placeholder, values = "{}" } = element.dataset;
    if (text) element.textContent = shell.text(text, JSON.parse(values));
    if (title) element.title = shell.text(title);
    if (placeholder) element.placeholder = shell.text(placeholder);
    if (label) element.setAttribute("aria-label", shell.text(label, JSON.parse(values)));
  };

  shell.say = (element, key, values = {}) => {
    Object.assign(element.dataset, { text: key, values: JSON.stringify(values) });
    shell.translate(element);
  };
}
