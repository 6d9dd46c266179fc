// How long ago things were done. Spans can be compared between phones, whose clocks may be wrong.

import { sameEntry } from "./ledger.js";

/** The server's own word for "longer than matters, or not known". */
const UNKNOWN = 24 * 60 * 60;
/** In seconds: enough for two people to key in one hand, and too few to play another. */
const MOMENTS = 20;
const ROUNDING = 1;

export function ageOf({ made }) {
  const seconds = Math.round((Date.now() - made) / 1000);
  return seconds >= 0 ? Math.min(seconds, UNKNOWN) : UNKNOWN;
}

/** Whether the first missed entry and the first unsent one are one thing, entered twice. */
export function areTwins([item, next], { missed, ages }) {
  const age = ageOf(item);
  return (
    sameEntry(item.entry, missed[0]) &&
    Math.max(age, ages[0]) < UNKNOWN &&
    Math.abs(age - ages[0]) <= MOMENTS &&
    // Not if this phone had already gone on to the next thing, nor if the other has had doubts.
    !(next && ageOf(next) > ages[0] + ROUNDING) &&
    !missed.slice(1).some(({ type }) => type === "correction")
  );
}
