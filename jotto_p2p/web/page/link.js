// All talk with the host, as plain HTTP requests. `server.py` is the other end.

import { ENDED, UNREACHABLE } from "./offline.js";
import { random } from "./word.js";

// In milliseconds. The host holds a request for news for 5 seconds, and answers any other at once.
const PATIENCE = { state: 9000, act: 5000, log: 5000 };
const DOUBT = 2000; // With no answer by then, the page no longer trusts what it last heard.

const NO_ANSWER = 0;
const INTERRUPTED = -1;
const BAD_REQUEST = 400;
const WRONG_LINK = 404;
const OTHER_TAB = 409;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

export class Link {
  /** @type {State | null} */
  state = null;
  /** @type {Trouble | null} */
  trouble = null;
  /** Is called after each change to the two above. */
  onChange = () => {};
  /** Is awaited before the host hears that a state has arrived. Once it has, it may leave. */
  beforeAsking = async () => {};

  #sender = { browser: random(), tab: random(), claim: true };
  #name = ""; // Of the state that we have. Without one, the host answers at once.
  #made = 0; // When the host made it.
  #heardAt = 0; // When it arrived, by this device's clock.
  #statesTaken = 0;
  #poll = new AbortController();

  /** Keep up with the host for as long as the page is open. @param {string} [browser] Its id. */
  async run(browser) {
    if (browser) this.#sender.browser = browser;
    // A request from before a sleep or an outage is most likely dead.
    const askAfresh = () => {
      this.#name = "";
      this.#poll.abort();
    };
    document.addEventListener("visibilitychange", askAfresh);
    window.addEventListener("online", askAfresh);
    for (;;) {
      while (document.hidden || this.trouble?.kind === "otherTab") await pause(250);
      this.#poll = new AbortController();
      const reply = await this.#exchange("state", { since: this.#name }, this.#poll);
      this.onChange();
      if (reply) await this.beforeAsking();
      else if (!this.#poll.signal.aborted) await pause(500);
    }
  }

  /** Take the seat back from another tab. */
  claim() {
    this.#sender.claim = true;
    this.trouble = null;
    this.state = null; // It may be long out of date.
  }

  /** One attempt. Null if it must be made again. @param {Entry} entry */
  act({ action, moment }) {
    return this.#exchange("act", { action, moment }, new AbortController());
  }

  /** In seconds, by the clock that a countdown's end is given in. */
  get hostsTime() {
    return this.#made + (Date.now() - this.#heardAt) / 1000;
  }

  /** The log of this page's game, or "" if it can't be had. */
  async log() {
    const { status, text } = await this.#request("log", {}, new AbortController());
    return status === 200 ? text : "";
  }

  /**
   * @param {"state" | "act"} path @param {{since?: string, [field: string]: unknown}} fields
   * @param {AbortController} stop
   * @returns {Promise<Reply | null>} Null if it must be asked again.
   */
  async #exchange(path, fields, stop) {
    const takenBefore = this.#statesTaken;
    const doubt = fields.since ? 0 : setTimeout(() => this.#doubt(), DOUBT);
    const { status, text } = await this.#request(path, fields, stop);
    clearTimeout(doubt);
    if (status === INTERRUPTED) return null;
    if (status !== 200 && status !== BAD_REQUEST) {
      this.#fail(troubleOf(status, text));
      return null;
    }
    /** @type {Reply} */
    const reply = JSON.parse(text);
    const { state, name = "", made = 0, farewell } = reply;
    this.#sender.claim = false;
    const overtaken = takenBefore !== this.#statesTaken && made < this.#made;
    if (state && !overtaken) {
      this.state = state;
      this.trouble = farewell ? { kind: "left", lines: farewell } : null;
      this.#name = name;
      this.#made = made;
      this.#heardAt = Date.now();
      this.#statesTaken += 1;
    }
    return reply;
  }

  #doubt() {
    if (this.trouble) return;
    this.#fail(UNREACHABLE);
    this.onChange();
  }

  /** That the host has left explains any silence after it. @param {Trouble} trouble */
  #fail(trouble) {
    if (trouble === UNREACHABLE && this.trouble?.kind === "left") return;
    this.trouble = trouble;
    this.#name = "";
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
  if (status === WRONG_LINK) return ENDED;
  if (!text.startsWith('{"refused"')) return UNREACHABLE;
  const kind = status === OTHER_TAB ? "otherTab" : "refused";
  return { kind, lines: [JSON.parse(text).refused.text] };
}
