// What the server says of the game, what the user has chosen, and the redrawing of both.

export const live = {
  game: {},
  status: {},
  order: [],
  problems: [],
  blockers: [],
  documents: {},
  files: [],
  pieces: new Map(),
  faults: new Map(), // by piece: each problem with its number, face and region
  connected: true,
};

export const choice = {
  view: "cards",
  search: "",
  faulty: false,
  backs: false,
  guides: false,
  light: false,
  vision: "",
  scale: 1,
  selected: null,
  open: false,
  side: 0,
  zoom: 1,
  viewerGuides: true, // of the large view
};

let redraw = () => {};

export function choose(changes) {
  Object.assign(choice, changes);
  redraw();
}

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

export const faultsOf = (key) => live.faults.get(key) ?? [];

/** The pieces that pass the search and the filter, in order. */
export function matching() {
  const words = fold(choice.search).split(/\s+/).filter(Boolean);
  return live.order
    .map((key) => live.pieces.get(key))
    .filter((piece) => !choice.faulty || faultsOf(piece.key).length)
    .filter((piece) => words.every((word) => piece.words.includes(word)));
}

const fold = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

function take(values) {
  const place = live.order.indexOf(choice.selected);
  const known = new Set(live.order);
  for (const [name, value] of Object.entries(values)) {
    if (name.startsWith("piece:")) {
      const texts = [value.name, value.id, value.component, ...value.fields.map(([, v]) => v)];
      live.pieces.set(value.key, { ...value, words: fold(texts.join("\n")) });
    } else live[name] = value;
  }
  if (values.order) {
    const present = new Set(live.order);
    for (const key of live.pieces.keys()) if (!present.has(key)) live.pieces.delete(key);
    if (choice.selected && !present.has(choice.selected)) {
      // A renamed card has a new id, and stands where the old one stood.
      const heir = live.order[Math.min(place, live.order.length - 1)] ?? null;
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
