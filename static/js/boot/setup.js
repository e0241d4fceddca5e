// The set-up form, until Python takes it over. Nothing is judged here: ui/views/play/setup.py does.
"use strict";

{
  const form = shell.byId("setup", HTMLFormElement);
  const start = shell.byId("start", HTMLButtonElement);
  const climb = shell.byId("climb", HTMLButtonElement);
  const fields = [...form.querySelectorAll("input"), ...form.querySelectorAll("select")];
  const link = shell.parameters();
  const linkFillsForm = fields.some((field) => link.has(field.name));
  const linkHasGame = ["moves", "daily", "level", "lesson"].some((name) => link.has(name));
  const linkHasRules = linkFillsForm || linkHasGame || link.has("seed");

  /**
   * The record that Play will read. It leaves the device's alone in a frame, or if the link has rules.
   * @param {string} name
   */
  const saved = (name) => shell.tab.read(name) ?? (linkHasRules || shell.framed ? undefined : shell.device.read(name));

  // A form that is about to give way to a game would look as if the game were lost.
  const hasNumbers = link.has("length") && link.has("guesses");
  const linkStartsGame = hasNumbers || linkHasGame || shell.parameter("lock") === "1";
  const hasGame = linkStartsGame || Boolean(saved("game") || shell.tab.read("showing.daily"));
  const gameIsComing = hasGame && !shell.tab.read("showing.setup");
  form.hidden = gameIsComing;
  shell.setPlaying(gameIsComing);

  // The main button starts the ladder, unless the link has come to fill in the form.
  if ((linkFillsForm && !linkStartsGame) || shell.parameter("plain") === "1") {
    climb.classList.remove("primary");
    start.classList.add("primary");
  }

  // Show the settings that Play will use.
  const settings = Object.fromEntries(link);
  try {
    Object.assign(settings, JSON.parse(saved("settings") ?? "").settings);
  } catch {
    // Nothing readable was saved.
  }
  for (const field of fields) {
    const text = settings[field.name];
    if (field instanceof HTMLSelectElement) {
      if ([...field.options].some((option) => option.value === text)) field.value = text;
    } else if (field.type === "checkbox") field.checked = field.value === text;
    else if (text) field.value = text;
  }

  // Leave marks for Python, so that nothing done during the wait is lost.
  for (const field of fields) {
    field.addEventListener("input", () => field.toggleAttribute("data-edited", true), shell.untilReady);
  }
  const labels = new Map([climb, start].map((button) => [button, String(button.dataset.text)]));
  /** @param {Event} event */
  const keepPress = (event) => {
    event.preventDefault();
    for (const [button, label] of labels) {
      const isPressed = button.toggleAttribute("data-pressed", button === event.currentTarget);
      shell.say(button, isPressed ? "setup.waiting" : label);
    }
  };
  for (const button of labels.keys()) button.addEventListener("click", keepPress, shell.untilReady);
}
