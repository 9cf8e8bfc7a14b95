// The few sentences that are needed before Python runs. guard.js has chosen the language.

/** @type {Record<string, Record<string, string>>} */
const WORDS = JSON.parse(document.getElementById("words")?.textContent ?? "{}");

export const TRANSLATIONS = Object.keys(WORDS).filter((code) => code !== "en");

/** @param {string} english */
const inLanguage = (english) => WORDS[document.documentElement.lang]?.[english] ?? english;

/**
 * @param {string} message
 * @param {Record<string, unknown>} [values]
 */
export const _ = (message, values = {}) =>
  inLanguage(message).replace(/{(\w+)}/g, (_whole, name) => String(values[name]));

/** The build drew the empty table in English. @param {HTMLElement} table */
export function translateTable(table) {
  if (document.documentElement.lang === "en") return;
  const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    texts.currentNode.textContent = inLanguage(texts.currentNode.textContent ?? "");
  }
  for (const node of table.querySelectorAll("[aria-label]")) {
    node.setAttribute("aria-label", inLanguage(node.getAttribute("aria-label") ?? ""));
  }
  const retry = table.querySelector("#retry");
  if (retry) retry.textContent = _("Retry");
}
