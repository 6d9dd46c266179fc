// Forgets old games, so that the phone's storage never fills. One with unsent entries is kept.

import { Outbox } from "./outbox.js";
import * as storage from "./storage.js";

const GAMES_KEPT = 30;

export function forgetOldGames() {
  const opened = (key) => storage.read(key).opened;
  const newestFirst = storage.keysUnder("guide:").sort((a, b) => opened(b) - opened(a));
  for (const id of newestFirst.slice(GAMES_KEPT).map((key) => key.split(":")[1])) {
    if (new Outbox(id).items.length) continue;
    storage
      .keysUnder("")
      .filter((key) => key.endsWith(id))
      .forEach(storage.remove);
  }
}
