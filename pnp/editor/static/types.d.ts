// What the editor's calls give and take. The server's half is in requests.py and the routes' modules.

type Written = string | Written[] | { [key: string]: Written }; // YAML, whose scalars are all text
type Mapping = Record<string, any>;
type KeyPath = (string | number)[];
type CardSide = "front" | "back";
type EditorView = "design" | "cards" | "game" | "rules" | "proof";

/** A file as the page last saw it. */
interface Basis {
  file: string;
  digest: string;
}

interface Steps {
  undo: string | null;
  redo: string | null;
}

interface Located extends Diagnostic {
  component?: string | null;
  card?: string | null;
  field?: string | null;
  side?: string | null;
  region?: Point[] | null;
  covered?: boolean; // in a print: something is drawn over it
}

interface Pile {
  name: string;
  section: string;
  title: string;
  count: number;
  front: string;
  back: string;
  pulled: boolean;
  art: string;
  usual: boolean; // its front takes the usual fields, as a look does
}

interface Outline extends Basis, Steps {
  folder: string;
  settings: Mapping | null;
  title: string;
  decks: Pile[];
  sizes: Record<string, number[]>;
  papers: string[];
  looks: { name: string; about: string }[];
  templates: string[];
  exports: Record<string, string>;
  fonts: string[];
  types: Record<string, string>; // each one's colour
  icons: string[];
  rules: string;
  sheets: string[];
}

interface Column {
  heading: string;
  field: string;
  front: string;
}

interface CardRow {
  cells: string[];
  number: number;
  index?: number; // of its piece, if it is a card
  id?: string;
}

interface CardTable extends Basis {
  locked: Diagnostic | null; // why it cannot be edited here
  columns: Column[];
  rows: CardRow[];
}

/** Names a written box: `layout` is "" for the deck's own, or else an include's name. */
interface BoxId {
  layout: string;
  path: KeyPath;
}

interface PlacedBox extends BoxId {
  around: number[]; // the matrix from its parent to the face
  room: number[]; // its parent's size
  frame: number[]; // in its parent, before it is turned about its centre
  angle: number;
  scale: number;
  line: number;
  holds: "" | "text" | "icon" | "image";
  painted: boolean;
  field: string;
  shown: Mapping; // what its properties came to on this card
  art?: string;
}

interface Mark {
  kind: string;
  quad: Point[];
  file: string;
  line: number | null;
  field: string;
}

interface Printed {
  deck: string;
  index: number;
  count: number;
  key: string;
  id: string;
  name: string;
  side: CardSide;
  hasBack: boolean;
  size: number[];
  radius: number;
  template: string;
  layouts: Record<string, Basis & { value: Mapping }>;
  boxes: PlacedBox[];
  card: CardTable & { row: number };
  marks: Mark[];
  problems: Located[];
  face?: Face;
  picture?: string;
}

interface BoxProperty {
  key: string;
  kind: "flag" | "color" | "list" | "text" | "number" | "choice";
  choices: string[];
  top: boolean;
}

interface Greeting {
  open: boolean;
  home: string;
  offer: string;
  examples: string[];
  uploadBytes: number;
}

interface EditorState {
  view: EditorView;
  deck: string;
  index: number;
  card: string; // an id to go to, in place of `index`
  side: CardSide;
  selected: BoxId | null;
  instance: number; // which of a repeated box's drawings has the handles
  cropping: boolean;
  source: boolean;
  file: string; // the one that is open as source, if not the template
  guides: boolean;
  zoom: number;
  size: number; // of the print, in pixels
  schema: BoxProperty[];
  game: Outline | null;
  print: Printed | null;
  failure: Located[]; // why there is no print or table
  table: (CardTable & { deck: string }) | null;
  steps: Steps;
}

interface TreeEdit {
  op: "set" | "unset" | "insert" | "duplicate" | "move" | "drag";
  path: KeyPath;
  value?: unknown;
  to?: number;
  drag?: { move: number[]; grow: number[]; turn: number; room: number[] };
}

interface CardEdit {
  op: string;
  row?: number;
  column?: number;
  block?: string[][];
  heading?: string;
  text?: string;
}

/** A box's new place, in its parent. */
interface Posed {
  frame: number[];
  angle: number;
}

/** Writes a control's value. Values with the same `merge` are undone together. */
type Save = (value: string, merge: string) => Promise<unknown>;
type Show = (value: string, save: Save) => void;
