// This phone's copy of the entries that the server acknowledged, against the day it loses them.

import * as storage from "./storage.js";

export class Acknowledged {
  constructor(gameId) {
    this.key = `ledger:${gameId}`; // phones hold it under this name
    this.lostKey = `lost:${gameId}`;
  }

  /** `entries` in order; `head`, the hash of the last; and where merges have put lines, `moves`. */
  get copy() {
    return storage.read(this.key, { entries: [], head: null });
  }

  /** What the server once held and no longer does: `entries`, which followed version `after`. */
  get lost() {
    return storage.read(this.lostKey);
  }

  agreesWith({ version, head }) {
    const copy = this.copy;
    return version === copy.entries.length && (version === 0 || head === copy.head);
  }

  /** Adds a state's last entry, if that is the very next one of this copy. */
  extend({ version, head, last }) {
    const { copy } = this;
    const isNext = version === copy.entries.length + 1;
    if (!last || !isNext || (version > 1 && last.follows !== copy.head)) return;
    const entries = [...copy.entries, last.entry];
    storage.write(this.key, { ...copy, entries, head });
    this.#dropRecovered(entries);
  }

  /** Takes the server's history as the truth, and sets aside whatever it lacks of `earlier`. */
  reconcile(earlier, history) {
    const entries = history.map((row) => row.entry);
    const after = earlier.entries.findIndex((entry, index) => !isHeld(entry, entries[index]));
    if (after >= 0) {
      const missing = [...earlier.entries.slice(after), ...(this.lost?.entries ?? [])];
      storage.write(this.lostKey, { after, entries: missing });
    }
    const moved = history.filter((row) => row.moved_from);
    storage.write(this.key, {
      entries,
      head: history[history.length - 1]?.hash ?? null,
      moves: Object.fromEntries(moved.map((row) => [row.moved_from, row.number])),
    });
    this.#dropRecovered(entries);
  }

  /** The changes that would take back a correction that has this number. */
  inverseOf({ changes }, number) {
    const standing = linesOf(this.copy.entries.slice(0, number - 1));
    return changes.map(({ entry = number }) => ({ entry, with: standing[entry] ?? null }));
  }

  forgetLost() {
    storage.remove(this.lostKey);
  }

  // The table's other phone may have sent them again first.
  #dropRecovered(entries) {
    const lost = this.lost;
    if (!lost) return;
    const held = lost.entries.findIndex(
      (entry, index) => !isHeld(entry, entries[lost.after + index]),
    );
    if (held < 0) this.forgetLost();
    else
      storage.write(this.lostKey, { after: lost.after + held, entries: lost.entries.slice(held) });
  }
}

/** Each line that the entry with this number writes: its number, and what it then reads. */
export function linesWritten(number, entry) {
  const changes = entry.changes ?? [{ with: entry }];
  return changes.map((change) => [change.entry ?? number, change.with]);
}

/** What stands under each number after these entries; null if it is struck out. */
export function linesOf(entries) {
  return Object.fromEntries(entries.flatMap((entry, index) => linesWritten(index + 1, entry)));
}

export function sameEntry(one, other) {
  return canonical(one) === canonical(other);
}

// The server tidies a reason, and erasing a name rewrites it.
export function isHeld(entry, stored) {
  return canonical(entry, "reason") === canonical(stored, "reason");
}

function canonical(entry, ignored) {
  const isObject = (value) => value?.constructor === Object;
  const sorted = (value) =>
    Object.fromEntries(
      Object.keys(value)
        .filter((key) => key !== ignored)
        .sort()
        .map((key) => [key, value[key]]),
    );
  return JSON.stringify(entry, (_key, value) => (isObject(value) ? sorted(value) : value));
}
