// Building elements. Text always goes in as text, so nothing that a file is named can become markup.

export const $ = (selector) => document.querySelector(selector);

/** `tag` may carry classes, as in "p.faint". */
export function el(tag, properties, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = document.createElement(name);
  node.classList.add(...classes.filter(Boolean));
  return fill(Object.assign(node, properties), ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(2).filter((child) => child || child === 0));
  return node;
}

export function svg(name, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  return fill(node, ...children);
}

/** One of a row of buttons, of which one is in force. */
export const choice = (label, pressed, onclick, more) =>
  el("button", { ariaPressed: String(pressed), onclick, ...more }, label);
