// Written by scripts/make_types.py from pnp.editor.face_worker.

declare namespace Api {
  /** A picture or a run of text, with the line and the field that it came from. */
  interface Mark {
    kind: string;
    quad: Array<Array<number>>;
    file: string;
    line: number | null;
    field: string;
  }

  /** `covered` is whether something is drawn over it. */
  interface Flaw {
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
    covered: boolean;
  }
}
