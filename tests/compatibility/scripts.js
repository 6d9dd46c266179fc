// Finds what the oldest browsers lack in a script. Types are unknown, so members go by name.

import { parse } from "acorn";
import { ancestor, full } from "acorn-walk";
import { data, isMissing } from "./support.js";

const { api, javascript } = data;
const { builtins } = javascript;

// Members that are newer than what they belong to. A wholly new class is caught by its own name.
const owners = Object.values({ ...api, ...builtins }).filter((owner) => !isMissing(owner));
const isNewMember = (name) => {
  const members = owners.filter((owner) => Object.hasOwn(owner, name)).map((owner) => owner[name]);
  return members.length > 0 && members.every((member) => isMissing(member));
};
const DIALOG = ["showModal"]; // js/dialog.js supplies it
const OUR_CONSTANT = /^[A-Z_]+$/;
const NEWER_PATTERNS = /\(\?<[=!]/; // lookbehind

export function checkScript(source, report) {
  const tree = parse(source, { ecmaVersion: 2022, sourceType: "module", locations: true });
  const own = namesDefinedIn(tree);
  const isNewGlobal = (name) => !own.has(name) && isMissing(api[name] ?? builtins[name] ?? api.Window[name]);

  ancestor(tree, {
    Identifier(node) {
      if (isNewGlobal(node.name)) report(node, node.name);
    },
    MemberExpression(node, _state, ancestors) {
      const parent = ancestors[ancestors.length - 2];
      if (node.computed || (parent.optional && (parent.object ?? parent.callee) === node)) return;
      const { name } = node.property;
      const owner = node.object.name;
      const known = builtins[owner]?.[name] ?? api[owner]?.[`${name}_static`];
      // Reading a missing member throws nothing, and our own data has fields such as `at`.
      const isCalled = parent.callee === node && !OUR_CONSTANT.test(owner);
      const isNew = known ? isMissing(known) : isCalled && isNewMember(name);
      if (isNew && !DIALOG.includes(name)) report(node, `.${name}`);
    },
    Literal(node) {
      const { pattern = "", flags = "" } = node.regex ?? {};
      if (NEWER_PATTERNS.test(pattern) || flags.includes("d")) report(node, node.raw);
      if (typeof node.value === "string" && node.value.includes(":has(")) report(node, ":has");
    },
    StaticBlock: (node) => report(node, "a static block"),
    AwaitExpression(node, _state, ancestors) {
      if (!ancestors.some(({ async }) => async)) report(node, "await outside a function");
    },
  });
}

function namesDefinedIn(tree) {
  const names = new Set();
  full(tree, (node) => {
    const parts = [...(node.properties ?? []), ...(node.specifiers ?? []), node];
    const patterns = node.params ?? (node.type === "ArrayPattern" ? node.elements : []);
    for (const part of parts) names.add((part.local ?? part.key ?? part.id)?.name);
    for (const pattern of patterns) names.add((pattern?.left ?? pattern)?.name);
  });
  return names;
}
