// The entries that the server has not acknowledged, oldest first.
// Each has a storage key of its own, so that two tabs never overwrite each other's.

import * as storage from "./storage.js";

export class Outbox {
  constructor(gameId) {
    this.prefix = `outbox:${gameId}:`;
  }

  /** Each has `id`, `after` (the version it follows), `entry`, and `tried` once it has left. */
  get items() {
    const items = storage.keysUnder(this.prefix).map((key) => storage.read(key));
    return items.filter(Boolean).sort((a, b) => a.after - b.after || a.made - b.made);
  }

  get isFragile() {
    return storage.keysUnder(this.prefix).some(storage.isFragile);
  }

  add(entry, after, marks = {}) {
    this.put({ id: newId(), after, entry, made: Date.now(), ...marks });
  }

  put(item) {
    storage.write(this.prefix + item.id, item);
  }

  remove(item) {
    storage.remove(this.prefix + item.id);
  }

  /** Removes an entry that the server does not hold, with any undo of it, and closes the gap. */
  discard(item) {
    const undo = this.undoOf(item);
    if (undo) this.discard(undo);
    this.remove(item);
    this.shift(item.after, -1);
  }

  undoOf(item) {
    const isUndo = ({ entry }) =>
      entry.changes[0].entry === item.after + 1 && !entry.changes[0].with;
    return this.items.find((other) => other.rewinds && isUndo(other));
  }

  /** Moves every entry from version `from` on, and what corrections say about those entries. */
  shift(from, by) {
    const moved = (number) => (number > from ? number + by : number);
    for (const item of this.items.filter(({ after }) => after >= from)) {
      for (const change of item.entry.changes ?? []) {
        const target = "before" in change ? "before" : "entry";
        change[target] = moved(change[target]);
      }
      this.put({ ...item, after: item.after + by });
    }
  }
}

// crypto.randomUUID is missing on plain http.
function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
