// This phone's memory: JSON values in localStorage, or in the page if the browser refuses them.

const PREFIX = "arbitro:";
const unstored = new Map();

export function read(key, fallback = null) {
  if (unstored.has(key)) return unstored.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function write(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

export function remove(key) {
  unstored.delete(key);
  if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
}

export function keysUnder(prefix) {
  const keys = new Set([...storedKeys(), ...unstored.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** Whether closing the page would lose this value. */
export function isFragile(key) {
  return unstored.has(key);
}

function storedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
