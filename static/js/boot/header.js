// The header's buttons, which work while Python loads and even if it cannot.
"use strict";

{
  const root = document.documentElement;
  const language = shell.byId("language", HTMLButtonElement);
  const theme = shell.byId("theme", HTMLButtonElement);
  const logo = shell.byId("logo", HTMLImageElement);

  // Language and theme

  /** @param {ParentNode} part */
  const translateAll = (part) => {
    for (const element of part.querySelectorAll("[data-text], [data-label], [data-title], [data-placeholder]")) {
      shell.translate(/** @type {HTMLElement} */ (element));
    }
  };

  const followAppearance = () => {
    const next = (shell.languages.indexOf(root.lang) + 1) % shell.languages.length;
    language.lang = shell.languages[next];
    language.textContent = shell.text("language", {}, language.lang);
    theme.setAttribute("aria-pressed", String(root.dataset.theme === "dark"));
    translateAll(document);
    shell.byId("theme-colour", HTMLMetaElement).content = getComputedStyle(root).getPropertyValue("--paper");
    shell.byId("tab-icon", HTMLLinkElement).href = root.hasAttribute("data-plain") ? "data:," : logo.src;
  };
  root.addEventListener("appearance", followAppearance);
  followAppearance();
  language.onclick = () => shell.chooseAppearance({ lang: language.lang });
  theme.onclick = () => shell.chooseAppearance({ theme: root.dataset.theme === "dark" ? "light" : "dark" });

  // The views. A link may offer only some of them, but if it names an unknown one, it gets them all.

  const buttons = [...shell.byId("views", HTMLElement).querySelectorAll("button")];
  const all = buttons.map((button) => button.value);
  const linked = root.hasAttribute("data-lesson") ? ["play"] : (shell.parameter("views")?.split(/\s*,\s*/) ?? all);
  const namesAssignment = shell.parameter("experiment") === "assignment" && linked.includes("lab");
  const isOffered = (/** @type {string} */ view) => linked.includes(view) || (view === "assignment" && namesAssignment);
  const offered = linked.every((view) => all.includes(view)) ? all.filter(isOffered) : all;

  /** @param {ParentNode} part */
  const markChosenScreen = (part) => {
    for (const screen of part.querySelectorAll("[data-screen]")) {
      screen.toggleAttribute("data-chosen", screen.getAttribute("data-screen") === root.dataset.view);
    }
  };

  /** @param {string} view */
  const show = (view) => {
    root.dataset.view = view;
    for (const button of buttons) button.setAttribute("aria-current", button.value === view ? "page" : "false");
    markChosenScreen(document);
    root.dispatchEvent(new Event("view"));
  };
  shell.showView = (view) => {
    show(view);
    shell.rememberInAddress("view", view);
  };
  for (const button of buttons) {
    button.hidden = !offered.includes(button.value) || offered.length === 1;
    button.onclick = () => shell.showView(button.value);
  }
  const first = [...offered, "figure"].find((view) => view === shell.parameter("view")) ?? offered[0];
  show(first === "lab" && namesAssignment ? "assignment" : first);

  // The teacher's two ways to drop the disguise. Neither shows on the screen.

  const dropDisguise = () => {
    if (!root.hasAttribute("data-plain")) return;
    shell.dropDisguise();
    root.dispatchEvent(new Event("undisguised"));
  };
  logo.parentElement?.addEventListener("dblclick", dropDisguise);
  root.addEventListener("keydown", (event) => {
    if (event.key !== "!" || !root.hasAttribute("data-plain")) return;
    event.stopImmediatePropagation(); // it is no guess
    dropDisguise();
  });

  // Dialogs. Nothing outside an open one can be pressed, so the Undo bar moves into it.

  const undoBar = shell.byId("undo-bar", HTMLElement);
  const keepUndoInFront = () =>
    ([...document.querySelectorAll("dialog[open]")].at(-1) ?? shell.byId("main", HTMLElement)).append(undoBar);

  shell.byId("about-open", HTMLButtonElement).onclick = () => shell.byId("about", HTMLDialogElement).showModal();

  /** @param {ParentNode} part */
  const connectDialogs = (part) => {
    for (const dialog of part.querySelectorAll("dialog")) {
      new MutationObserver(keepUndoInFront).observe(dialog, { attributeFilter: ["open"] });
      dialog.querySelector(".dialog-head button")?.addEventListener("click", () => dialog.close());
    }
  };
  connectDialogs(document);

  shell.prepare = (part) => {
    translateAll(part);
    markChosenScreen(part);
    connectDialogs(part);
  };
}
