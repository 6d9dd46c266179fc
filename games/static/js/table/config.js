// What the server put in the page: the game's addresses, and numbers and names that never change.

import * as storage from "./sync/storage.js";

const given = JSON.parse(document.getElementById("config").textContent);

// For a game that it has lost, the server gives only the id. Phones hold the rest as "guide".
export const config = { ...storage.read(`guide:${given.id}`), ...given };

/** Whether this game, by its house rules, has entries of that type. */
export const hasEntry = (type) => config.entries.includes(type);

export const POINT = 3;
export const suitOf = (card) => card[1];
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const range = (length) => Array.from({ length }, (_, index) => index);
