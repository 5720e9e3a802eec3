// Written by scripts/make_types.py from pnp.preview.replies.

declare namespace Api {
  /** A Diagnostic, as `--format json` gives it, but with the editor's `hint` and `controls`. A `slip` is a word as it was typed and as it was likely meant, in a value of that `length`. */
  interface Located {
    severity: "error" | "warning" | "note";
    code: string;
    message: string;
    hint: string;
    file?: string | null;
    line?: number | null;
    cell?: string | null;
    component?: string | null;
    card?: string | null;
    field?: string | null;
    subject?: string | null;
    side?: string | null;
    region?: Array<Array<number>> | null;
    choices?: Array<Choice> | null;
    terminal_hint?: string;
    controls?: Array<Control>;
    slip?: Array<string> | null;
    length?: number;
    drawn_at?: DrawnAt | null;
  }

  /** A colour that a press cannot match. */
  interface ColorShift {
    screen: string;
    printed: string;
    difference: number;
  }

  /** All that is known of a piece before it is drawn. Each field is a name and a value. */
  interface PieceData {
    key: string;
    component: string;
    kind: string;
    id: string;
    name: string;
    copies: number;
    source: string;
    dimensions: string;
    size: Array<number>;
    radius: number;
    fields: Array<Array<string>>;
  }

  /** One that is `held` is shown as it last was. */
  interface PieceView {
    key: string;
    component: string;
    kind: string;
    id: string;
    name: string;
    copies: number;
    source: string;
    dimensions: string;
    size: Array<number>;
    radius: number;
    fields: Array<Array<string>>;
    faces: Array<FaceView>;
    printed: string;
    held: boolean;
  }

  /** The feed's values, but for the pieces, each of which comes as `piece:KEY`. `undrawn` pieces and `outdated` documents have not been made since the last save. `advice` says how to print each of the `files`. `edition` changes whenever the game's files may have. */
  interface Published {
    game: GameView;
    status: Status;
    edition: number;
    order: Array<string>;
    undrawn: Array<string>;
    problems: Array<Finding>;
    blockers: Array<Located>;
    documents: Record<string, Document>;
    outdated: Array<string>;
    files: Array<string>;
    advice: Record<string, string>;
  }

  /** Where a problem lies on a piece. `cover` is round what hides it. */
  interface Place {
    piece: string;
    face: number;
    region: Array<Array<number>>;
    cover: Array<Array<number>>;
  }

  /** `behind` is the matrix from a back page to its front. */
  interface Document {
    pages: Array<Page>;
    behind?: Array<number>;
  }

  /** `box` is the picture's x, y, width and height. */
  interface FaceView {
    picture: string;
    box: Array<number>;
    trim: Array<Array<number>>;
    bleed: Array<Array<number>>;
    safe: Array<Array<Array<number>>>;
    shrunk: Array<Shrunk>;
  }

  /** `forms` are the rulebook's files, and `titles` those of the components. */
  interface GameView {
    title?: string;
    version?: string;
    slug?: string;
    rulebook?: boolean;
    boxes?: boolean;
    forms?: Array<string>;
    titles?: Record<string, string>;
  }

  /** `loaded` is false until a new server has read the game. */
  interface Status {
    phase: "drawing" | "checking" | "settled";
    waiting: number;
    crash: string;
    loaded: boolean;
  }

  /** `printed` is the text on the faces. */
  interface Drawn {
    faces: Array<FaceView>;
    printed: string;
  }

  /** `trims` are those of the pieces on a back. Each heading has its share of the way down. */
  interface Page {
    picture: string;
    size: Array<number>;
    number: number;
    side?: string;
    trims?: Array<Array<Array<number>>>;
    headings?: Record<string, number>;
  }

  interface Choice {
    label: string;
    settings: Record<string, any>;
  }

  interface DrawnAt {
    file: string;
    line: number | null;
  }

  interface Finding {
    severity: "error" | "warning" | "note";
    code: string;
    message: string;
    hint: string;
    file?: string | null;
    line?: number | null;
    cell?: string | null;
    component?: string | null;
    card?: string | null;
    field?: string | null;
    subject?: string | null;
    side?: string | null;
    region?: Array<Array<number>> | null;
    choices?: Array<Choice> | null;
    terminal_hint?: string;
    controls?: Array<Control>;
    slip?: Array<string> | null;
    length?: number;
    drawn_at?: DrawnAt | null;
    places: Array<Place>;
  }

  interface Shrunk {
    text: string;
    size: number;
    full_size: number;
    at: Array<Array<number>>;
  }

  interface VisionView {
    title: string;
    matrix: Array<Array<number>>;
  }
}
