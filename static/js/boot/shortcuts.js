// Keyboard shortcuts: a button that skips the header, and Enter for the main button.
"use strict";

{
  const main = shell.byId("main", HTMLElement);

  // A button, since a link to #main would begin a new history entry without the tab's game.
  shell.byId("skip", HTMLButtonElement).onclick = () => {
    main.tabIndex = -1; // only for now, or a click on any text would send Tab back to the top
    main.onblur = () => main.removeAttribute("tabindex");
    main.focus();
  };

  addEventListener("keydown", ({ key, repeat, target }) => {
    const isOnNoControl = target instanceof Element && target.matches("body, main, #setup-title, #board");
    if (key !== "Enter" || repeat || !isOnNoControl) return;
    const buttons = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#play .primary"));
    [...buttons].find((button) => button.offsetParent !== null)?.click(); // the first that is showing
  });
}
