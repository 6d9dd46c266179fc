// The game as this phone sees it: the server's state, and the unsent entries on top of it.
// Every entry that the page makes goes through `record`.

import { Courier } from "./courier.js";
import { forecast } from "./forecast.js";
import { guide } from "./guide.js";
import * as storage from "./storage.js";

class Table extends EventTarget {
  state = null;
  view = null;
  isStale = false;
  courier = new Courier(guide.id, {
    onState: (state) => this.#adopt(state),
    onChange: () => this.redraw(),
  });
  #recent = new Map();

  constructor() {
    super();
    // A page from the offline cache is older than what the phone last heard.
    const remembered = this.recall("state");
    const isNewer = remembered && (!guide.state || remembered.version > guide.state.version);
    const state = isNewer ? remembered : guide.state;
    if (state) this.#adopt(state);
  }

  get outbox() {
    return this.courier.outbox;
  }

  /** The number that the newest entry has, or will have once it is sent. */
  get lastNumber() {
    const last = this.outbox.items.at(-1);
    return last ? last.after + 1 : this.state.version;
  }

  get mayWrite() {
    return this.state.role !== "stranger";
  }

  get isReferee() {
    return this.mayWrite && this.state.role !== "table";
  }

  name(seat) {
    return this.state.short_names[seat];
  }

  sideOf(seat) {
    return this.state.sides.findIndex((seats) => seats.includes(seat));
  }

  /** `after` is fixed now, so an entry never lands on a game that its scorer has not seen. */
  record(entry, { after = this.lastNumber, ...marks } = {}) {
    this.outbox.add(entry, after, marks);
    this.redraw();
    this.courier.run();
  }

  /** Replaces the last standing entry, or strikes it out if `entry` is null. */
  amend(entry) {
    const number = this.view.undo.entry;
    const last = this.outbox.items.at(-1);
    if (last && !last.tried && last.after + 1 === number) {
      if (entry) this.outbox.put({ ...last, entry });
      else this.outbox.remove(last);
      this.redraw();
    } else {
      this.record(
        { type: "correction", changes: [{ entry: number, with: entry }] },
        { rewinds: true },
      );
    }
  }

  recall(name, fallback) {
    return storage.read(`${name}:${guide.id}`, fallback);
  }

  remember(name, value) {
    storage.write(`${name}:${guide.id}`, value);
  }

  redraw() {
    if (this.state) this.view = forecast(this.state, this.outbox.items, this.#recent);
    this.dispatchEvent(new Event("change"));
  }

  #adopt(state) {
    this.state = state;
    this.#recent.set(state.version, state);
    this.#recent.delete(state.version - guide.tricks);
    this.remember("state", state);
    if (this.mayWrite) this.remember("scorer", true);
  }
}

export const table = new Table();
