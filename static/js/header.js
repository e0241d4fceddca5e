// The header's buttons, which work while Python loads and even if it cannot.
"use strict";
{
  const root = document.documentElement;
  const [language, theme, about] = ["language", "theme", "about"].map((id) =>
    document.getElementById(id),
  );

  const draw = () => {
    const next = (shell.languages.indexOf(root.lang) + 1) % shell.languages.length;
    language.lang = shell.languages[next];
    language.textContent = shell.text("language", {}, language.lang);
    theme.setAttribute("aria-pressed", root.dataset.theme === "dark");
    document.querySelectorAll("[data-text], [data-label]").forEach(shell.translate);
    const paper = getComputedStyle(root).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]").content = paper;
  };
  document.addEventListener("appearance", draw);
  draw();

  language.onclick = () => shell.choose({ lang: language.lang });
  theme.onclick = () => shell.choose({ theme: root.dataset.theme === "dark" ? "light" : "dark" });
  document.getElementById("about-open").onclick = () => about.showModal();
  document.getElementById("about-close").onclick = () => about.close();
}
