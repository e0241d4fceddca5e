// The set-up form until Python takes it over. Nothing is judged here: ui/play/setup.py does that.
"use strict";
{
  const form = document.getElementById("setup");
  const start = document.getElementById("start");
  const fields = [...form.querySelectorAll("input, select")];
  const link = new URLSearchParams(location.search);
  const linkHasRules = ["moves", "seed", "daily", ...fields.map(({ name }) => name)].some((n) => link.has(n));
  const saved = (name) => shell.tab.read(name) ?? (linkHasRules || shell.framed ? undefined : shell.device.read(name));

  // A form that is about to give way to a game would look as if the game were lost.
  const linkStarts = link.has("moves") || link.has("daily") || shell.parameter("lock") === "1" || (link.has("length") && link.has("guesses"));
  form.hidden = linkStarts || Boolean(saved("game") || shell.tab.read("showing.daily"));
  shell.setPlaying(form.hidden);

  // Show the settings that Play will use.
  let settings = Object.fromEntries(link);
  try {
    settings = { ...settings, ...JSON.parse(saved("settings")).settings };
  } catch {
    // Nothing readable was saved.
  }
  for (const field of fields) {
    const text = settings[field.name];
    if (field.type === "checkbox") field.checked = field.value === text;
    else if (text && (!field.options || [...field.options].some(({ value }) => value === text))) field.value = text;
  }

  // Leave marks for Python, so that nothing done during the wait is lost.
  const untilReady = { signal: shell.loaded };
  form.addEventListener("input", ({ target }) => (target.dataset.edited = "yes"), untilReady);
  const keepPress = (event) => {
    event.preventDefault();
    start.dataset.pressed = "yes";
    shell.say(start, "setup.waiting");
  };
  start.addEventListener("click", keepPress, untilReady);
}
