// Views describe elements, and patch changes only what differs, so focus, selections
// and scrolling outlast an update. A string only ever becomes a text node.

/** Describes an element. Its "key" tells it from its siblings, and with "unmanaged" its children are left alone. */
export function h(tag, attributes, ...children) {
  return { tag, attributes: attributes ?? {}, children };
}

/** Has the page drawn again, after a change that is neither the address's nor a feed's. */
export const redraw = () => dispatchEvent(new Event("redraw"));

const drawn = new WeakMap();

/** Where the focus waits while its element is gone, as a grid is before a new revision has statuses. */
let parked;

/** The element that has the focus or, while that is parked, the one that had. */
export const focused = () => (parked?.on === document.activeElement ? parked.path.at(-1) : document.activeElement);

/** Makes an element's children as described. The focus goes back to its element, or else waits on what held that. */
export function patch(parent, ...children) {
  const path = focusPath(parent);
  patchChildren(parent, children);
  if (path.length === 0) return;

  const found = [];
  for (const element of path) {
    const twin = [...(found.at(-1) ?? parent).children].find((e) => drawn.get(e).key === drawn.get(element).key);
    if (!twin) break;
    found.push(twin);
  }
  const whole = found.length === path.length;
  const target = whole ? found.at(-1) : found.findLast((e) => e.hasAttribute("tabindex"));
  parked = whole ? undefined : { on: target, path };
  if (target !== document.activeElement) target?.focus({ preventScroll: true });
}

function focusPath(parent) {
  const path = [];
  for (let e = document.activeElement; e !== parent && parent.contains(e); e = e.parentElement) path.unshift(e);
  return path.length > 0 && parked?.on === document.activeElement ? parked.path : path;
}

function patchChildren(parent, children) {
  const before = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.key, node]));
  const seen = new Map();
  const nodes = [];
  for (const child of children.flat(Infinity)) {
    if (!child && child !== 0) continue;
    const kind = child.tag ? `${child.tag} ${child.attributes.key ?? child.attributes.class}` : "text";
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    const key = `${seen.get(kind)} ${kind}`;
    const node = before.get(key) ?? create(parent, child.tag);
    before.delete(key);
    if (child.tag) patchElement(node, child);
    else if (node.data !== String(child)) node.data = child;
    drawn.set(node, { key, attributes: child.attributes });
    nodes.push(node);
  }
  for (const node of before.values()) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function create(parent, tag) {
  if (!tag) return document.createTextNode("");
  return document.createElementNS(tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI, tag);
}

function patchElement(element, { attributes, children }) {
  const before = drawn.get(element)?.attributes ?? {};
  for (const name in { ...before, ...attributes }) {
    if (name === "key" || name === "unmanaged") continue;
    const value = attributes[name];
    // Typing changes a value between drawings, and the arrow keys a tabindex.
    if (name === "value" ? element.value === value : value === before[name] && name !== "tabindex") continue;
    if (name.startsWith("on") || name === "value") element[name] = value;
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  if (!attributes.unmanaged) patchChildren(element, children);
}
