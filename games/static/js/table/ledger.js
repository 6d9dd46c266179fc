// This phone's copy of the entries that the server acknowledged, against the day it loses them.

import * as storage from "./storage.js";

export class Ledger {
  constructor(gameId) {
    this.key = `ledger:${gameId}`;
    this.lostKey = `lost:${gameId}`;
  }

  /** `entries` in order, and `head`, the hash of the last. */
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

  /** Notes an entry that was just acknowledged, unless the answer hides another phone's too. */
  extend(item, { version, head }) {
    const { entries } = this.copy;
    if (item.after === entries.length && version === item.after + 1) {
      storage.write(this.key, { entries: [...entries, item.entry], head });
    }
  }

  /** Takes the server's history as the truth, and sets aside whatever it lacks of `earlier`. */
  reconcile(earlier, history) {
    const entries = history.map((row) => row.entry);
    const after = earlier.entries.findIndex((entry, index) => !isHeld(entry, entries[index]));
    if (after >= 0) {
      const missing = [...earlier.entries.slice(after), ...(this.lost?.entries ?? [])];
      storage.write(this.lostKey, { after, entries: missing });
    }
    storage.write(this.key, { entries, head: history.at(-1)?.hash ?? null });
    this.#dropRecovered(entries);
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

export function sameEntry(one, other) {
  return canonical(one) === canonical(other);
}

// The server tidies a reason, and erasing a name rewrites it.
function isHeld(entry, stored) {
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
