// Written by scripts/make_types.py from pnp.editor.routes.mending.

declare namespace Api {
  /** In a table's `cell`, or else in the value of that `length` which starts on the `line`. */
  interface Misspelling {
    deck?: string;
    file: string;
    line: number;
    cell?: string;
    length?: number;
    typed: string;
    meant: string;
  }

  /** To a question about how its `deck` is read. */
  interface Answer {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    settings: Record<string, any>;
  }

  interface Respellable {
    slips: Array<Misspelling>;
  }

  interface Respelling {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    slips: Array<Misspelling>;
  }

  interface Routes {
    answer: { asked: Answer; reply: Written };
    respell: { asked: Respelling; reply: Written };
    respellable: { asked: Respellable; reply: Array<boolean> };
  }
}
