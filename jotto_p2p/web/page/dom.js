// The page is described afresh after each change, and `show` alters only what differs. So focus and
// scrolling stay, and nothing is animated or read aloud twice.
//
// A browser's translator swaps text for nodes of its own. So each description is compared with the
// one before, and never with the document, and text that hasn't changed is left as it is found.

import { withVerbatimParts } from "./verbatim.js";

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Part>} What each element was last drawn from. */
const drawnFrom = new WeakMap();
/** @type {WeakMap<Node, {children: Child[], nodes: ChildNode[]}>} What was last put in each. */
const contents = new WeakMap();

/**
 * Describe an element. Strings become text, never markup.
 * @param {string} name A tag and its classes, such as "p.quiet".
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 * @returns {Part}
 */
export function el(name, props = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const className = classes.filter(Boolean).join(" ") || undefined;
  return { tag, props: { class: className, ...props }, children: children.flat() };
}

/**
 * A part that is described and drawn again only when `inputs` differ. It saves a phone some work.
 * @param {unknown[]} inputs @param {() => Part} describe
 * @returns {Part}
 */
export function onlyWhenChanged(inputs, describe) {
  return { tag: "", props: {}, children: [], inputs: JSON.stringify(inputs), describe };
}

/** @param {string[]} lines */
export function paragraphs(lines, name = "p") {
  return lines.filter(Boolean).map((line) => el(name, {}, line));
}

/** @param {Element} root @param {Child[]} children */
export function show(root, ...children) {
  /** @type {(() => void)[]} */
  const afterwards = [];
  updateChildren(root, children, false, afterwards);
  afterwards.reverse().forEach((step) => step());
}

/**
 * @param {Element} parent @param {Child[]} children
 * @param {boolean} isVerbatim Nothing in it is translated. @param {(() => void)[]} afterwards
 */
function updateChildren(parent, children, isVerbatim, afterwards) {
  const before = contents.get(parent) ?? { children: [], nodes: [] };
  /** @param {Child} child */
  const textNode = (child) => {
    const text = typeof child === "string" ? child : "";
    return isVerbatim ? new Text(text) : withVerbatimParts(text);
  };
  let nodes = children.map((child, at) => {
    const old = before.nodes[at];
    if (isPart(child)) return updateElement(old, child, isVerbatim, afterwards);
    return old && (before.children[at] || "") === (child || "") ? old : textNode(child);
  });
  if (!areSame(nodes, before.nodes)) {
    if (areSame(before.nodes, [...parent.childNodes])) {
      patch(parent, before.nodes, nodes);
    } else {
      nodes = nodes.map((node, at) => (isPart(children[at]) ? node : textNode(children[at])));
      parent.replaceChildren(...nodes); // The translator will see to it again.
    }
  }
  contents.set(parent, { children, nodes });
}

/** @param {Element} parent @param {ChildNode[]} before @param {ChildNode[]} nodes */
function patch(parent, before, nodes) {
  nodes.forEach((node, at) => {
    if (!before[at]) parent.append(node);
    else if (before[at] !== node) before[at].replaceWith(node);
  });
  before.slice(nodes.length).forEach((node) => node.remove());
}

/** @param {Child} child @returns {child is Part} */
function isPart(child) {
  return Boolean(child) && typeof child === "object";
}

/** @param {Node[]} some @param {Node[]} others */
function areSame(some, others) {
  return some.length === others.length && some.every((node, at) => node === others[at]);
}

/**
 * @param {ChildNode | undefined} old @param {Part} part
 * @param {boolean} isVerbatim @param {(() => void)[]} afterwards
 */
function updateElement(old, part, isVerbatim, afterwards) {
  const before = old && drawnFrom.get(old);
  if (old && part.inputs && part.inputs === before?.inputs) return old;
  if (part.describe) part = { ...part.describe(), inputs: part.inputs };
  const same = before?.tag === part.tag && before.props.key === part.props.key;
  const element = /** @type {HTMLElement} */ (same ? old : create(part.tag));
  const earlier = same ? before.props : {};
  for (const name in { ...earlier, ...part.props }) {
    setProp(element, name, part.props[name], earlier[name]);
  }
  drawnFrom.set(element, part);
  updateChildren(element, part.children, isVerbatim || part.props.translate === "no", afterwards);
  const { after } = part.props;
  if (after) afterwards.push(() => after(element, !same));
  return element;
}

/** @param {string} tag */
function create(tag) {
  if (tag === "svg" || tag === "path") return document.createElementNS(SVG, tag);
  return document.createElement(tag);
}

/** @param {any} element @param {string} name @param {any} value @param {unknown} earlier */
function setProp(element, name, value, earlier) {
  if (name === "key" || name === "after") return;
  if (name.startsWith("on") || name === "value" || name === "checked") {
    if (element[name] !== value) element[name] = value;
  } else if (value === earlier) {
    return;
  } else if (name.startsWith("--")) {
    element.style.setProperty(name, value);
  } else if (value === undefined || value === false) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true ? "" : value);
  }
}
