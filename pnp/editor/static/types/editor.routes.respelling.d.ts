// Written by scripts/make_types.py from pnp.editor.routes.respelling.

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
    respell: { asked: Respelling; reply: Written };
    respellable: { asked: Respellable; reply: Array<boolean> };
  }
}
