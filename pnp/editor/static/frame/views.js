// The views. Each folder of views/ that has a view.js is one.

/** Those that have a tab, in order. */
export const TABS = ["cards", "design", "pieces", "rules", "play", "balance", "proof", "print"];

/**
 * What a view.js exports as `view`. Its view.css is nested in `.NAME-view`, the class of its <main>.
 * @typedef {object} Tab
 * @property {string} title
 * @property {string} [under] for a view with no tab, the one that stays lit
 * @property {() => import("../ui/dom.js").Child} draw
 * @property {string[][]} [keys] each shortcut and what it does, for the list of keys
 * @property {(event: KeyboardEvent) => unknown} [onKey] gives true if it used the key
 * @property {(problem: Api.Located) => unknown} [visit] shows a problem, or gives false
 */

/** @type {Map<string, Tab>} by their folders' names */
export const views = new Map();

/** @param {string[]} names */
export async function loadViews(names) {
  const loaded = await Promise.all(names.map(loadView));
  for (const { name, view } of loaded) views.set(name, view);
}

/**
 * @param {string} name
 * @returns {Promise<{name: string, view: Tab}>}
 */
async function loadView(name) {
  const sheet = document.createElement("link");
  const styled = new Promise((done) => {
    Object.assign(sheet, { rel: "stylesheet", href: `views/${name}/view.css` });
    sheet.onload = sheet.onerror = done;
  });
  document.head.append(sheet);
  const [{ view }] = await Promise.all([import(`../views/${name}/view.js`), styled]);
  return { name, view };
}
