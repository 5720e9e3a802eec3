// The types that the JSDoc comments name. The server's half is written by state.py and views.py.

type Point = number[]; // x and y, in mm
type Severity = "error" | "warning" | "note";

interface Shrunk {
  text: string;
  size: number;
  full_size: number;
  at: Point[];
}

interface Face {
  picture: string;
  box: number[]; // x, y, width and height
  trim: Point[];
  bleed: Point[];
  safe: Point[][];
  shrunk: Shrunk[];
}

interface Piece {
  key: string;
  component: string;
  kind: string;
  id: string;
  name: string;
  copies: number;
  source: string;
  dimensions: string;
  size: number[];
  radius: number;
  fields: string[][]; // name and value
  faces: Face[];
  printed?: string; // the text on its faces
  held: boolean; // shown as it last was
}

interface Diagnostic {
  severity: Severity;
  code: string;
  message: string;
  hint?: string | null;
  file?: string | null;
  line?: number | null;
  cell?: string | null;
  component?: string | null;
}

interface Problem extends Diagnostic {
  places: { piece: string; face: number; region: Point[]; cover: Point[] }[];
}

/** A problem on one face, with its number in the list. */
interface Fault extends Problem {
  number: number;
  face: number;
  region: Point[];
  cover: Point[]; // round what hides it
}

/** A colour that a press cannot match. */
interface Shift {
  screen: string;
  printed: string;
  difference: number;
}

interface Page {
  picture: string;
  size: number[];
  number: number;
  side?: "front" | "back";
  trims?: Point[][]; // of the pieces on a back
}

/** What `/state` publishes, but for the pieces, each of which comes as `piece:KEY`. */
interface Published {
  game: {
    title?: string;
    version?: string;
    rulebook?: boolean;
    forms?: string[]; // the rulebook's files
    titles?: Record<string, string>; // by component
  };
  status: {
    phase: "" | "drawing" | "checking" | "settled";
    waiting: number;
    crash: string;
    loaded: boolean; // false until a new server has read the game
  };
  order: string[];
  undrawn: string[]; // the pieces that have not been drawn since the last save
  problems: Problem[];
  blockers: Diagnostic[];
  documents: Record<string, { pages: Page[]; behind?: number[] }>;
  outdated: string[]; // the documents that have not been made since the last save
  files: string[];
  advice: Record<string, string>; // how to print each PDF
}

interface Live extends Published {
  pieces: Map<string, Piece & { words: string }>;
  faults: Map<string, Fault[]>; // by piece
  connected: boolean;
}

type DocumentView = "sheets" | "rulebook";
type View = "cards" | "problems" | DocumentView;
type Toggle = "faulty" | "backs" | "guides" | "light" | "cmyk" | "viewerGuides";

interface Choice extends Record<Toggle, boolean> {
  view: View;
  search: string;
  vision: string;
  scale: number;
  selected: string; // a piece's key, or ""
  open: boolean;
  side: number;
  zoom: number;
  turn: number; // of the large view, in degrees clockwise
}

/** The elements of index.html that are used as more than an HTMLElement, by id. */
interface Controls {
  search: HTMLInputElement;
  scale: HTMLInputElement;
  vision: HTMLSelectElement;
  flip: HTMLButtonElement;
  viewer: HTMLDialogElement;
}

type ById<Id extends string> = Id extends keyof Controls ? Controls[Id] : HTMLElement;
type Child = Node | string | false | null | undefined;
type Keys = Record<string, () => void>;
