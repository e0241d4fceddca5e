// Tells someone whose browser is too old for the game. The other scripts may not even start there,
// so this one stands alone, and is written in the JavaScript of 2009.
"use strict";

(function () {
  var isNewEnough =
    "CSS" in window &&
    CSS.supports("grid-template-columns", "subgrid") && // the last that Chrome gained, in 117
    CSS.supports("selector(:has(a))") && // Firefox, in 121
    CSS.supports("selector(&)"); // nested styles: Safari, in 16.5
  var notice = document.getElementById("old-browser");
  var locales = document.getElementById("locales");
  if (isNewEnough || !notice || !locales) return;

  var tables = JSON.parse(locales.textContent);
  var table = tables[navigator.language.split("-")[0]] || tables.en;
  notice.textContent = table["load.old"];
  notice.removeAttribute("hidden");
})();
