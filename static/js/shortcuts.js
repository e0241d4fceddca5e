// Short ways for a keyboard: past the header, straight into a game, and about the letter keys.
"use strict";
{
  const main = document.querySelector("main");
  const start = document.getElementById("start");

  // A button, since a link to #main would begin a new history entry without the tab's game.
  document.getElementById("skip").onclick = () => {
    main.tabIndex = -1; // only for now, or a click on any text would send Tab back to the top
    main.onblur = () => main.removeAttribute("tabindex");
    main.focus();
  };

  addEventListener("keydown", ({ key, repeat, target }) => {
    const isOnNoControl = target.matches?.("body, main, #setup-title");
    if (key === "Enter" && !repeat && isOnNoControl && start.offsetParent) start.click();
  });

  // The letter keys are one stop for Tab, and the arrows move among them.
  const keys = document.getElementById("keys");
  keys.addEventListener("focusin", ({ target }) => {
    if (!target.value) return; // the hint is a stop of its own
    for (const key of keys.querySelectorAll("[value]")) key.tabIndex = key === target ? 0 : -1;
  });
  keys.addEventListener("keydown", (event) => {
    const [all, row] = [[...keys.querySelectorAll("button")], event.target.parentElement];
    const beside = (step) => all[all.indexOf(event.target) + step];
    const column = [...row.children].indexOf(event.target);
    const within = (other) => other?.children[column] ?? other?.lastElementChild;
    const next = {
      ArrowLeft: beside(-1),
      ArrowRight: beside(1),
      ArrowUp: within(row.previousElementSibling),
      ArrowDown: within(row.nextElementSibling),
    }[event.key];
    if (!next || event.altKey || event.metaKey) return;
    event.preventDefault();
    next.focus();
  });
}
