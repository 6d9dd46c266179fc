// The entries that the server has not acknowledged, oldest first.
// Each has a storage key of its own, so that two tabs never overwrite each other's.

import * as storage from "./storage.js";

/** The server's own word for "longer than matters, or not known". */
const LONGEST_WAIT = 24 * 60 * 60;

export class Outbox {
  constructor(gameId) {
    this.prefix = `outbox:${gameId}:`;
  }

  /**
   * Each has `id`, `after` (the version it follows), `entry`, the time it was `made`, and `tried`
   * once it has left. An undo has `takesBack`, words or an entry, and `amends` an unsent one's id.
   * One that `continues` was made in one step with the one before it.
   */
  get items() {
    const items = storage.keysUnder(this.prefix).map((key) => storage.read(key));
    return items.filter(Boolean).sort((a, b) => a.after - b.after || a.made - b.made);
  }

  get isFragile() {
    return storage.keysUnder(this.prefix).some(storage.isFragile);
  }

  add(entry, after, metadata = {}) {
    this.put({ id: newId(), after, entry, made: Date.now(), ...metadata });
  }

  put(item) {
    storage.write(this.prefix + item.id, item);
  }

  remove(item) {
    storage.remove(this.prefix + item.id);
  }

  /** Removes an entry that the server does not hold, with what amends it, and closes the gap. */
  discard(item) {
    for (const each of [item, ...this.#amendmentsOf(item)].reverse()) {
      this.remove(each);
      this.shift(each.after, -1);
    }
  }

  isUndone(item) {
    return this.#amendmentsOf(item).some(({ takesBack }) => takesBack);
  }

  #amendmentsOf(item) {
    return this.items.filter(({ amends }) => amends === item.id);
  }

  /** Moves every entry from version `from` on, and what corrections say about those entries. */
  shift(from, by) {
    for (const item of this.items.filter(({ after }) => after >= from)) {
      renumber(item.entry, from, by);
      this.put({ ...item, after: item.after + by });
    }
  }
}

/** Changes a correction in place, for lines after version `from` that have moved. */
export function renumber({ changes = [] }, from, by) {
  for (const change of changes) {
    const target = "before" in change ? "before" : "entry";
    if (change[target] > from) change[target] += by;
  }
}

/** In seconds: a span can be compared between phones, whose clocks may be wrong. */
export function ageOf({ made }) {
  const seconds = Math.round((Date.now() - made) / 1000);
  return seconds >= 0 ? Math.min(seconds, LONGEST_WAIT) : LONGEST_WAIT;
}

// crypto.randomUUID is missing on plain http.
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
