// Carries the requests of the game or the lab to its engine in order, with what they need from
// storage. Long work takes no turn, and goes on in the gaps.

import { startEngine } from "../runtime/engine.js";
import { downloadUrl, leaveForNewSite } from "../runtime/site.js";
import { showState } from "../runtime/state.js";
import { download } from "./files.js";
import * as storage from "./storage.js";
import { Unsent } from "./unsent.js";

/** @import { Engine } from "../runtime/engine.js" */
/** @import { Action, ClientReply, Request } from "../protocol.js" */

/** @type {Action} */
const WORK = { do: "work", args: {} };
// Nothing is tried again for ever: a request that keeps wanting more, or keeps killing the engine.
const MOST_ROUNDS = 20;
const MOST_RESTARTS = 3;
/** Else a browser may add .txt to a file's name. */
const BYTES = { type: "application/octet-stream" };

export const site = () => location.href.split(/[?#]/)[0];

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
  #page;
  #opened;

  /**
   * @param {object} page
   * @param {string} page.slot
   * @param {(reply: any, engine: Engine) => void} page.onReply
   * @param {(engine: Engine) => unknown} page.onStart
   * @param {() => void} page.onFailure
   * @param {(action: Action) => Partial<Request>} page.onTurn Gives what only this page knows.
   * @param {(wasOpen?: boolean) => Request["opened"]} [page.openedPanel]
   * @param {() => string} [page.language] The one to load before the wheel.
   */
  constructor(page) {
    this.#page = page;
    this.#opened = page.openedPanel ?? (() => null);
    this.unsent = new Unsent(page.slot, () => this.#opened(true));
  }

  /** Starts the engine, or starts it again, and has it resume the game. */
  start() {
    this.#restarts = 0;
    return this.#inTurn(() => this.#boot());
  }

  /** @param {Action} action */
  send(action) {
    // What was typed in a panel still belongs to it, if the panel is closed before its turn.
    const wasOpen = Boolean(this.#opened());
    const exchange = () => this.#exchange(action, 0, this.#opened(wasOpen));
    return this.#inTurn(() => exchange().catch((error) => this.#retry(action, error, wasOpen)));
  }

  /** Sends input that is to outlast a reload. @param {Action} action */
  keep(action) {
    return this.unsent.hold(action, this.send(action));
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
    await this.#exchange(action, 0, this.#opened(wasOpen));
  }

  /** @param {() => Promise<unknown>} task */
  #inTurn(task) {
    clearTimeout(this.#workTimer);
    this.#queued++;
    const done = this.#queue.then(task).catch((error) => {
      this.#engine?.stop();
      this.#engine = undefined;
      this.#page.onFailure();
      showState("failed", error.message);
    });
    this.#queue = done.then(() => this.#queued--);
    return done;
  }

  async #boot(wasOpen = false) {
    this.#engine?.stop();
    this.#engine = await startEngine({
      onProgress: (fraction, label) => showState("loading", label, fraction),
      language: this.#page.language,
    });
    // The panel that a reload interrupted is taken over, like one that a lost worker had.
    const { place, inputs } = this.unsent.take();
    await this.#exchange({ do: "start", args: {} }, 0, place ?? this.#opened(wasOpen));
    if (this.#opened()?.serial === place?.serial) for (const input of inputs) this.keep(input);
    this.#page.onStart(this.#engine);
  }

  /**
   * @param {Action} action
   * @param {number} [rounds] How often the engine has been asked about it already.
   * @param {Request["opened"]} [opened]
   * @returns {Promise<void>}
   */
  async #exchange(action, rounds = 0, opened = this.#opened()) {
    const engine = this.#engine;
    if (!engine) return;
    /** @type {Request} */
    const request = {
      action,
      ...surroundings(this.#page.slot),
      ...this.#page.onTurn(action),
      opened,
      stored: storage.read(this.#bring),
      is_unsaved: storage.isUnsaved(),
    };
    /** @type {ClientReply} */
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
    this.#page.onReply(reply, engine);
    if (reply.download) download(new File([reply.download.text], reply.download.name, BYTES));
    if (reply.leave_for !== undefined) leaveForNewSite(reply.leave_for);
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
      else await this.#exchange({ do: "not_stored", args }, rounds + 1, this.#opened(!!opened));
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

/** What a worker cannot find out, down to the time zone. @param {string} slot */
function surroundings(slot) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return {
    now: now.getTime(),
    today: new Date(day).toISOString().slice(0, 10),
    midnight: new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime(),
    seed: Math.floor(Math.random() * Number.MAX_SAFE_INTEGER),
    site: site(),
    link: location.search + location.hash,
    focus: "",
    browser: {
      agent: navigator.userAgent,
      slot,
      is_installed: matchMedia("(display-mode: standalone)").matches,
      can_share: "share" in navigator,
      languages: [...navigator.languages],
      single_file: downloadUrl,
    },
  };
}
