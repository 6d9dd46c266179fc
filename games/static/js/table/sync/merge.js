// The table's choice between this phone's unsent entries and those that it missed.
// It is kept in storage, so it outlasts a reload and is the same in every tab.

import { sameEntry } from "./acknowledged.js";
import { ageOf, newId } from "./outbox.js";
import * as storage from "./storage.js";

export class Merge {
  constructor(gameId, outbox) {
    this.key = `merge:${gameId}`;
    this.outbox = outbox;
  }

  /**
   * null, or the `items` in question by id; the server's `lines` at `version`, in the table's
   * order and each `ticked` or not, or null until the table says; the `result` of that; and an
   * `id` once it is accepted. Where each list is the same one entry, it `isPair`: both are ticked,
   * only so that the result tells whether they can both stand.
   */
  get draft() {
    const draft = storage.read(this.key);
    const unsent = this.outbox.items.map(({ id }) => id);
    return draft?.items.every((id) => unsent.includes(id)) ? draft : null;
  }

  get items() {
    const ids = this.draft?.items ?? [];
    return this.outbox.items.filter(({ id }) => ids.includes(id));
  }

  get isUndecided() {
    return this.draft.lines.some(({ ticked }) => ticked === null);
  }

  /** What to ask the server, for a preview or in earnest. */
  get request() {
    const { id, version, lines } = this.draft;
    const items = this.items;
    return {
      id,
      after: items[0].after,
      unsent: items.map((item) => ({ entry: item.entry, age: ageOf(item) })),
      version,
      order: lines && tickedKeys(lines),
    };
  }

  /** Takes the entries that follow one another. Any other was made on another view of the game. */
  begin() {
    const { items } = this.outbox;
    const end = items.findIndex(({ after }, index) => after !== items[0].after + index);
    const run = end < 0 ? items : items.slice(0, end);
    storage.write(this.key, { items: run.map(({ id }) => id) });
  }

  /** Takes the server's preview of `asked`, unless the table has chosen otherwise meanwhile. */
  hear(asked, { version, lines, state, refusal }) {
    const draft = this.draft;
    if (!draft || draft.id) return;
    if (version !== draft.version) {
      const hasMoved = Boolean(draft.lines);
      const isPair = !hasMoved && lines.length === 2 && areCopies(...lines);
      const both = isPair && lines.map((line) => ({ ...line, ticked: true }));
      const shown = both || arranged(lines, draft.isPair ? [] : draft.lines);
      this.#change({ version, lines: shown, isPair, hasMoved, result: null });
    } else if (String(asked.order) === String(tickedKeys(draft.lines))) {
      this.#change({ result: refusal ? { refusal } : state && { state } });
    }
  }

  /** Ticks just the lines that pass the test, and those that are not the table's to leave out. */
  tick(isWanted) {
    const ticked = (line) => ({ ...line, ticked: line.locked || isWanted(line) });
    this.#choose(this.draft.lines.map(ticked));
  }

  /** Ticking a line leaves out one copy of it that the table has not yet spoken of. */
  decide(key, isWanted) {
    const { lines } = this.draft;
    const line = lines.find((each) => each.key === key);
    const copy = isWanted && lines.find((each) => each.ticked === null && areCopies(each, line));
    this.tick((each) => (each.key === key ? isWanted : each.key !== copy?.key && each.ticked));
  }

  /** One place earlier if `by` is -1, or later if it is 1. */
  move(key, by) {
    const lines = [...this.draft.lines];
    const from = lines.findIndex((line) => line.key === key);
    if (!lines[from]?.movable || !lines[from + by]?.movable) return;
    lines.splice(from + by, 0, ...lines.splice(from, 1));
    this.#choose(lines);
  }

  /** Settles a pair. */
  answer(isTwice) {
    if (this.draft.id) return;
    const lines = this.draft.lines.map((line) => ({ ...line, ticked: line.stored || isTwice }));
    this.#change({ lines, id: newId() });
  }

