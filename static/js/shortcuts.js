// Short ways for a keyboard: past the header, and straight into a game.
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
}
