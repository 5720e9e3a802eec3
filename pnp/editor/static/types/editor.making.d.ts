// Written by scripts/make_types.py from pnp.editor.making.

declare namespace Api {
  /** One that is `spare` need not be printed. */
  interface MadeFile {
    name: string;
    title: string;
    steps: Array<string>;
    spare: boolean;
  }

  /** What turns the printed game into this one. `flags` are those of a print from a terminal. */
  interface Changes {
    take_out: Array<Swap>;
    put_in: Array<Swap>;
    sheets: number;
    sheets_apart: number;
    rules: boolean;
    remarks: Array<string>;
    flags: Array<string>;
  }

  /** `folder` is where the files stay, if they do. */
  interface Made {
    files: Array<MadeFile>;
    folder: string;
    advice: Array<string>;
    warnings: Array<Located>;
    changes: Changes | null;
  }

  /** `what` is "game", "changes", "proof", "phone" or an export's target. */
  interface Order {
    what: string;
    only?: Array<string>;
    lang?: string;
    printer?: string;
    bleed?: boolean;
    place?: string;
  }
}
