// Language and theme, set before the first paint.
"use strict";
{
  const VERSION = 1;
  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const linked = shell.parameter("lang");

  const read = (shelf) => {
    try {
      const record = JSON.parse(shelf.read("appearance"));
      return record.version === VERSION ? record : {};
    } catch {
      return {};
    }
  };
  let chosenHere = read(shell.tab);

  const apply = () => {
    const stored = read(shell.device);
    const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
    const languages = [chosenHere.lang, linked, stored.lang, ...spoken, "en"];
    const themes = [chosenHere.theme, stored.theme, prefersDark.matches ? "dark" : "light"];
    root.lang = languages.find((language) => shell.languages.includes(language));
    root.dataset.theme = themes.find((theme) => theme === "light" || theme === "dark");
    document.dispatchEvent(new Event("appearance"));
  };

  // Takes { lang } or { theme }.
  shell.choose = (choice) => {
    chosenHere = { ...chosenHere, ...choice, version: VERSION };
    shell.tab.write("appearance", JSON.stringify(chosenHere));
    shell.device.write("appearance", JSON.stringify({ ...read(shell.device), ...chosenHere }));
    apply();
  };

  shell.applyAppearance = apply;
  prefersDark.addEventListener("change", apply);
  apply();
}
