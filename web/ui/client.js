// Carries requests to the engine one at a time, with what they need from storage, and keeps
// long work going in the gaps.

import { startEngine } from "../runtime/engine.js";
import { isOn } from "./settings.js";
import * as storage from "./storage.js";

/** @import { Engine, OnProgress } from "../runtime/engine.js" */
/** @import { Reply, Request } from "./types.js" */

// Long work waits this long after a move, so that a fast typist never queues behind it.
const WORK_DELAY_MS = 60;

export class Client {
  /** @type {Engine | undefined} */
  #engine;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #queued = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #workTimer;
  /** @type {{request: Request, resolve: (answer: any) => void,
   *   onProgress?: (done: number) => void} | undefined} */
  #awaited;
  #hasWarned = false;
  #page;

  /**
   * @param {object} page
   * @param {string} page.slot
   * @param {() => string} page.link
   * @param {OnProgress} page.onLoading
   * @param {(reply: Reply, request: Request) => void} page.onReply
   * @param {(error: Error) => void} page.onFailure
   */
  constructor(page) {
    this.#page = page;
  }

  /** Starts the engine, or starts it again, and has it resume the game. */
  start() {
    return this.#inTurn(() => this.#boot());
  }

  /**
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  send(request) {
    return this.#inTurn(async () => {
      try {
        return await this.#exchange(request);
      } catch (error) {
        if (!(error instanceof Error && error.name === "EngineDied")) throw error;
        // Every move is stored, so a new engine takes up the game and then the request.
        await this.#boot();
        return this.#exchange(request);
      }
    });
  }

  /**
   * Asks for something that takes long work. It never resolves if cancelled or replaced.
   *
   * @param {Request} request
   * @param {(done: number) => void} [onProgress]
   * @returns {Promise<any>}
   */
  waitFor(request, onProgress) {
    return new Promise((resolve) => {
      this.#awaited = undefined;
      this.send(request).then(() => {
        this.#awaited = { request, resolve, onProgress };
      });
    });
  }

  cancel() {
    this.send({ do: "cancel" }).then(() => {
      this.#awaited = undefined;
    });
  }

  /**
   * @param {() => Promise<Reply>} task
   * @returns {Promise<Reply>}
   */
  #inTurn(task) {
    clearTimeout(this.#workTimer);
    this.#queued++;
    const done = this.#queue.then(task).catch((error) => {
      this.#engine?.stop();
      this.#engine = undefined;
      this.#page.onFailure(error);
      return { refused: error.message };
    });
    this.#queue = done.then(() => this.#queued--);
    return done;
  }

  async #boot() {
    this.#engine?.stop();
    this.#engine = await startEngine({ onProgress: this.#page.onLoading });
    const reply = await this.#exchange({ do: "start", link: this.#page.link() });
    if (this.#awaited) await this.#exchange(this.#awaited.request);
    return reply;
  }

  /**
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  async #exchange(request) {
    const engine = this.#engine;
    if (!engine) return { refused: "The game is not running." };
    const full = { ...circumstances(), slot: this.#page.slot, stored: {}, ...request };
    /** @type {Reply} */
    let reply = await engine.ask(full);
    while (reply.need) {
      Object.assign(full.stored, storage.read(reply.need));
      reply = await engine.ask(full);
    }
    const conflicts = this.#store(reply);
    this.#page.onReply(reply, request);
    if (reply.view && conflicts.includes(reply.view.game)) await this.#exchange({ do: "conflict" });
    if (reply.awaited) {
      this.#awaited?.resolve(reply.awaited);
      this.#awaited = undefined;
    } else if (reply.progress) this.#awaited?.onProgress?.(reply.progress);
    if (reply.busy) this.#workSoon(request.do === "work" || request.do === "hint");
    return reply;
  }

  /**
   * Makes a reply's writes, and adds to it what the player should know of how that went.
   *
   * @param {Reply} reply
   * @returns {string[]} The keys that another tab had changed.
   */
  #store(reply) {
    const writes = reply.writes ?? {};
    if (!Object.keys(writes).length) return [];
    if (reply.all_or_none) {
      if (!storage.writeAllOrNone(writes)) {
        reply.refused = "Nothing was imported: this browser’s storage is full or blocked.";
      }
      return [];
    }
    const { conflicts, isSaved } = storage.write(writes);
    if (!isSaved && !this.#hasWarned) {
      this.#hasWarned = true;
      reply.notice = "Storage is full or blocked here. You can play, but games are not saved.";
    }
    return conflicts;
  }

  /** @param {boolean} atOnce */
  #workSoon(atOnce) {
    const work = () => {
      if (this.#queued === 0) this.send({ do: "work" });
    };
    clearTimeout(this.#workTimer);
    // Timers are slowed in a hidden tab, so they are not used between slices.
    if (atOnce) this.#queue.then(work);
    else this.#workTimer = setTimeout(work, WORK_DELAY_MS);
  }
}

/** What the engine cannot find out for itself. */
function circumstances() {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return {
    now: now.getTime(),
    today: new Date(day).toISOString().slice(0, 10),
    seed: Math.floor(Math.random() * Number.MAX_SAFE_INTEGER),
    settings: { auto_turn: isOn("auto_turn"), winnable: isOn("winnable") },
  };
}
