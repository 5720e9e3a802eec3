// What the server says of the game, what the user has chosen, and the redrawing of both.

/** @type {Live} */
export const live = {
  game: {},
  status: { phase: "", waiting: 0, crash: "" },
  order: [],
  problems: [],
  blockers: [],
  documents: {},
  files: [],
  pieces: new Map(),
  faults: new Map(),
  connected: true,
};

/** @type {Choice} */
export const choice = {
  view: "cards",
  search: "",
  faulty: false,
  backs: false,
  guides: false,
  light: false,
  vision: "",
  scale: 1,
  selected: "",
  open: false,
  side: 0,
  zoom: 1,
  viewerGuides: true, // of the large view
};

let redraw = () => {};

/** @param {Partial<Choice>} changes */
export function choose(changes) {
  Object.assign(choice, changes);
  redraw();
}

/** @param {() => void} onChange */
export async function follow(onChange) {
  redraw = onChange;
  for (let cursor = ""; ;) {
    try {
      const news = await (await fetch(`/state?${cursor}`)).json();
      cursor = news.cursor;
      take(news.values);
      live.connected = true;
    } catch {
      [live.connected, cursor] = [false, ""];
    }
    redraw();
    if (!live.connected) await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

/** @param {string} key */
export const faultsOf = (key) => live.faults.get(key) ?? [];

/** The pieces that pass the search and the filter, in order. */
export function matching() {
  const words = fold(choice.search).split(/\s+/).filter(Boolean);
  return live.order
    .flatMap((key) => live.pieces.get(key) ?? [])
    .filter((piece) => !choice.faulty || faultsOf(piece.key).length)
    .filter((piece) => words.every((word) => piece.words.includes(word)));
}

/** @param {string} text */
const fold = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** @param {Partial<Published> & Record<string, unknown>} values */
function take(values) {
  const place = live.order.indexOf(choice.selected);
  const known = new Set(live.order);
  for (const [name, value] of Object.entries(values)) {
    if (name.startsWith("piece:")) {
      const piece = /** @type {Piece} */ (value);
      const texts = [piece.name, piece.id, piece.component, ...piece.fields.map(([, v]) => v)];
      live.pieces.set(piece.key, { ...piece, words: fold(texts.join("\n")) });
    } else Object.assign(live, { [name]: value });
  }
  if (values.order) {
    const present = new Set(live.order);
    for (const key of live.pieces.keys()) if (!present.has(key)) live.pieces.delete(key);
    if (choice.selected && !present.has(choice.selected)) {
      // A renamed card has a new id, and stands where the old one stood.
      const heir = live.order[Math.min(place, live.order.length - 1)] ?? "";
      choice.selected = heir;
      choice.open &&= Boolean(heir) && !known.has(heir);
    }
  }
  if (values.problems) indexFaults();
}

function indexFaults() {
  live.faults = new Map();
  live.problems.forEach((problem, index) => {
    if (problem.severity === "note") return;
    for (const { piece, face, region } of problem.places) {
      const fault = { ...problem, places: [], number: index + 1, face, region };
      live.faults.set(piece, [...faultsOf(piece), fault]);
    }
  });
}
