// Finds what the oldest browsers lack in a style sheet, unless they are given something instead:
// the same property just before, its -webkit- spelling, or a rule outside `@supports`.

import { generate, parse, walk } from "css-tree";
import { data, isMissing } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

// Without these a page is a little plainer, and nothing is hidden.
const POLISH = /^(accent-color|container-type|cursor|forced-color-adjust|overscroll-behavior.*|text-wrap)$/;
// Their rule is dropped, and the browser's own look stays. In a list they would take others along.
const HAS_A_DEFAULT = ["backdrop", "file-selector-button", "focus-visible"];
const GUARDS = ["supports", "container"]; // an old browser skips the whole block
const NEW_UNITS = /^([dsl]v(h|w|i|b|min|max)|cq\w+|r?lh)$/;

export function checkStyles(source, report) {
  const tree = parse(source, { positions: true, parseCustomProperty: true });
  walk(tree, function (node) {
    if (node.type === "Atrule" && GUARDS.includes(node.name)) return walk.skip;
    if (node.type === "Atrule" && isMissing(atRules[node.name])) report(node, `@${node.name}`);
    if (node.type === "FeatureRange") report(node, "a range in a media query");
    if (node.type === "Rule" && this.rule) report(node, "nesting");
    if (node.type === "Raw" && this.rule && !this.declaration) report(node, "nesting");
    if (node.type.startsWith("Pseudo") && isMissing(selectors[node.name])) {
      const isAlone = this.rule.prelude.children.size === 1;
      if (!(isAlone && HAS_A_DEFAULT.includes(node.name))) report(node, `:${node.name}`);
    }
    if (node.type === "Declaration" && this.block) checkDeclaration(node, this.block, report);
  });
}

function checkDeclaration(declaration, block, report) {
  const { property, value } = declaration;
  if (POLISH.test(property)) return;
  const all = block.children.toArray();
  const earlier = all.slice(0, all.indexOf(declaration)).map((other) => other.property);
  const prefixed = earlier.includes(`-webkit-${property}`);
  // The data counts SVG's older `mask` as support for the shorthand.
  const feature = properties[property === "mask" ? "mask-image" : property];
  if (isMissing(feature, { prefixed })) return report(declaration, property);
  // A value with var() is accepted unread, so it overrules the earlier one even where it fails.
  if (prefixed || (earlier.includes(property) && !generate(value).includes("var("))) return;
  walk(value, (node) => {
    const isNew =
      (node.type === "Dimension" && NEW_UNITS.test(node.unit)) ||
      (node.type === "Function" && isMissing(types[node.name] ?? types.color[node.name])) ||
      (node.type === "Identifier" && isMissing(properties[property]?.[node.name]));
    if (isNew) report(node, `${property}: ${generate(node)}`);
  });
}
