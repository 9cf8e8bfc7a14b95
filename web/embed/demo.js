// The builder: drives one embed from a form, and writes the code that gives the same. It knows no
// rules. The game in the preview judges the settings, and there is no code until it has.

import { COLOURS, GAME_SETTINGS, isOpened } from "./protocol.js";

/** @import { Settings } from "./protocol.js" */

showInLanguage();

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const game = /** @type {HTMLElement & {newGame(): void}} */ (byId("first"));
const picture = byId("picture");
const form = /** @type {HTMLFormElement} */ (byId("settings"));
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

const EXAMPLE = {
  grid: "4D 3H 5D AD 2H\n8C 9H JC 7C --\n-- -- 5H 7S 6D\n-- -- JD AH QC\n-- -- JS 7D --",
  card: "8H",
};
const TYPING_PAUSE_MS = 600;

/** A colour field always has a value, so only those that were touched count. @type {Settings} */
let colours = {};
/** The game that the preview last opened, and why it refused to if it did. */
let verdict = { asked: gameOf(settings()), cause: "" };
let lastError = "";
/** @type {ReturnType<typeof setTimeout> | undefined} */
let typingTimer;

/** The page holds its content once for each language, as templates. */
function showInLanguage() {
  const templates = [...document.querySelectorAll("template")];
  const asked = new URLSearchParams(location.search).get("lang") ?? "";
  const [chosen] = [asked, ...navigator.languages, "en"]
    .flatMap((tag) => [tag, tag.split("-")[0]])
    .flatMap((code) => templates.filter(({ lang }) => lang === code.toLowerCase()));
  document.documentElement.lang = chosen.lang;
  chosen.after(chosen.content);
  document.title = document.querySelector("h1")?.textContent ?? "";
}

/** What the form asks for, as link parameters. @returns {Settings} */
function settings() {
  const { kind, house, table, accent, back, ...fields } = Object.fromEntries(
    [...new FormData(form)].map(([name, value]) => [name, `${value}`.trim().replace(/\s+/g, " ")]),
  );
  fields.rules = house || fields.rules;
  if (fields.grid || fields.card) fields.deal = fields.moves = fields.vs = "";
  if (!fields.moves) fields.step = "";
  if (kind === "iframe") fields.share = "";
  return Object.fromEntries(Object.entries({ ...fields, ...colours }).filter(([, value]) => value));
}

/** The settings that choose a game, as text to compare. @param {Settings} settings */
function gameOf(settings) {
  return JSON.stringify(GAME_SETTINGS.map((name) => settings[name]));
}

/**
 * @param {HTMLElement} element
 * @param {Settings} settings
 */
function configure(element, settings) {
  for (const name of [...GAME_SETTINGS, "lang", "theme"]) {
    if (settings[name]) element.setAttribute(name, settings[name]);
    else element.removeAttribute(name);
  }
  for (const [name, property] of Object.entries(COLOURS)) {
    element.style.setProperty(property, settings[name] ? `#${settings[name]}` : null);
  }
}

/** @param {Settings} settings */
function code(settings) {
  const kind = field("kind").value;
  if (kind === "iframe") {
    const source = new URL(`index.html#${new URLSearchParams(settings)}`, location.href);
    return [
      `<iframe src="${source.href.replaceAll("&", "&amp;")}" title="Poker Squares"`,
      'width="800" height="600" loading="lazy" allow="clipboard-write; screen-wake-lock; web-share"',
      'style="max-width: 100%; border: 0"></iframe>',
    ].join(" ");
  }
  const element = document.createElement("poker-squares");
  configure(element, settings);
  if (kind === "picture") element.setAttribute("loading", "click");
  return `<script src="${new URL("embed.js", location.href)}"></script>\n${element.outerHTML}`;
}

function showCode() {
  const isJudged = verdict.asked === gameOf(settings());
  const works = isJudged && !verdict.cause;
  byId("checking").hidden = isJudged;
  byId("refusal").hidden = works || !isJudged;
  byId("cause").textContent = verdict.cause;
  byId("code").hidden = !works;
  byId("snippet").textContent = works ? code(settings()) : "";
  byId("copied").hidden = byId("selected").hidden = true;
}

function apply() {
  clearTimeout(typingTimer);
  configure(game, settings());
  configure(picture, settings());
  byId("waiting").hidden = field("kind").value !== "picture";
  showCode();
}

apply();
form.addEventListener("change", apply);
form.addEventListener("input", ({ target }) => {
  const { type, name, value } = /** @type {HTMLInputElement} */ (target);
  if (type === "color") {
    colours[name] = value.slice(1);
    return apply();
  }
  showCode();
  clearTimeout(typingTimer);
  typingTimer = setTimeout(apply, TYPING_PAUSE_MS);
});
form.addEventListener("submit", (event) => event.preventDefault());

addEventListener("message", ({ source, data }) => {
  if (source !== game.shadowRoot?.querySelector("iframe")?.contentWindow || !isOpened(data)) return;
  verdict = { asked: gameOf(data.settings), cause: lastError };
  lastError = "";
  showCode();
});
for (const type of ["ready", "move", "answer", "gameover", "result", "error"]) {
  game.addEventListener(type, (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    if (type === "error") lastError = detail.message;
    byId("event").textContent = `${type} ${JSON.stringify(detail, null, 2)}`;
  });
}

byId("plain").addEventListener("click", () => {
  for (const name of Object.keys(colours)) field(name).value = field(name).defaultValue;
  colours = {};
  apply();
});
byId("example").addEventListener("click", () => {
  for (const [name, value] of Object.entries(EXAMPLE)) field(name).value = value;
  apply();
});
byId("new-game").addEventListener("click", () => game.newGame());
byId("copy").addEventListener("click", async () => {
  getSelection()?.selectAllChildren(byId("snippet"));
  try {
    await navigator.clipboard.writeText(byId("snippet").textContent ?? "");
    byId("copied").hidden = false;
  } catch {
    byId("selected").hidden = false;
  }
});
