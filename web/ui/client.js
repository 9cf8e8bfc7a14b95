// Carries the player's requests to the engine in order, with what they need from storage. Long
// work takes no turn, and goes on in the gaps.

import { startEngine } from "../runtime/engine.js";
import { enableOffline } from "../runtime/site.js";
import { showState } from "../runtime/state.js";
import { openedPanel, showSheet } from "./sheet.js";
import * as storage from "./storage.js";
import { Unsent } from "./unsent.js";

/** @import { Engine } from "../runtime/engine.js" */
/** @import { Action, Reply, Request } from "../protocol.js" */

/** @type {Action} */
const WORK = { do: "work", args: {} };
// Nothing is tried again for ever: a request that keeps wanting more, or keeps killing the engine.
const MOST_ROUNDS = 20;
const MOST_RESTARTS = 3;
const RETRY_MS = 5000;

export class Client {
  /** @type {Engine | undefined} */
  #engine;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #queued = 0;
  /** How often the engine has died since it last got through all its work. */
  #restarts = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #workTimer;
  #workCalls = 0;
  /** @type {string[]} */
  #bring = [];
  /** @type {Unsent<Action>} */
  #unsent;
  #page;

  /**
   * @param {object} page
   * @param {string} page.slot
   * @param {() => Pick<Request, "site" | "link" | "browser" | "focus">} page.world
   * @param {(reply: Reply) => void} page.onReply
   */
  constructor(page) {
    this.#page = page;
    this.#unsent = new Unsent(page.slot, () => openedPanel(true));
  }

  /** Starts the engine, or starts it again, and has it resume the game. */
  start() {
    this.#restarts = 0;
    return this.#inTurn(() => this.#boot());
  }

  /** @param {Action} action */
  send(action) {
    // What was typed in a panel still belongs to it, if the panel is closed before its turn.
    const wasOpen = Boolean(openedPanel());
    const exchange = () => this.#exchange(action, 0, openedPanel(wasOpen));
    return this.#inTurn(() => exchange().catch((error) => this.#retry(action, error, wasOpen)));
  }

  /** Sends input that is to outlast a reload. @param {Action} action */
  keep(action) {
    return this.#unsent.hold(action, this.send(action));
  }

  /**
   * Every move is stored, so a new engine takes up the game and then the request.
   *
   * @param {Action} action
   * @param {Error} error
   */
  async #retry(action, error, wasOpen = false) {
    if (error.name !== "EngineDied" || ++this.#restarts > MOST_RESTARTS) throw error;
    await this.#boot(wasOpen);
    await this.#exchange(action, 0, openedPanel(wasOpen));
  }

  /** @param {() => Promise<unknown>} task */
  #inTurn(task) {
    clearTimeout(this.#workTimer);
    this.#queued++;
    const done = this.#queue.then(task).catch((error) => {
      this.#engine?.stop();
      this.#engine = undefined;
      showSheet(null);
      showState("failed", error.message);
    });
    this.#queue = done.then(() => this.#queued--);
    return done;
  }

  async #boot(wasOpen = false) {
    this.#engine?.stop();
    this.#engine = await startEngine({
      onProgress: (fraction, label) => showState("loading", label, fraction),
      language: () => document.documentElement.lang,
    });
    // The panel that a reload interrupted is taken over, like one that a lost worker had.
    const { place, inputs } = this.#unsent.take();
    await this.#exchange({ do: "start", args: {} }, 0, place ?? openedPanel(wasOpen));
    if (openedPanel()?.serial === place?.serial) for (const input of inputs) this.keep(input);
    this.#install(this.#engine);
  }

  /** The game is played meanwhile, so a failed download is only tried again. @param {Engine} engine */
  async #install(engine) {
    const trouble = await engine.install().then(
      () => "",
      (error) => `${error.message}`,
    );
    if (engine !== this.#engine) return;
    await this.send({ do: "installed", args: { trouble } });
    if (trouble) setTimeout(() => this.#install(engine), RETRY_MS);
    else enableOffline(); // not sooner, or the wheel would be downloaded twice
  }

  /**
   * @param {Action} action
   * @param {number} [rounds] How often the engine has been asked about it already.
   * @param {Request["opened"]} [opened]
   * @returns {Promise<void>}
   */
  async #exchange(action, rounds = 0, opened = openedPanel()) {
    const engine = this.#engine;
    if (!engine) return;
    /** @type {Request} */
    const request = {
      action,
      ...clock(),
      ...this.#page.world(),
      opened,
      stored: storage.read(this.#bring),
      is_unsaved: storage.isUnsaved(),
    };
    /** @type {Reply} */
    let reply = await engine.ask(request);
    for (; reply.need; rounds++) {
      if (rounds > MOST_ROUNDS) throw new Error(`${action.do}: ${reply.need}`);
      if (action === WORK && this.#queued) return; // it will be wanted again afterwards
      Object.assign(request.stored, storage.read(reply.need));
      reply = await engine.ask(request);
    }
    const { writes = {}, all_or_none, later, work_in } = reply;
    const keys = storage.stale(writes).join(" ");
    const trouble = all_or_none ? storage.writeAllOrNone(writes) : storage.write(writes);
    this.#bring = reply.bring ?? this.#bring;
    this.#page.onReply(reply);
    if (reply.needs_wheel) {
      // Without it, what was asked is dropped. Only a start has no game to go on with.
      const failure = await engine.install().catch((error) => error);
      if (failure && action.do === "start") throw failure;
      return failure ? undefined : this.#exchange(action, rounds, opened);
    }
    if (later) setTimeout(() => this.send(later.action), later.ms);
    if (work_in === undefined) this.#restarts = 0;
    const isNews = keys || (trouble && all_or_none) || request.is_unsaved !== storage.isUnsaved();
    if (isNews && rounds < MOST_ROUNDS) {
      const args = { trouble: trouble ?? "", keys, all_or_none: all_or_none ? "on" : "" };
      if (action === WORK) this.send({ do: "not_stored", args });
      else await this.#exchange({ do: "not_stored", args }, rounds + 1, openedPanel(!!opened));
    } else if (work_in !== undefined && !(action === WORK && this.#queued)) this.#workIn(work_in);
  }

  /**
   * Work takes no turn. Its reply would be held back until the frame after a key press, and the
   * key's own request with it.
   *
   * @param {number} ms
   */
  #workIn(ms) {
    // Only the latest call goes on. Two loops would hand each other storage that is out of date.
    const call = ++this.#workCalls;
    const work = () => {
      if (this.#queued || call !== this.#workCalls) return;
      const engine = this.#engine;
      // An action that was lost with it may have started another by its turn.
      this.#exchange(WORK).catch((error) =>
        this.#inTurn(async () => engine === this.#engine && this.#retry({ ...WORK }, error)),
      );
    };
    clearTimeout(this.#workTimer);
    // Timers are slowed in a hidden tab, so they are not used between slices.
    if (ms) this.#workTimer = setTimeout(work, ms);
    else this.#queue.then(work);
  }
}

/** A worker's Python knows no time zone. */
function clock() {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return {
    now: now.getTime(),
    today: new Date(day).toISOString().slice(0, 10),
    midnight: new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime(),
    seed: Math.floor(Math.random() * Number.MAX_SAFE_INTEGER),
  };
}
