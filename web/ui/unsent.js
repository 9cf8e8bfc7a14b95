// Input is stored before the engine hears of it, so that no reload can come too soon.

import { get, store } from "./storage.js";

/** @import { Action, Opened } from "../protocol.js" */

export class Unsent {
  /** @type {Set<Action>} */
  waiting = new Set();

  /**
   * @param {string} name
   * @param {() => Opened | null} place Where the input is given.
   */
  constructor(name, place) {
    this.keys = [`tab/unsent:${name}`, `unsent:${name}`];
    this.place = place;
    // A tab that closes loses its own storage, so it leaves the input for the next to start.
    addEventListener("pagehide", ({ persisted }) => {
      if (this.waiting.size && !persisted && this.keep(this.keys[1])) store(this.keys[0], null);
    });
  }

  keep(key = this.keys[0]) {
    const inputs = [...this.waiting];
    const isKept = inputs.length && store(key, JSON.stringify({ place: this.place(), inputs }));
    if (!isKept) store(key, null);
    return isKept;
  }

  /**
   * @param {Action} input
   * @param {Promise<unknown>} answered
   */
  hold(input, answered) {
    this.waiting.add(input);
    this.keep();
    return answered.then(() => this.waiting.delete(input) && this.keep());
  }

  /** What was left. It is given once, in case it ended the page. @returns {{place?: Opened, inputs: Action[]}} */
  take() {
    const key = this.waiting.size ? undefined : this.keys.find(get);
    const text = key && get(key);
    if (key) store(key, null);
    return text ? JSON.parse(text) : { inputs: [] };
  }
}
