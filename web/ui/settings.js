// The player's settings, each under a key of its own so that two tabs do not undo each other.

import { find, findAll, set } from "./dom.js";
import * as storage from "./storage.js";

const SWITCHES = { four_colour: false, auto_turn: false, winnable: true, shortcuts: true };

/** A link or an embed may ask for a theme. @type {string | null} */
let askedTheme = null;

/** @param {keyof typeof SWITCHES} name */
export function isOn(name) {
  const stored = storage.get(`setting/${name}`);
  return stored ? stored === "on" : SWITCHES[name];
}

function theme() {
  const chosen = askedTheme ?? storage.get("setting/theme");
  return chosen === "light" || chosen === "dark" ? chosen : "auto";
}

function apply() {
  set(document.documentElement, {
    "data-theme": theme(),
    "data-deck": isOn("four_colour") ? "four-colour" : null,
  });
}

/** @param {string | null | undefined} name */
export function askTheme(name) {
  askedTheme = name ?? null;
  apply();
}

/**
 * @param {() => void} onChange
 * @returns {() => void} Brings the form up to date.
 */
export function settingsForm(onChange) {
  const select = /** @type {HTMLSelectElement} */ (find("#settings select"));
  const boxes = /** @type {HTMLInputElement[]} */ (findAll("#settings input"));
  select.addEventListener("change", () => {
    storage.put("setting/theme", select.value);
    askTheme(null);
  });
  for (const box of boxes) {
    box.addEventListener("change", () => {
      storage.put(`setting/${box.name}`, box.checked ? "on" : "off");
      apply();
      onChange();
    });
  }
  return () => {
    select.value = theme();
    for (const box of boxes) box.checked = isOn(/** @type {keyof typeof SWITCHES} */ (box.name));
  };
}
