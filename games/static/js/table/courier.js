// Carries the outbox to the server and the game's state back, one request at a time.
// It stops at the first entry that fails, and leaves a `question` for the table to answer.

import { Unreachable, request } from "./api.js";
import { Ledger, sameEntry } from "./ledger.js";
import { Outbox } from "./outbox.js";

const RETRY_MS = 2000;

export class Courier {
  /** null, or {kind: "conflict" | "refused" | "no_key" | "gone", item, ...the server's answer}. */
  question = null;
  reachable = true;
  #busy = false;
  #again = false;
  #inDoubt = true;
  #snapshot = null;
  #retry;

  constructor(gameId, { onState, onChange }) {
    this.path = `/${gameId}`;
    this.outbox = new Outbox(gameId);
    this.ledger = new Ledger(gameId);
    this.onState = onState;
    this.onChange = onChange;
  }

  /** Takes a state that came unasked. It may be older than an answer already received. */
  hear(state) {
    this.#snapshot = state;
    const isLetBackIn = this.question?.kind === "no_key" && state.role !== "stranger";
    if (isLetBackIn || this.question?.kind === "gone") this.question = null;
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
    if (this.#inDoubt || (state && !this.#isKnown(state))) state = await this.#audit();
    this.#inDoubt = false;
    if (state) this.onState(state);
  }

  #isKnown(state) {
    return state.role === "stranger" || this.ledger.agreesWith(state);
  }

  // Only an answer to a fresh request can show that the server holds less than it did.
  async #audit() {
    const earlier = this.ledger.copy;
    const { status, body: state } = await this.#ask("");
    if (status !== 200) {
      this.question = { kind: status === 404 ? "gone" : "no_key", ...state };
      return null;
    }
    if (!this.#isKnown(state)) {
      const history = await this.#ask("/entries");
      if (history.status === 200) this.ledger.reconcile(earlier, history.body.entries);
    }
    return state;
  }

  async #sendNext() {
    const [item] = this.outbox.items;
    if (!item || this.question || this.ledger.lost) return;
    this.outbox.put({ ...item, tried: true });
    const { id, after, entry } = item;
    const { status, body } = await this.#ask("/entries", { id, after, entry });
    this.#again = true;
    if (status < 300) this.#acknowledge(item, body);
    else if (status === 409) this.#collide(item, body);
    else this.#fail(item, { ...body, kind: failureKind(status, body) });
  }

  #acknowledge(item, state) {
    this.ledger.extend(item, state);
    this.outbox.remove(item);
    this.onState(state);
    this.#inDoubt = !this.#isKnown(state);
    if (this.#snapshot?.version < state.version) this.#snapshot = null;
  }

  #collide(item, { state, missed }) {
    this.#inDoubt = true;
    const isOnlyTime = item.entry.type === "time" && this.outbox.items.length === 1;
    const candidates = isOnlyTime ? missed : missed.slice(0, 1);
    if (candidates.some((entry) => sameEntry(entry, item.entry))) this.outbox.remove(item);
    else this.#fail(item, { kind: "conflict", missed, version: state.version });
  }

  #fail(item, question) {
    const isDecided = question.kind === "conflict" || question.kind === "refused";
    const isNeedless = item.automatic && question.code === "game_over";
    if (isNeedless || (isDecided && this.outbox.undoOf(item))) this.outbox.discard(item);
    else this.question = { ...question, item };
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
