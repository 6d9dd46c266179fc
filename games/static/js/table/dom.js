// Builds elements, and brings the page up to date with them. Text is only ever a text node.

const HANDLERS = ["onclick", "oninput", "onsubmit"];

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
  element.append(...nodes(content));
  return element;
}

export function button(classes, onclick, ...content) {
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  return h(`button${classes}`, { type: "button", onclick, ...attributes }, content);
}

export const icon = (name) => h(`span.icon.${name}`);

/** Changes elements in place: replacing one would swallow a tap that has begun on it. */
export function patch(parent, content) {
  const wanted = nodes([content]);
  const present = [...parent.childNodes];
  wanted.forEach((node, index) => {
    const old = present[index];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (node.nodeType === Node.TEXT_NODE) patchText(old, node);
    else patchElement(old, node);
  });
  for (const surplus of present.slice(wanted.length)) surplus.remove();
}

function patchText(old, node) {
  if (old.data !== node.data) old.data = node.data;
}

function patchElement(old, node) {
  for (const name of old.getAttributeNames()) {
    if (!node.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of HANDLERS) old[name] = node[name];
  if (old.nodeName === "INPUT" && old.value !== node.value) old.value = node.value;
  patch(old, [...node.childNodes]);
}

function nodes(content) {
  const kept = content
    .flat(Infinity)
    .filter((item) => item !== false && item !== null && item !== undefined);
  return kept.map((item) => (item instanceof Node ? item : document.createTextNode(item)));
}
