// The page is described afresh after each change, and `show` alters only what differs. So focus and
// scrolling stay, and nothing is animated or read aloud twice.

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Part>} What each element was last drawn from. */
const drawnFrom = new WeakMap();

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
  updateChildren(root, children, afterwards);
  afterwards.reverse().forEach((step) => step());
}

/** @param {Element} parent @param {Child[]} children @param {(() => void)[]} afterwards */
function updateChildren(parent, children, afterwards) {
  children.forEach((child, at) => {
    const old = parent.childNodes[at];
    const node =
      child && typeof child === "object"
        ? updateElement(old, child, afterwards)
        : updateText(old, child || "");
    if (!old) parent.append(node);
    else if (old !== node) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {Node | undefined} old @param {string} text */
function updateText(old, text) {
  return old instanceof Text && old.data === text ? old : new Text(text);
}

/** @param {Node | undefined} old @param {Part} part @param {(() => void)[]} afterwards */
function updateElement(old, part, afterwards) {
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
  updateChildren(element, part.children, afterwards);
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
