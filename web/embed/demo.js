// The demo page: drives one embed from a form, and shows its events.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const game = /** @type {HTMLElement & {newGame(): void}} */ (byId("first"));
const form = /** @type {HTMLFormElement} */ (byId("settings"));

function applySettings() {
  const example = document.createElement("poker-squares");
  for (const [name, value] of new FormData(form)) {
    game.setAttribute(name, String(value));
    if (value) example.setAttribute(name, String(value));
  }
  const script = `<script src="${new URL("embed.js", location.href)}"></script>`;
  byId("snippet").textContent = `${script}\n${example.outerHTML}`;
}

applySettings();
form.addEventListener("change", applySettings);
form.addEventListener("submit", (event) => event.preventDefault());
byId("new-game").addEventListener("click", () => game.newGame());

for (const type of ["ready", "move", "gameover"]) {
  game.addEventListener(type, (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    byId("event").textContent = `${type} ${JSON.stringify(detail, null, 2)}`;
  });
}
