// All talk with the host, as plain HTTP requests. `server.py` is the other end.

import { TROUBLE } from "./offline.js";
import { random } from "./word.js";

const PATIENCE = { state: 9000, act: 5000, log: 5000 }; // The host holds `state` for 5 seconds.
const LATE = 300; // After these milliseconds, an action is shown as unsent.
const NO_ANSWER = 0;
const INTERRUPTED = -1;
const BAD_REQUEST = 400;
const WRONG_LINK = 404;
const OTHER_TAB = 409;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** @template {{allowed: Record<string, string>}} State */
export class Link {
  /** @type {State | null} */
  state = null;
  /** @type {Trouble | null} */
  trouble = null;
  /** @type {Unsent[]} The actions that the host has yet to acknowledge, in order. */
  unsent = [];
  /** Is called after each change to the three above. */
  onChange = () => {};
  /** Is awaited before the host hears that a state has arrived. Once it has, it may leave. */
  beforeAsking = async () => {};

  #sender = { browser: random(), tab: random(), claim: true };
  #name = ""; // Of the state that we have.
  #made = 0; // When the host made it.
  #heardAt = 0; // When it arrived, by this device's clock.
  #statesTaken = 0;
  #poll = new AbortController();

  /** Keep up with the host for as long as the page is open. @param {string} [browser] Its id. */
  async run(browser) {
    if (browser) this.#sender.browser = browser;
    // A request from before a sleep or an outage is most likely dead.
    document.addEventListener("visibilitychange", () => this.#poll.abort());
    window.addEventListener("online", () => this.#poll.abort());
    for (;;) {
      while (document.hidden || this.trouble?.otherTab) await pause(100);
      this.#poll = new AbortController();
      const since = this.trouble ? "" : this.#name;
      const reply = await this.#exchange("state", { since }, this.#poll);
      this.onChange();
      if (reply) await this.beforeAsking();
      else if (!this.#poll.signal.aborted) await pause(500);
    }
  }

  /** Take the seat back from another tab. */
  claim() {
    this.#sender.claim = true;
    this.trouble = null;
  }

  /**
   * Send an action, again and again if need be, until the host acknowledges it.
   * @param {Action} action
   * @param {string} [moment] When it is meant for. Without one, it is for whenever its turn comes.
   * @returns {Promise<Reply<State>>}
   */
  send(action, moment) {
    return new Promise((acknowledge) => {
      const unsent = { action, moment, acknowledge, late: false };
      this.unsent.push(unsent);
      setTimeout(() => {
        unsent.late = true;
        if (this.unsent.includes(unsent)) this.onChange();
      }, LATE);
      if (this.unsent.length === 1) this.#sendAll();
    });
  }

  /** In seconds, by the clock that a countdown's end is given in. */
  get hostsTime() {
    return this.#made + (Date.now() - this.#heardAt) / 1000;
  }

  /** The actions that are taking longer than they should. */
  get late() {
    return this.unsent.filter((each) => each.late).map(({ action }) => action);
  }

  /** @param {string[]} types */
  isSending(...types) {
    return this.unsent.some(({ action }) => types.includes(action.type));
  }

  /** The log of this page's game, or "" if it can't be had. */
  async log() {
    const { status, text } = await this.#request("log", {}, new AbortController());
    return status === 200 ? text : "";
  }

  async #sendAll() {
    let more = true;
    while (more) {
      const next = this.unsent[0];
      next.moment ??= this.state?.allowed[next.action.type] ?? "";
      const fields = { action: next.action, moment: next.moment };
      const reply = await this.#exchange("act", fields, new AbortController());
      if (reply) {
        this.unsent.shift();
        next.acknowledge(reply);
      }
      more = this.unsent.length > 0;
      this.onChange();
      if (!reply) await pause(500);
    }
  }

  /**
   * @param {"state" | "act"} path @param {object} fields @param {AbortController} stop
   * @returns {Promise<Reply<State> | null>} Null if it must be asked again.
   */
  async #exchange(path, fields, stop) {
    const takenBefore = this.#statesTaken;
    const { status, text } = await this.#request(path, fields, stop);
    if (status === INTERRUPTED) return null;
    if (status !== 200 && status !== BAD_REQUEST) {
      this.trouble = troubleOf(status, text);
      return null;
    }
    /** @type {Reply<State>} */
    const reply = JSON.parse(text);
    this.trouble = null;
    this.#sender.claim = false;
    const overtaken = takenBefore !== this.#statesTaken && reply.made < this.#made;
    if (reply.state && !overtaken) {
      this.state = reply.state;
      this.#name = reply.name;
      this.#made = reply.made;
      this.#heardAt = Date.now();
      this.#statesTaken += 1;
    }
    return reply;
  }

  /** @param {keyof typeof PATIENCE} path @param {object} fields @param {AbortController} stop */
  async #request(path, fields, stop) {
    let timedOut = false;
    const timer = setTimeout(() => {
      timedOut = true;
      stop.abort();
    }, PATIENCE[path]);
    const body = JSON.stringify({ ...this.#sender, ...fields });
    try {
      const response = await fetch(path, { method: "POST", body, signal: stop.signal });
      return { status: response.status, text: await response.text() };
    } catch {
      return { status: stop.signal.aborted && !timedOut ? INTERRUPTED : NO_ANSWER, text: "" };
    } finally {
      clearTimeout(timer);
    }
  }
}

/** @param {number} status @param {string} text @returns {Trouble} */
function troubleOf(status, text) {
  if (status === WRONG_LINK) return { lines: TROUBLE.ended };
  if (!text.startsWith('{"refused"')) return { lines: TROUBLE.unreachable };
  return { lines: [JSON.parse(text).refused.text], otherTab: status === OTHER_TAB };
}
