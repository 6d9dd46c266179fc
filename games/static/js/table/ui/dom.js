// Builds elements. Text is only ever a text node.

import { HANDLERS } from "../../morph.js";

/** h("p.notice.info", {role: "status"}, "text", child, [children]); the attributes are optional. */
export function h(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    if (HANDLERS.includes(name)) element[name] = value;
    else if (name === "class") element.classList.add(...value.split(" ").filter(Boolean));
    else if (typeof value === "boolean" && !name.startsWith("aria-"))
      element.toggleAttribute(name, value);
    else element.setAttribute(name, value);
  }
  element.append(...content.flat(Infinity).filter((item) => (item ?? false) !== false));
  return element;
}

export function button(classes, onclick, ...content) {
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  return h(`button${classes}`, { type: "button", onclick, ...attributes }, content);
}

export const icon = (name) => h(`span.icon.${name}`);
