// What this phone wrote in each line of the game, so that it can say when another changes it.

import { isHeld, linesOf, linesWritten } from "./acknowledged.js";
import * as storage from "./storage.js";

export class Overruled {
  constructor(gameId, acknowledged) {
    this.key = `own:${gameId}`;
    this.acknowledged = acknowledged;
  }

  /** This phone's lines that read otherwise on the server, each with `was` and `now`. */
  get lines() {
    const { entries, moves = {} } = this.acknowledged.copy;
    const standing = linesOf(entries);
    const own = this.#own;
    return Object.entries(own).flatMap(([number, { was, since }]) => {
      let line = number;
      // A merge moves a line by striking it out and writing it again.
      while (was && !standing[line] && moves[line]) {
        line = moves[line];
        if (own[line]) return [];
      }
      const now = standing[line];
      return since > entries.length || isHeld(was, now) ? [] : [{ number, was, now }];
    });
  }

  dismiss() {
    const seen = this.lines.map(({ number }) => number);
    this.#keep(([number]) => !seen.includes(number));
  }

  /** Notes that the server holds this phone's entry under that number. */
  own(since, entry) {
    const written = linesWritten(since, entry).map(([number, was]) => [number, { was, since }]);
    storage.write(this.key, { ...this.#own, ...Object.fromEntries(written) });
  }

  /** For a server that has lost its later entries, and will give their numbers to others. */
  forgetAfter(version) {
    this.#keep(([, { since }]) => since <= version);
  }

  get #own() {
    return storage.read(this.key, {});
  }

  #keep(isKept) {
    storage.write(this.key, Object.fromEntries(Object.entries(this.#own).filter(isKept)));
  }
}
