/** @type {WeakMap<Element, string[]>} */
const drawnFrom = new WeakMap();

/** @param {string} id */
export const $ = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * Make an element from a name such as "p.quiet". Strings become text, never markup.
 * @param {string} name @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function el(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = Object.assign(document.createElement(tag), { className: classes.join(" ") });
  for (const key in attributes) element.setAttribute(key, attributes[key]);
  element.append(...children);
  return element;
}

/** @param {string[]} lines */
export const paragraphs = (lines) => lines.filter(Boolean).map((line) => el("p", {}, line));

/**
 * Give an element these children by changing only what differs, so that focus and scrolling stay,
 * and nothing is animated or read aloud twice.
 * @param {Element} parent @param {(Node | string)[]} children
 */
export function show(parent, ...children) {
  children.forEach((child, at) => {
    const fresh = typeof child === "string" ? new Text(child) : child;
    const old = parent.childNodes[at];
    if (!old) return parent.append(fresh);
    if (old === fresh || old.isEqualNode(fresh)) return;
    if (!(old instanceof Element && fresh instanceof Element) || old.tagName !== fresh.tagName) {
      return old.replaceWith(fresh);
    }
    for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
      const value = fresh.getAttribute(name);
      if (value === null) old.removeAttribute(name);
      else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
    }
    show(old, ...fresh.childNodes);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * As `show`, with a child for each item. Only those whose item has changed are made again.
 * @template Item
 * @param {HTMLElement} parent @param {Item[]} items @param {(item: Item) => Element} make
 */
export function showEach(parent, items, make) {
  const [before, now] = [drawnFrom.get(parent), items.map((item) => JSON.stringify(item))];
  drawnFrom.set(parent, now);
  const same = (/** @type {number} */ at) => now[at] === before?.[at] && parent.childNodes[at];
  show(parent, ...items.map((item, at) => same(at) || make(item)));
}