  accept() {
    const { id, result } = this.draft;
    if (!id && result?.state && !this.isUndecided) this.#change({ id: newId() });
  }

  /** The server stored none of it, so the table must look again. */
  reopen() {
    if (this.draft) this.#change({ id: undefined, result: null });
  }

  forget() {
    storage.remove(this.key);
  }

  #choose(lines) {
    if (!this.draft.id) this.#change({ lines, isPair: false, result: null });
  }

  #change(fields) {
    storage.write(this.key, { ...this.draft, ...fields });
  }
}

const tickedKeys = (lines) => lines.filter(({ ticked }) => ticked).map(({ key }) => key);

const isAdded = ({ movable, inserted }) => movable || inserted;
const areRivals = (one, other) => one.stored !== other.stored && isAdded(one) && isAdded(other);

export const areCopies = (one, other) => areRivals(one, other) && sameEntry(one.entry, other.entry);

// The same play, or the same declaration, can be entered in several ways.
const SUBJECTS = { trick: "hand", laydown: "hand", declared: "declaration" };
const RULED = { assign: "hand", forfeit_hand: "hand", redeal: "redeal" };
const subjectOf = ({ entry: { type, action } }) => RULED[action] ?? SUBJECTS[type] ?? type;

/** Unequal entries may be one hand miscounted, and equal ones two hands: only the table knows. */
const isInDoubt = (line, lines) =>
  !line.by_referee &&
  lines.some((other) => areRivals(line, other) && subjectOf(line) === subjectOf(other));

/** What was shown before keeps its place and its tick. The rest follows, oldest first. */
function arranged(lines, shown = []) {
  const isSame = (one, other) => one.key === other.key && one.text === other.text;
  const known = shown.flatMap((old) =>
    lines.filter((line) => isSame(line, old)).map((line) => ({ ...line, ticked: old.ticked })),
  );
  const fresh = lines
    .filter((line) => !shown.some((old) => isSame(line, old)))
    .map((line) => ({
      ...line,
      ticked: isInDoubt(line, lines) ? null : true,
      isNew: shown.length > 0,
    }));
  const all = [...known, ...fresh];
  const movable = (list) => list.filter((line) => line.movable);
  const order = inStoredOrder([...movable(known), ...interleaved(movable(fresh))], lines, fresh);
  return [...all.filter((line) => !line.movable), ...order];
}

/**
 * Each list keeps its own order. A trick that is in both stands beside its twin, so that the hand
 * is the same whichever of the two the table leaves out.
 */
function interleaved(lines) {
  const stored = lines.filter((line) => line.stored);
  const unsent = lines.filter((line) => !line.stored);
  const order = [];
  while (stored.length && unsent.length) {
    const [older, newer] = stored[0].age >= unsent[0].age ? [stored, unsent] : [unsent, stored];
    const line = older.shift();
    const twin = newer.findIndex(({ entry }) => isSameTrick(entry, line.entry));
    const upToTwin = newer.splice(0, twin + 1);
    order.push(...upToTwin.slice(0, -1), line, ...upToTwin.slice(-1));
  }
  return [...order, ...stored, ...unsent];
}

// One phone may have noted a signal that the other did not.
const isSameTrick = (one, other) =>
  one.type === "trick" && other.type === "trick" && String(one.cards) === String(other.cards);

/** A fresh line that was inserted or corrected goes before the stored line that follows it. */
function inStoredOrder(order, lines, fresh) {
  const stored = lines.filter((line) => line.stored && line.movable).map(({ key }) => key);
  const place = (key) => order.findIndex((line) => line.key === key);
  for (const { key } of fresh.filter((line) => stored.includes(line.key)).reverse()) {
    const following = place(stored[stored.indexOf(key) + 1]);
    if (following >= 0 && following < place(key))
      order.splice(following, 0, ...order.splice(place(key), 1));
  }
  return order;
}
