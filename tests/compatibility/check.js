// Fails if a script or style sheet needs more than the oldest supported browsers have.
// From the top folder: npm install --prefix tests/compatibility && node tests/compatibility/check.js

import assert from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { checkScript } from "./scripts.js";
import { checkStyles } from "./styles.js";

const STATIC = "games/static";
const CHECKS = { ".js": checkScript, ".css": checkStyles };
const TOO_NEW = {
  ".js": ["a.at(-1)", "a.findLast(b)", "structuredClone(a)", "Object.hasOwn(a, b)", "a.requestSubmit()"],
  ".css": ["a:has(b) {}", "a { top: 1dvh }", "a { mask: none }", "a { & b {} }", "a { b {} }"],
};

function problems(kind, source) {
  const found = [];
  CHECKS[kind]?.(source, (node, what) => found.push(`${node.loc.start.line}: ${what}`));
  return found;
}

const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name),
  );

for (const [kind, samples] of Object.entries(TOO_NEW)) {
  for (const sample of samples) assert(problems(kind, sample).length, `not noticed: ${sample}`);
}

for (const file of filesIn(STATIC)) {
  for (const problem of problems(extname(file), readFileSync(file, "utf8"))) {
    console.error(`${file}:${problem} is too new for the oldest supported browsers`);
    process.exitCode = 1;
  }
}
