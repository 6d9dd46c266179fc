// The game as this phone sees it: the server's state, and the unsent entries on top of it.
// Every entry that the page makes goes through `record`.

import { POINT, config } from "./config.js";
import { sameEntry } from "./sync/acknowledged.js";
import { forecast } from "./sync/forecast.js";
import * as storage from "./sync/storage.js";
import { Sync } from "./sync/sync.js";

// A word that is longer than any surname would wrap until it had pushed the keys off the screen.
const clipped = (name) => name.replace(/(\S{9})\S{13,}/gu, "$1…");

class Table extends EventTarget {
  state = null;
  view = null;
  isStale = false;
  sync = new Sync(config.id, {
    onState: (state) => this.#adopt(state),
    onChange: () => this.redraw(),
  });
  #recent = new Map();
  #withdrawn = null;

  constructor() {
    super();
    // A page from the offline cache is older than what the phone last heard.
    const remembered = this.recall("state");
    const isNewer = remembered && (!config.state || remembered.version > config.state.version);
    const state = isNewer ? remembered : config.state;
    if (state) this.#adopt(state);
  }

  get outbox() {
    return this.sync.outbox;
  }

  /** The number that the newest entry has, or will have once it is sent. */
  get lastNumber() {
    const last = this.outbox.items.pop();
    return last ? last.after + 1 : this.state.version;
  }

  /** The entry that Undo has just taken out of the outbox, of which the server never hears. */
  get withdrawn() {
    return this.#withdrawn?.after === this.lastNumber ? this.#withdrawn.entry : null;
  }

  get mayWrite() {
    return this.state.role !== "stranger";
  }

  get isReferee() {
    return this.mayWrite && this.state.role !== "table";
  }

  get mayUndo() {
    const { undo } = this.view;
    if (!undo?.unsent) return Boolean(undo) && !undo.is_refused;
    // Once it has been tried, the server may hold it, and then only a referee can take it back.
    const hasLeft = this.outbox.items.some(({ after, tried }) => tried && after + 1 === undo.entry);
    return this.isReferee || !hasLeft || !config.binding?.includes(undo.unsent.type);
  }

  /** The match has not reached this game: an earlier one was reopened, or has decided it. */
  get isHeldByMatch() {
    return this.state.role === "table" && Boolean(this.state.tournament?.is_held);
  }

  name(seat) {
    return this.state.short_names[seat];
  }

  /** Whether its side goes by Us or Them. A state that an earlier release left does not say. */
  isUnnamed(seat) {
    return Boolean(this.state.unnamed_sides?.includes(this.sideOf(seat)));
  }

  claimant(seat) {
    return this.isUnnamed(seat) ? this.state.claimants[seat] : this.name(seat);
  }

  sideOf(seat) {
    return this.state.sides.findIndex((seats) => seats.includes(seat));
  }

  /** `after` is fixed now, so an entry never lands on a game that its scorer has not seen. */
  record(entry, { after = this.lastNumber, ...metadata } = {}) {
    this.#withdrawn = null;
    this.outbox.add(entry, after, metadata);
    this.redraw();
    this.sync.run();
  }

  /** Takes back the last thing done, or with an `entry`, puts that in its place. */
  amend(entry) {
    const { entry: number, unsent, text, changes } = this.view.undo;
    const item = this.outbox.items.find(({ after }) => after + 1 === number);
    if (item && !item.tried) {
      if (entry) this.outbox.put({ ...item, entry });
      else this.#withdraw(item);
      this.redraw();
      return;
    }
    let written = [{ entry: number, with: entry }];
    if (!entry && changes) written = changes;
    else if (!entry && unsent?.changes) written = this.sync.acknowledged.inverseOf(unsent, number);
    this.record(
      { type: "correction", changes: written },
      {
        undo: true,
        amends: item?.id,
        takesBack: entry ? undefined : (text ?? unsent),
        rewinds: written.length === 1 && written[0].entry === number,
      },
    );
  }

  recall(name, fallback) {
    return storage.read(`${name}:${config.id}`, fallback);
  }

  remember(name, value) {
    storage.write(`${name}:${config.id}`, value);
  }

  redraw() {
    if (this.state) this.view = this.#forecast();
    this.dispatchEvent(new Event("change"));
  }

  #withdraw(item) {
    const begun = item.continues && this.outbox.items.find(({ after }) => after + 1 === item.after);
    this.outbox.discard(item);
    if (begun && !begun.tried) this.#withdraw(begun);
    this.#withdrawn = item;
  }

  #forecast() {
    const { items } = this.outbox;
    const { question, merge, acknowledged } = this.sync;
    const isHeldUp = question || merge.draft || acknowledged.lost;
    if (isHeldUp) return forecast(this.state, [], this.#recent);
    if (!this.#follows(items)) {
      return { ...forecast(this.state, [], this.#recent), undo: null, uncertain: true };
    }
    const view = forecast(this.state, items, this.#recent);
    const last = items[items.length - 1];
    const isCorrection = last?.entry.changes && !last.undo;
    return isCorrection ? { ...view, undo: { entry: last.after + 1, unsent: last.entry } } : view;
  }

  /** Whether unsent entries build on the state. The first may be in it, its answer being lost. */
  #follows([first]) {
    const { version } = this.state;
    if (!first || first.after >= version) return true;
    const stored = this.sync.acknowledged.copy.entries[first.after];
    return first.after + 1 === version && sameEntry(stored, first.entry);
  }

  #adopt(state) {
    const [seats, sides] = [state.short_names, state.side_names].map((names) => names.map(clipped));
    this.state = { ...state, short_names: seats, side_names: sides };
    this.#recent.set(state.version, state);
    this.#recent.delete(state.version - config.tricks);
    this.remember("state", state);
    if (this.mayWrite) this.remember("scorer", true);
  }
}

export const table = new Table();

/** Whether an unsent hand looks like the last. Only the server can say, so the table may go on. */
export function mayHaveEnded() {
  const { view, state } = table;
  const { rules } = state;
  const [last] = table.outbox.items.slice(-1);
  const [ended] = view.unsentHands.slice(-1);
  if (!ended || view.tricks.length || !["hand", "trick"].includes(last?.entry.type)) return false;
  if (rules.cappotto === "wins" && ended.isCappotto) return true;
  if (view.time_called) return true;
  if (rules.hands) return view.hand > rules.hands;
  return view.banked.some((count) => count >= view.target * POINT);
}
