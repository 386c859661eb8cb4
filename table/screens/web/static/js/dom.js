// Describing a page, and changing only what differs, so that focus, scrolling and half-typed words stay put.
// Text only ever becomes a text node: nothing that a player writes is read as markup.

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = new Set(["svg", "use", "path"]);
const PROPERTIES = new Set(["value", "checked"]);

/** h("p.note", {key, onclick, "--level": 1, ...attributes}, ...children). Children that are false or null are left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { key = selector, ...rest } = attributes ?? {};
  const className = [...classes, rest.class].filter(Boolean).join(" ") || null;
  return { tag, key: `${tag} ${key}`, attributes: { ...rest, class: className }, children };
}

export function render(root, ...children) {
  const focused = document.activeElement;
  const refuges = [];
  for (let node = focused; node; node = node.parentElement?.closest("[tabindex]")) refuges.push(node);
  patchChildren(root, children);
  if (document.activeElement !== focused) refuges.find((node) => node.isConnected)?.focus({ preventScroll: true });
}

function patchChildren(parent, children) {
  const wanted = keyed(children);
  const existing = new Map();
  for (const node of [...parent.childNodes]) {
    if (wanted.has(node.drawnKey)) existing.set(node.drawnKey, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node = existing.get(key) ?? Object.assign(create(child), { drawnKey: key });
    patch(node, child);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function keyed(children) {
  const counts = new Map();
  const present = children.flat(Infinity).filter((child) => child || child === 0);
  return new Map(
    present.map((child) => {
      const key = child.key ?? "text";
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return [`${key} ${counts.get(key)}`, child];
    }),
  );
}

function create({ tag }) {
  if (!tag) return document.createTextNode("");
  return SVG_TAGS.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function patch(node, child) {
  if (!child.tag) {
    if (node.data !== String(child)) node.data = child;
    return;
  }
  patchChildren(node, child.children);
  const before = node.drawnAttributes ?? {};
  for (const name of Object.keys({ ...before, ...child.attributes })) {
    if (before[name] !== child.attributes[name]) set(node, name, child.attributes[name]);
  }
  node.drawnAttributes = child.attributes;
}

function set(node, name, value) {
  if (name.startsWith("on") || PROPERTIES.has(name)) node[name] = value;
  else if (name.startsWith("--")) node.style.setProperty(name, value);
  else if (value == null || value === false) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}

export const unseen = (text) => h("span.unseen", null, text);
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
