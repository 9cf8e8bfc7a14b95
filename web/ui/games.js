// The panel for choosing a rule set and a deal.

import { el, fill, find, onClick } from "./dom.js";
import { closeSheets, isOpen, openSheet } from "./sheet.js";
import { currentView } from "./table.js";

/** @import { Client } from "./client.js" */
/** @import { About, Request } from "./types.js" */

/**
 * @param {Client} client
 * @returns {(about: About) => Promise<void>} Opens the panel.
 */
export function gamesPanel(client) {
  const choices = find("#rule-sets");
  const typed = /** @type {HTMLInputElement} */ (find("#deal-text"));
  /** @type {Record<string, string>} */
  let dailies = {};
  const chosen = () => /** @type {HTMLInputElement} */ (find(":checked", choices)).value;
  const showDaily = () => fill(find("#daily-note"), dailies[chosen()]);

  /** @param {Request} request */
  async function begin(request) {
    const { refused } = await client.send({ ...request, rules: chosen() });
    fill(find("#deal-fault"), refused);
    // A pasted replay link has put its own panel in this one's place.
    if (refused || !isOpen("games")) return;
    closeSheets();
    find("#table").focus();
  }

  const beginTyped = () => begin({ do: "open_typed", text: typed.value });
  choices.addEventListener("change", showDaily);
  onClick("#start-random", () => begin({ do: "new_game" }));
  onClick("#start-daily", () => begin({ do: "daily" }));
  onClick("#start-typed", beginTyped);
  // Not a form, since a sandboxed frame may not submit one.
  typed.addEventListener("keydown", ({ key }) => key === "Enter" && beginTyped());

  return async ({ rule_sets }) => {
    dailies = (await client.send({ do: "dailies" })).answer ?? {};
    const labels = rule_sets.map(({ name, title, summary }) => {
      const radio = el("input", { type: "radio", name: "rules", value: name });
      radio.checked = name === currentView().rules;
      return el(
        "label",
        { class: "choice" },
        radio,
        el("span", {}, title, el("small", {}, summary)),
      );
    });
    fill(choices, find("legend", choices), ...labels);
    fill(find("#deal-fault"));
    typed.value = "";
    showDaily();
    openSheet("games");
  };
}
