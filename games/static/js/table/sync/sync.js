// Carries the outbox to the server and the game's state back, one request at a time.
// It stops at the first entry that fails, and leaves a `question` or a `merge` for the table to answer.

import { Acknowledged } from "./acknowledged.js";
import { Unreachable, request } from "./api.js";
import { Merge } from "./merge.js";
import { Outbox, ageOf } from "./outbox.js";
import { Overruled } from "./overruled.js";

const RETRY_MS = 2000;

export class Sync {
  /** null, or {kind: "refused" | "no_key" | "gone", item, ...the server's answer}. */
  question = null;
  reachable = true;
  #busy = false;
  #again = false;
  #inDoubt = true;
  #snapshot = null;
  #version;
  #retry;

  constructor(gameId, { onState, onChange }) {
    this.path = `/${gameId}`;
    this.outbox = new Outbox(gameId);
    this.acknowledged = new Acknowledged(gameId);
    this.merge = new Merge(gameId, this.outbox);
    this.overruled = new Overruled(gameId, this.acknowledged);
    this.onState = onState;
    this.onChange = onChange;
  }

  /** Takes a state that came unasked. It may be older than an answer already received. */
  hear(state) {
    this.#snapshot = state;
    const isLetBackIn = this.question?.kind === "no_key" && state.role !== "stranger";
    // A referee, or the match's other game, may have taken away what stood in the entry's way.
    const mayBeOver = this.question?.kind === "gone" || this.question?.code === "referee_needed";
    if (isLetBackIn || mayBeOver) this.question = null;
    this.run();
  }

  /** Asks the server afresh, for instance once the question is answered. */
  resume() {
    this.question = null;
    this.#inDoubt = true;
    this.run();
  }

  async run() {
    this.#again = true;
    if (this.#busy) return;
    this.#busy = true;
    clearTimeout(this.#retry);
    try {
      while (this.#again) {
        this.#again = false;
        await this.#catchUp();
        await this.#sendNext();
        this.onChange();
      }
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      this.reachable = false;
      this.#inDoubt = true;
      this.#retry = setTimeout(() => this.run(), RETRY_MS);
    } finally {
      this.#busy = false;
      this.onChange();
    }
  }

  async #catchUp() {
    let state = this.#snapshot;
    this.#snapshot = null;
    if (state) this.acknowledged.extend(state);
    if (this.#inDoubt || (state && !this.#isKnown(state))) state = await this.#audit();
    this.#inDoubt = false;
    if (state) this.#adopt(state);
  }

  #adopt(state) {
    this.#version = state.version;
    this.onState(state);
  }

  #isKnown(state) {
    return state.role === "stranger" || this.acknowledged.agreesWith(state);
  }

  // Only an answer to a fresh request can show that the server holds less than it did.
  async #audit() {
    const earlier = this.acknowledged.copy;
    const { status, body: state } = await this.#ask("");
    if (status !== 200) {
      this.question = { kind: status === 404 ? "gone" : "no_key", ...state };
      return null;
    }
    if (!this.#isKnown(state)) {
      const history = await this.#ask("/entries");
      if (history.status === 200) this.acknowledged.reconcile(earlier, history.body.entries);
      if (this.acknowledged.lost) this.overruled.forgetAfter(this.acknowledged.lost.after);
    }
    return state;
  }

  async #sendNext() {
    const [item] = this.outbox.items;
    if (!item || this.question || this.acknowledged.lost) return;
    const { draft } = this.merge;
    if (draft) return draft.id ? this.#sendMerge() : this.#previewMerge(item);
    this.outbox.put({ ...item, tried: true });
    const { id, after, entry, undo, continues } = item;
    const sent = { id, after, entry, undo, continues, age: ageOf(item) };
    const { status, body } = await this.#ask("/entries", sent);
    this.#again = true;
    if (status === 409) return this.#collide(item, body);
    if (status >= 300) return this.#fail(item, status, body);
    this.overruled.own(item.after + 1, item.entry);
    this.outbox.remove(item);
    this.#answered(body);
  }

  #answered(state) {
    this.acknowledged.extend(state);
    this.#adopt(state);
    this.#inDoubt = !this.#isKnown(state);
    if (this.#snapshot?.version < state.version) this.#snapshot = null;
  }

  #collide(item, conflict) {
    this.#answered(conflict.state);
    const { items } = this.outbox;
    if (items[0]?.id !== item.id || this.merge.draft) return; // another tab has seen to it
    const isOnlyTime = item.entry.type === "time" && items.length === 1;
    if (this.outbox.isUndone(item)) this.outbox.discard(item);
    else if (isOnlyTime && conflict.state.offers.time_called) this.outbox.remove(item);
    else this.merge.begin();
  }

  async #previewMerge(item) {
    const { version, result } = this.merge.draft;
    if (result && version === this.#version) return;
    const asked = this.merge.request;
    const { status, body } = await this.#ask("/merge/preview", asked);
    this.#again = true;
    // They follow entries that the server has lost, and of which this phone has no copy.
    if (status === 409) return this.outbox.shift(item.after, body.state.version - item.after);
    if (status !== 200) return this.#fail(item, status, body);
    this.merge.hear(asked, body);
    this.#inDoubt = body.version !== this.#version;
  }

  async #sendMerge() {
    const { items, request } = this.merge;
    const { status, body } = await this.#ask("/merge", request);
    this.#again = this.#inDoubt = true;
    if (status < 300) {
      for (const { number, entry } of body.added) this.overruled.own(number, entry);
      for (const item of items) this.outbox.remove(item);
      this.merge.forget();
      this.#answered(body.state);
      return;
    }
    // Without a key it cannot be told whether an earlier try arrived, so the choice must stay.
    const kind = failureKind(status, body);
    if (kind === "refused") this.merge.reopen();
    else this.question = { ...body, kind, item: items[0] };
  }

  #fail(item, status, body) {
    const question = { ...body, kind: failureKind(status, body), item };
    const isNeedless = item.automatic && question.code === "game_over";
    const isUndone = question.kind === "refused" && this.outbox.isUndone(item);
    if (isNeedless || isUndone) this.outbox.discard(item);
    else this.question = question;
  }

  async #ask(path, payload) {
    const answer = await request(this.path + path, payload);
    this.reachable = true;
    return answer;
  }
}

function failureKind(status, { code }) {
  if (status === 404) return "gone";
  const lacksKey = (status === 401 || status === 403) && code !== "referee_needed";
  return lacksKey ? "no_key" : "refused";
}
