// What the oldest supported browsers have, according to MDN's browser-compat data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

// Those that pass the test for `.old-browser` in base.css, and so are not told that they are old.
const OLDEST = { safari_ios: 15, chrome_android: 88 };

/** Whether one of them lacks the feature. With `prefixed`, its -webkit- spelling counts too. */
export function isMissing(feature, { prefixed = false } = {}) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  const has = (oldest) => (way) =>
    version(way.version_added) <= oldest &&
    !(version(way.version_removed) <= oldest) &&
    !way.flags &&
    !way.alternative_name &&
    (!way.prefix || prefixed);
  return Object.entries(OLDEST).some(([name, oldest]) => ![support[name]].flat().some(has(oldest)));
}

const version = (text) => parseFloat(String(text).replace("≤", ""));
