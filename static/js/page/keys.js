// Input of guesses: on-screen keys, a physical keyboard, and a field for a phone's keyboard.
// Python gets only the text, since reading an event's properties from there is slow.
"use strict";

{
  const INPUT_METHOD = 229; // the key code of a key whose text an input method will send later
  const HOLD_MS = 400; // a touch this long shows the X-ray's preview and does not guess
  const FIELDS = "input:not([type=checkbox], [type=radio]), select, textarea";
  const root = document.documentElement;
  const keys = shell.byId("keys", HTMLElement);
  const field = shell.byId("letter", HTMLInputElement);

  /** @param {KeyboardEvent} event */
  const isMeantForSomethingElse = ({ key = "", ctrlKey, metaKey, altKey, isComposing, target }) => {
    const isAltGr = altKey && /^(Dead|[^ -~])$/u.test(key); // or a Mac's Option, typing such as ę
    const isShortcut = metaKey || ((ctrlKey || altKey) && !isAltGr);
    const isInField = target instanceof Element && target.matches(FIELDS);
    return isShortcut || isComposing || isInField || document.querySelector("dialog[open]");
  };

  // Outside Play, a key clicks the visible button that names it in aria-keyshortcuts.
  root.addEventListener("keydown", (event) => {
    const { key = "", repeat } = event;
    if (root.dataset.view === "play" || repeat || !/^\w$/.test(key) || isMeantForSomethingElse(event)) return;
    const button = document.querySelector(`[aria-keyshortcuts="${key}" i]`);
    if (button instanceof HTMLElement && !button.closest("[hidden]")) button.click();
  });

  // So does a key in a dialog. In one of its fields, only a key with Alt does.
  root.addEventListener("keydown", (event) => {
    const { key = "", altKey, ctrlKey, metaKey, target } = event;
    if (!(target instanceof Element) || ctrlKey || metaKey || (target.matches(FIELDS) && !altKey)) return;
    const name = CSS.escape(altKey ? `Alt+${key}` : key);
    const button = target.closest("dialog")?.querySelector(`[aria-keyshortcuts~="${name}" i]`);
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    button.click();
  });

  shell.onKeys = (guess, hint) => {
    root.addEventListener("keydown", (event) => {
      const { key = "", keyCode, repeat } = event; // a browser's autofill sends no key
      if (repeat && key === "Enter") event.preventDefault(); // or holding it would press "Play again"
      if (root.dataset.view !== "play" || isMeantForSomethingElse(event)) return;
      const isOneCharacter = [...key.trim()].length === 1; // and not a space, or a name such as "Tab"
      if (keyCode === INPUT_METHOD || key === "Dead") {
        // Only a field can put an accent and the next key together.
        root.toggleAttribute("data-input-method", true); // which brings the field back on a phone
        field.focus({ preventScroll: root.hasAttribute("data-embed") });
      } else if (isOneCharacter) {
        event.preventDefault(); // or the browser may start to search the page for it
        guess(key);
      }
    });

    let pressedAt = 0;
    let wasHeld = false;
    keys.addEventListener("pointerdown", ({ timeStamp }) => {
      pressedAt = timeStamp;
    });
    keys.addEventListener("pointerup", ({ timeStamp, pointerType }) => {
      wasHeld = pointerType !== "mouse" && timeStamp - pressedAt >= HOLD_MS && root.hasAttribute("data-xray");
    });
    keys.addEventListener("contextmenu", (event) => event.preventDefault()); // which a hold would open

    keys.addEventListener("click", ({ target, detail }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      const isPreview = wasHeld && detail > 0; // a click that comes from the keyboard has no detail
      if (target.id === "hint") hint();
      else if (!isPreview) guess(target.value);
    });

    /** @param {Event} event */
    const takeText = (event) => {
      const text = field.value;
      if (!text || (event instanceof InputEvent && event.isComposing)) return;
      field.value = "";
      guess(text);
    };
    field.addEventListener("input", takeText);
    field.addEventListener("compositionend", takeText);
  };

  // The letter keys are one stop for Tab, and the arrows move among them. Hint is a stop of its own.
  keys.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLButtonElement) || !target.value) return;
    for (const key of keys.querySelectorAll("[value]")) key.setAttribute("tabindex", key === target ? "0" : "-1");
  });

  /**
   * The key that an arrow leads to from another, if there is one.
   * @type {(key: HTMLButtonElement, arrow: string) => Element | null | undefined}
   */
  const neighbour = (key, arrow) => {
    const all = [...keys.querySelectorAll("button")];
    const row = /** @type {HTMLElement} */ (key.parentElement);
    const column = [...row.children].indexOf(key);
    /** @param {Element | null} other */
    const inSameColumn = (other) => other?.children[column] ?? other?.lastElementChild;
    const rightward = getComputedStyle(keys).direction === "rtl" ? -1 : 1;
    return {
      ArrowLeft: all[all.indexOf(key) - rightward],
      ArrowRight: all[all.indexOf(key) + rightward],
      ArrowUp: inSameColumn(row.previousElementSibling),
      ArrowDown: inSameColumn(row.nextElementSibling),
    }[arrow];
  };

  keys.addEventListener("keydown", (event) => {
    if (!(event.target instanceof HTMLButtonElement) || event.altKey || event.metaKey) return;
    const next = neighbour(event.target, event.key);
    if (!(next instanceof HTMLButtonElement)) return;
    event.preventDefault();
    next.focus();
  });
}
