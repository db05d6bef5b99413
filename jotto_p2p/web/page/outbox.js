// The one queue for all that the player does: moves, marks, notes and chat.
//
// An action never changes once it is in, since it may already have arrived. It is stored until the
// host acknowledges it, so a reload or another tab sends it. The host takes a second copy as none.

import { pause } from "./link.js";
import { forget, keep, recallAll } from "./store.js";

const LATE = 300; // After these milliseconds, an entry is shown as waiting.
const PREFIX = `unsent ${document.baseURI} `; // Each link has its own.

/** If this fails, the entry is still sent. @param {Entry} entry */
function store(entry) {
  keep(PREFIX + entry.serial, JSON.stringify(entry), "relaxed").catch(() => {});
}

/** @param {Entry} entry @param {boolean} isHeld */
function setHeld(entry, isHeld) {
  if (Boolean(entry.isHeld) !== isHeld) store(Object.assign(entry, { isHeld }));
}

export class Outbox {
  /** @type {Entry[]} The earliest first. */
  entries = [];
  /** Is called after each change but an acknowledgement. */
  onChange = () => {};
  /** @type {(entry: Entry, reply: Reply) => void} */
  onAcknowledged = () => {};

  #link;
  #otherTabs = new BroadcastChannel(PREFIX);
  /** @type {Set<number>} The serials of the entries that have only just been made. */
  #fresh = new Set();
  #latestSerial = 0;
  #isSending = false;

  /** @param {import("./link.js").Link} link */
  constructor(link) {
    this.#link = link;
    this.#otherTabs.onmessage = ({ data: { added, removed } }) => {
      if (added) this.#insert(added);
      else this.#remove(removed);
      this.onChange();
    };
  }

  /** Take up what an earlier page left unsent. Nothing is sent until the link runs. */
  async load() {
    for (const stored of await recallAll(PREFIX)) this.#insert(JSON.parse(stored));
  }

  /**
   * @param {(serial: number) => Action} make
   * @param {string} moment When it is meant for.
   * @param {number} taken The highest serial that the host is known to have taken.
   */
  add(make, moment, taken = 0) {
    // The time keeps serials rising from one tab or reload to the next.
    const serial = Math.max(Date.now(), this.#latestSerial + 1, taken + 1);
    const entry = { serial, action: make(serial), moment };
    this.#fresh.add(serial);
    this.#insert(entry);
    store(entry);
    this.#otherTabs.postMessage({ added: entry });
    setTimeout(() => {
      this.#fresh.delete(serial);
      if (this.entries.includes(entry)) this.onChange();
    }, LATE);
  }

  /** The entries that are taking longer than they should. */
  get late() {
    return this.entries.filter(({ serial }) => !this.#fresh.has(serial));
  }

  /** @param {Entry} entry */
  #insert(entry) {
    this.#remove(entry.serial);
    this.entries = [...this.entries, entry].sort((a, b) => a.serial - b.serial);
    this.#latestSerial = Math.max(this.#latestSerial, entry.serial);
    this.#sendAll();
  }

  /** @param {number} serial */
  #remove(serial) {
    this.entries = this.entries.filter((entry) => entry.serial !== serial);
  }

  async #sendAll() {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.entries.length) {
      const entry = this.#next();
      const reply = entry && (await this.#link.act(entry));
      if (!entry) {
        await pause(100);
      } else if (reply) {
        this.#remove(entry.serial);
        this.onAcknowledged(entry, reply);
        this.#forgetSoon(entry.serial);
      } else {
        setHeld(entry, false); // It may have arrived.
        this.onChange();
        await pause(500);
      }
    }
    this.#isSending = false;
  }

  /** While a room is paused a guess waits here, and holds up nothing else. */
  #next() {
    const { state, trouble } = this.#link;
    if (!state || trouble?.kind === "otherTab") return undefined;
    if (!state.paused) return this.entries[0];
    for (const entry of this.entries) {
      if (entry.moment === state.allowed.guess && !trouble) setHeld(entry, true);
    }
    return this.entries.find(({ action }) => action.type !== "guess");
  }

  /** After the reply has been drawn, since a second copy would do no harm. @param {number} serial */
  #forgetSoon(serial) {
    this.#otherTabs.postMessage({ removed: serial });
    setTimeout(() => forget(PREFIX + serial).catch(() => {}), 50);
  }
}
