// The ways to guess: keys on the screen, a real keyboard, and a field for a phone's own. Python is
// handed only the text, since each look at an event from there is slow.
"use strict";
{
  const INPUT_METHOD = 229; // the key code of a key whose text an input method will send later
  const root = document.documentElement;
  const keys = document.getElementById("keys");
  const field = document.getElementById("letter");

  const isMeantForSomethingElse = ({ ctrlKey, metaKey, altKey, isComposing, target }) =>
    ctrlKey ||
    metaKey ||
    altKey ||
    isComposing ||
    target.matches("input:not([type=checkbox]), select, textarea") ||
    root.dataset.view !== "play" ||
    document.querySelector("dialog[open]");

  shell.onKeys = (guess, hint) => {
    root.addEventListener("keydown", (event) => {
      const { key = "", keyCode, repeat } = event; // a browser's autofill sends no key
      if (repeat && key === "Enter") event.preventDefault(); // or it would run on into "Play again"
      if (isMeantForSomethingElse(event)) return;
      if (keyCode === INPUT_METHOD) return field.focus({ preventScroll: root.hasAttribute("data-embed") });
      if ([...key.trim()].length !== 1) return; // the space bar, or a named key such as "Tab"
      event.preventDefault(); // or the browser may start to search the page for it
      guess(key);
    });
    keys.addEventListener("click", ({ target }) => {
      if (target.value) guess(target.value);
      else if (target.id === "hint") hint();
    });

    const takeText = ({ isComposing }) => {
      const text = field.value;
      if (isComposing || !text) return;
      field.value = "";
      guess(text);
    };
    field.addEventListener("input", takeText);
    field.addEventListener("compositionend", takeText);
  };

  // The letter keys are one stop for Tab, and the arrows move among them.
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
