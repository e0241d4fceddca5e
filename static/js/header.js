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

  const views = [...document.querySelectorAll("nav button")];
  const show = (view) => {
    root.dataset.view = view;
    for (const button of views) button.setAttribute("aria-current", button.value === view && "page");
    root.dispatchEvent(new Event("view"));
  };
  const linked = new URLSearchParams(location.search).get("view")?.trim().toLowerCase();
  show(views.some(({ value }) => value === linked) ? linked : "play");
  for (const button of views) {
    button.onclick = () => {
      show(button.value);
      shell.rememberInAddress("view", button.value);
    };
  }

  language.onclick = () => shell.choose({ lang: language.lang });
  theme.onclick = () => shell.choose({ theme: root.dataset.theme === "dark" ? "light" : "dark" });
  document.getElementById("about-open").onclick = () => about.showModal();
  for (const button of document.querySelectorAll(".dialog-head button")) {
    button.onclick = () => button.closest("dialog").close();
  }
}
