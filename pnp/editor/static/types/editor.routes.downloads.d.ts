// Written by scripts/make_types.py from pnp.editor.routes.downloads.

declare namespace Api {
  /** For one download. What is left blank is as game.yaml says. */
  interface Sheets {
    paper?: string;
    duplex?: string;
    grid?: string;
    low_ink?: boolean;
    back_marks_only?: boolean;
    only?: string;
  }

  interface Export {
    target: string;
    bleed?: boolean;
    place?: string;
    sheets?: Sheets | null;
  }

  interface Routes {
    export: { asked: Export; reply: any };
  }
}
