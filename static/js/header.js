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
    document.querySelectorAll("[data-text], [data-label], [data-title], [data-placeholder]").forEach(shell.translate);
    const paper = getComputedStyle(root).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]").content = paper;
    const icon = document.querySelector("link[rel=icon]");
    icon.href = root.hasAttribute("data-plain") ? "data:," : document.querySelector("h1 img").src;
  };
  document.addEventListener("appearance", draw);
  draw();

  const buttons = [...document.querySelectorAll("nav button")];
  const wanted = shell.parameter("views")?.split(/\s*,\s*/) ?? [];
  const named = buttons.filter(({ value }) => wanted.includes(value));
  const isSound = named.length && wanted.every((view) => named.some(({ value }) => value === view));
  const offered = isSound ? named : buttons;
  for (const button of buttons) button.hidden = !offered.includes(button) || offered.length === 1;

  const show = (view) => {
    root.dataset.view = view;
    for (const button of buttons) button.setAttribute("aria-current", button.value === view && "page");
    root.dispatchEvent(new Event("view"));
  };
  show((offered.find(({ value }) => value === shell.parameter("view")) ?? offered[0]).value);
  shell.showView = (view) => {
    show(view);
    shell.rememberInAddress("view", view);
  };
  for (const button of buttons) button.onclick = () => shell.showView(button.value);

  // The teacher's way to drop the disguise. Neither shows on the screen.
  const unmask = () => {
    if (!root.hasAttribute("data-plain")) return;
    shell.unmask();
    root.dispatchEvent(new Event("unmask"));
  };
  document.querySelector("h1").ondblclick = unmask;
  root.addEventListener("keydown", (event) => {
    if (event.key !== "!" || !root.hasAttribute("data-plain")) return;
    event.stopImmediatePropagation(); // it is no guess
    unmask();
  });

  language.onclick = () => shell.choose({ lang: language.lang });
  theme.onclick = () => shell.choose({ theme: root.dataset.theme === "dark" ? "light" : "dark" });
  document.getElementById("about-open").onclick = () => about.showModal();
  for (const button of document.querySelectorAll(".dialog-head button")) {
    button.onclick = () => button.closest("dialog").close();
  }
}
