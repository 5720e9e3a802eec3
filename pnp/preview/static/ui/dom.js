// A view is a function that describes its elements with h(). render() makes the page match, and
// leaves alone what already does. A game's text only ever becomes text nodes and attribute values.

/**
 * @typedef {{[K in keyof HTMLElementEventMap as `on${K}`]?:
 *   (event: HTMLElementEventMap[K] & {currentTarget: any}) => unknown}} Handlers
 * @typedef {object} Special
 * @property {string | number} [key] an element is kept only for a description with the same one
 * @property {Record<string, string>} [style] by CSS's own names
 * @property {(element: any) => unknown} [mounted] once it is in the page
 * @property {(element: any) => unknown} [drawn] after every drawing
 * @property {(element: any) => unknown} [removed] just before it leaves the page
 * @typedef {Handlers & Special & Record<string, unknown>} Props the rest are attributes
 * @typedef {View | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | readonly (Leaf | readonly (Leaf | readonly Leaf[])[])[]} Child
 */

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set("key class style mounted drawn removed value checked".split(" "));

export class View {
  /**
   * @param {string} selector
   * @param {Props} props
   * @param {(View | string)[]} children
   */
  constructor(selector, props, children) {
    this.selector = selector;
    this.props = props;
    this.children = children;
  }
}

/** @type {WeakMap<Node, View>} what each element was last made to match */
const shown = new WeakMap();

/**
 * @param {string} selector a tag and its classes, such as "button.primary"
 * @param {Props | Child} [first] the properties, if it has any
 * @param {...Child} rest
 */
export function h(selector, first, ...rest) {
  const isProps = Boolean(first) && Object.getPrototypeOf(first) === Object.prototype;
  const props = /** @type {Props} */ (isProps ? first : {});
  return new View(selector, props, flat(isProps ? rest : [first, rest]));
}

/** @param {unknown[]} children */
const flat = (children) =>
  children
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof View ? child : `${child}`));

/**
 * Makes an element's children match these.
 * @param {Element} parent
 * @param {Child} children
 */
export function render(parent, children) {
  /** @type {(() => unknown)[]} */
  const hooks = [];
  matchChildren(parent, flat([children]), hooks);
  for (const hook of hooks) hook();
}

/**
 * For a long list: while its arguments are the same, the last description serves, and is skipped.
 * @template {[object, ...unknown[]]} Given
 * @param {(...given: Given) => View} draw
 * @returns {(...given: Given) => View}
 */
export function memo(draw) {
  /** @type {WeakMap<object, {given: Given, view: View}>} */
  const last = new WeakMap();
  return (...given) => {
    const known = last.get(given[0]);
    if (known?.given.every((one, n) => one === given[n])) return known.view;
    const view = draw(...given);
    last.set(given[0], { given, view });
    return view;
  };
}

/** @param {View | string | undefined} view */
const kindOf = (view) => (view instanceof View ? `${view.selector} ${view.props.key ?? ""}` : "");

/**
 * @param {Element} parent
 * @param {(View | string)[]} views
 * @param {(() => unknown)[]} hooks
 */
function matchChildren(parent, views, hooks) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const kind = node instanceof Text ? "" : kindOf(shown.get(node)) || "foreign";
    if (!spare.get(kind)?.push(node)) spare.set(kind, [node]);
  }
  const nodes = views.map((view) => spare.get(kindOf(view))?.shift() ?? made(view, parent));
  for (const node of [...spare.values()].flat()) {
    farewell(node);
    node.remove();
  }
  let next = parent.firstChild;
  nodes.forEach((node, n) => {
    const view = views[n];
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (view instanceof View) match(/** @type {HTMLElement} */ (node), view, hooks);
    else if (node.nodeValue !== view) node.nodeValue = view;
  });
}

/**
 * @param {View | string} view
 * @param {Element} parent
 */
function made(view, parent) {
  if (!(view instanceof View)) return document.createTextNode(view);
  const [tag] = view.selector.split(".");
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @param {Node} node */
function farewell(node) {
  shown.get(node)?.props.removed?.(node);
  node.childNodes.forEach(farewell);
  shown.delete(node); // so that the loss of its focus reaches no handler
}

/** @param {Event} event */
function handle(event) {
  const view = event.currentTarget instanceof Node ? shown.get(event.currentTarget) : undefined;
  /** @type {any} */ (view?.props[`on${event.type}`])?.(event);
}

/**
 * @param {HTMLElement} element
 * @param {View} view
 * @param {(() => unknown)[]} hooks
 */
function match(element, view, hooks) {
  const last = shown.get(element);
  if (last === view) return;
  const [old, { props }] = [last?.props ?? {}, view];
  shown.set(element, view);
  if (!last || old.class !== props.class) {
    const classes = [...view.selector.split(".").slice(1), props.class].flat().filter(Boolean);
    setAttribute(element, "class", classes.join(" ") || null);
  }
  for (const name of Object.keys({ ...old, ...props })) {
    if (NOT_ATTRIBUTES.has(name) || old[name] === props[name]) continue;
    if (!name.startsWith("on")) setAttribute(element, name, props[name]);
    else if (!old[name]) element.addEventListener(name.slice(2), handle);
  }
  for (const name of Object.keys({ ...old.style, ...props.style })) {
    const value = props.style?.[name] ?? "";
    if (old.style?.[name] !== value) element.style.setProperty(name, value);
  }
  matchChildren(element, view.children, hooks);
  const input = /** @type {HTMLInputElement} */ (element);
  if ("checked" in props) input.checked = Boolean(props.checked);
  if ("value" in props) setValue(input, `${props.value}`);
  if (!last && props.mounted) hooks.push(() => props.mounted?.(element));
  if (props.drawn) hooks.push(() => props.drawn?.(element));
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(element, name, value) {
  const isWord = /^(aria-|spellcheck|draggable)/.test(name); // these spell out true and false
  if (value === null || value === undefined || (value === false && !isWord)) {
    if (element.hasAttribute(name)) element.removeAttribute(name);
  } else if (element.getAttribute(name) !== `${value}`) {
    element.setAttribute(name, value === true && !isWord ? "" : `${value}`);
  }
}

/**
 * The caret keeps its place in the text that stays.
 * @param {HTMLInputElement} input
 * @param {string} value
 */
function setValue(input, value) {
  const [old, caret] = [input.value, input.selectionEnd];
  if (old === value && (input.localName !== "option" || input.hasAttribute("value"))) return;
  input.value = value;
  if (typeof caret !== "number") return;
  const staysAfter = value.endsWith(old.slice(caret)) && !value.startsWith(old.slice(0, caret));
  const at = staysAfter ? caret + value.length - old.length : caret;
  if (document.activeElement === input || input.localName === "textarea") {
    input.setSelectionRange(at, at);
  }
}
