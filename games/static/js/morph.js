// Redraws an element in place. What did not change is not touched, so focus, typed text,
// scroll positions and open panels all stay as the reader left them, and a tap that has begun
// is not swallowed.

/** What an element that was built by a script may carry besides its markup. */
export const HANDLERS = ["onclick", "oninput", "onsubmit"];

/** `model` is HTML, or an element whose children are taken. */
export function morph(element, model) {
  const isBuilt = model instanceof Node;
  const parsed = () => Object.assign(document.createElement("template"), { innerHTML: model });
  const focused = document.activeElement;
  morphChildren(element, isBuilt ? model : parsed().content, isBuilt);
  if (focused?.isConnected && focused !== document.activeElement) {
    focused.focus({ preventScroll: true }); // moving an element takes its focus away
  }
}

// Text typed for one table must never slide into another's form, so a form is known by its target.
function identity(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const traits = ["id", "name", "action", "hx-post"].map((name) => node.getAttribute(name));
  return [node.nodeName, ...traits].join(" ");
}

function morphChildren(parent, wanted, isBuilt) {
  const spare = new Map();
  for (const child of parent.childNodes) {
    const key = identity(child);
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(child);
  }

  const children = [...wanted.childNodes].map((model) => {
    const kept = spare.get(identity(model))?.shift();
    return kept ? morphNode(kept, model, isBuilt) : model;
  });

  for (const child of [...spare.values()].flat()) child.remove();
  let place = parent.firstChild;
  for (const child of children) {
    if (child === place) place = place.nextSibling;
    else parent.insertBefore(child, place);
  }
}

function morphNode(node, model, isBuilt) {
  if (node.isEqualNode(model) && !(isBuilt && node instanceof Element)) return node;
  if (node.nodeType !== Node.ELEMENT_NODE) return Object.assign(node, { data: model.data });

  const names = new Set([...node.getAttributeNames(), ...model.getAttributeNames()]);
  names.delete("open"); // the reader's choice
  if (node.type === "text" && !model.hasAttribute("value")) names.delete("value"); // sent back
  for (const name of names) {
    const value = model.getAttribute(name);
    if (value === null) node.removeAttribute(name);
    else if (value !== node.getAttribute(name)) node.setAttribute(name, value);
  }
  if (isBuilt) for (const name of HANDLERS) node[name] = model[name];
  morphChildren(node, model, isBuilt);
  return node;
}
