// The builder: drives one embed from a form, and writes the two lines that give the same.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const game = /** @type {HTMLElement & {newGame(): void}} */ (byId("first"));
const form = /** @type {HTMLFormElement} */ (byId("settings"));
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

const EXAMPLE = {
  grid: "4D 3H 5D AD 2H\n8C 9H JC 7C --\n-- -- 5H 7S 6D\n-- -- JD AH QC\n-- -- JS 7D --",
  card: "8H",
  moves: "",
};

/** A colour field always has a value, so only those that were touched count. */
const colours = new Map();

function apply() {
  const { house, ...fields } = Object.fromEntries(
    [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]),
  );
  fields.rules = house || fields.rules;
  fields.grid = fields.grid.replace(/\s+/g, " ");
  if (fields.grid || fields.card) fields.deal = fields.moves = "";
  const example = document.createElement("poker-squares");
  for (const element of [game, example]) {
    for (const [name, value] of Object.entries(fields)) {
      if (name.startsWith("--")) element.style.setProperty(name, colours.get(name) ?? null);
      else if (value) element.setAttribute(name, value);
      else element.removeAttribute(name);
    }
  }
  const script = `<script src="${new URL("embed.js", location.href)}"></script>`;
  byId("snippet").textContent = `${script}\n${example.outerHTML}`;
  byId("copied").textContent = "";
}

apply();
form.addEventListener("change", apply);
form.addEventListener("input", ({ target }) => {
  const { type, name, value } = /** @type {HTMLInputElement} */ (target);
  if (type !== "color") return;
  colours.set(name, value);
  apply();
});
form.addEventListener("submit", (event) => event.preventDefault());

byId("plain").addEventListener("click", () => {
  for (const name of colours.keys()) field(name).value = field(name).defaultValue;
  colours.clear();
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
    byId("copied").textContent = "Copied.";
  } catch {
    byId("copied").textContent = "The lines are selected: copy them from there.";
  }
});

for (const type of ["ready", "move", "gameover", "result"]) {
  game.addEventListener(type, (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    byId("event").textContent = `${type} ${JSON.stringify(detail, null, 2)}`;
  });
}
