// Views describe elements, and patch changes only what differs, so focus, selections
// and scrolling outlast an update. A string only ever becomes a text node.

/** Describes an element. Its "key" tells it from its siblings, and with "unmanaged" its children are left alone. */
export function h(tag, attributes, ...children) {
  return { tag, attributes: attributes ?? {}, children };
}

const drawn = new WeakMap();

/** Makes an element's children as described. If focus was on what is gone, it moves to what held that. */
export function patch(parent, ...children) {
  const focus = [];
  for (let e = document.activeElement; parent.contains(e); e = e.parentElement) focus.push(e);
  patchChildren(parent, children);
  if (focus.length > 0 && document.activeElement !== focus[0]) {
    focus.find((e) => e.isConnected && (e === focus[0] || e.hasAttribute("tabindex")))?.focus({ preventScroll: true });
  }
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
