// Written by scripts/make_types.py from pnp.editor.api.

declare namespace Api {
  /** A call that changes files. The page fills these in, and sends it until it is answered. */
  interface Write {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
  }

  /** A value that was changed elsewhere too, and so was left. `edit` would replace theirs. */
  interface Clash {
    what: string;
    theirs: string;
    mine: string;
    edit: any;
  }

  /** The answer to a write. `said` is for the user, and `name` is that of what it made. */
  interface Written {
    clashes: Array<Clash>;
    said: string;
    name: string;
  }

  interface Request {
  }
}
