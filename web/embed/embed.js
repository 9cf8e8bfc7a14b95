// <poker-squares>: a thin element around an iframe that holds the game.

import { asHex } from "./colour.js";
import { drawPicture } from "./picture.js";
import {
  CHANNEL,
  COLOURS,
  FRAME_NAME,
  GAME_SETTINGS,
  isLeaving,
  readEvent,
  THEMES,
} from "./protocol.js";

/** @import { Settings } from "./protocol.js" */
/** @typedef {{type: "newGame" | "open" | "theme"}} Command With the settings, as further fields. */

const script = document.currentScript;
if (!(script instanceof HTMLScriptElement)) {
  throw new Error('Load embed.js with a plain <script src="...">, not as a module.');
}
const GAME = new URL("index.html", script.src);
const DARK = matchMedia("(prefers-color-scheme: dark)");

// A constructed sheet, because the host page's policy may forbid a <style>.
const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLE);

/**
 * The elements now on the page. Each takes the first free place, and so has it again after a reload.
 * @type {(PokerSquares | null)[]}
 */
const places = [];

class PokerSquares extends HTMLElement {
  static observedAttributes = [...GAME_SETTINGS, "theme", "lang", "loading", "style", "class"];

  #root = this.attachShadow({ mode: "open" });
  #frame = document.createElement("iframe");
  #nearViewport = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#load(),
    { rootMargin: "400px" },
  );
  #listening = false;
  /** The origin from which the frame first spoke. A redirect may have taken it away from `GAME`. */
  #origin = "";
  /** A game from the host page's address, which stands in for the attributes. @type {Settings | null} */
  #linked = null;
  #look = "";
  #rootChanges = new MutationObserver(() => this.#restyle());
  /** @type {Command[]} */
  #unsent = [];

  /** Starts a fresh deal under the rules now being played. */
  newGame() {
    if (!this.#frame.src && this.getAttribute("loading") === "click") this.#load();
    this.#send({ type: "newGame" });
  }

  connectedCallback() {
    if (!this.isConnected || places.includes(this)) return;
    const place = places.includes(null) ? places.indexOf(null) : places.length;
    places[place] = this;
    const page = location.origin + location.pathname;

    this.#frame = document.createElement("iframe");
    this.#frame.name = `${FRAME_NAME}${page}#${this.id || place}`;
    this.#frame.title = "Poker Squares";
    this.#frame.allow = `clipboard-write; screen-wake-lock${"share" in navigator ? "; web-share" : ""}`;
    this.#root.adoptedStyleSheets = [sheet];
    this.#followLink();
    this.#waitToLoad();
    window.addEventListener("hashchange", this.#followLink);
    window.addEventListener("message", this.#onMessage);
    DARK.addEventListener("change", this.#restyle);
    for (const node of [document.documentElement, document.body]) {
      if (node) this.#rootChanges.observe(node, { attributes: true });
    }
  }

  disconnectedCallback() {
    if (places.includes(this)) places[places.indexOf(this)] = null;
    window.removeEventListener("hashchange", this.#followLink);
    window.removeEventListener("message", this.#onMessage);
    DARK.removeEventListener("change", this.#restyle);
    this.#rootChanges.disconnect();
    this.#nearViewport.disconnect();
    this.#root.replaceChildren();
    this.#frame.removeAttribute("src");
    this.#listening = false;
    this.#origin = "";
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} now
   */
  attributeChangedCallback(name, before, now) {
    if (before === now || !places.includes(this)) return;
    const isGame = GAME_SETTINGS.includes(name);
    if (isGame && name !== "share") this.#linked = null;
    // Until the frame has its address, that will carry the settings.
    if (!this.#frame.src) {
      if (name === "loading" || name === "lang") this.#waitToLoad();
    } else if (isGame) this.#send({ type: "open", ...this.#settings() });
    else this.#restyle();
  }

  #waitToLoad() {
    if (this.#frame.src) return;
    this.#nearViewport.disconnect();
    const loading = this.getAttribute("loading");
    if (loading === "eager") this.#load();
    else if (loading === "click") {
      const picture = drawPicture(this.getAttribute("lang"));
      picture.onclick = () => {
        this.#load();
        this.#frame.focus();
      };
      this.#root.replaceChildren(picture);
    } else {
      this.#root.replaceChildren(this.#frame);
      this.#nearViewport.observe(this);
    }
  }

  /** Share's links to the host page end in a game, which the first embed with `share` opens. */
  #followLink = () => {
    const link = new URLSearchParams(location.hash.slice(1));
    const isGame = link.has("deal") || link.has("grid");
    if (!isGame || places.find((embed) => embed?.hasAttribute("share")) !== this) return;
    for (const name of ["channel", "type", ...Object.keys(COLOURS)]) link.delete(name);
    this.#linked = Object.fromEntries(link);
    if (this.#frame.src) this.#send({ type: "open", ...this.#settings() });
    else this.#load();
    this.scrollIntoView({ block: "nearest" });
  };

  /** A page's colours may change with a class, or with the device's light and dark. */
  #restyle = () => {
    const settings = this.#settings();
    if (!this.#frame.src || JSON.stringify(settings) === this.#look) return;
    this.#look = JSON.stringify(settings);
    this.#send({ type: "theme", ...settings });
  };

  #settings() {
    const style = getComputedStyle(this);
    const entries = [
      ...Object.entries(this.#linked ?? {}),
      ...[...(this.#linked ? ["share"] : GAME_SETTINGS), "lang"].map((name) => [
        name,
        this.getAttribute(name),
      ]),
      ["theme", THEMES.find((known) => known === this.getAttribute("theme"))],
      ...Object.entries(COLOURS).map(([name, property]) => [
        name,
        asHex(style.getPropertyValue(property).trim()),
      ]),
    ];
    return Object.fromEntries(entries.filter(([, value]) => value));
  }

  #load() {
    if (!this.isConnected) return;
    this.#nearViewport.disconnect();
    const fragment = new URLSearchParams(this.#settings());
    this.#look = JSON.stringify(this.#settings());
    // Out of the page while its address is set, so that no step is added to the host's history.
    this.#frame.remove();
    this.#frame.src = `${GAME}#${fragment}`;
    this.#frame.onload = () => {
      // Focus that the frame was given while it was empty does not pass to the game by itself.
      if (this.#root.activeElement === this.#frame) this.#frame.contentWindow?.focus();
      this.#listening = true;
      this.#flush();
    };
    this.#root.replaceChildren(this.#frame);
  }

  /** @param {Command} command */
  #send(command) {
    // Setting `rules` and then `deal` opens one game, not two.
    if (this.#unsent.at(-1)?.type === command.type) this.#unsent.pop();
    this.#unsent.push(command);
    queueMicrotask(() => this.#flush());
  }

  #flush() {
    if (!this.#listening) return;
    for (const command of this.#unsent.splice(0)) {
      // To any origin, because inside a sandboxed host the frame has none. Commands hold no secret.
      this.#frame.contentWindow?.postMessage({ channel: CHANNEL, ...command }, "*");
    }
  }

  /** @param {MessageEvent} message */
  #onMessage = ({ source, origin, data }) => {
    if (source !== this.#frame.contentWindow || origin !== (this.#origin || origin)) return;
    if (isLeaving(data)) this.#origin = "";
    const event = readEvent(data);
    if (!event) return;
    this.#origin = origin;
    // An `error` that reached the window would pass for a fault in the host page's own scripts.
    const options = { detail: event.detail, bubbles: event.type !== "error", composed: true };
    this.dispatchEvent(new CustomEvent(event.type, options));
  };
}

if (!customElements.get("poker-squares")) customElements.define("poker-squares", PokerSquares);
