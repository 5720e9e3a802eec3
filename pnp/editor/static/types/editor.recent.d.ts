// Written by scripts/make_types.py from pnp.editor.recent.

declare namespace Api {
  /** `changed` is when a file at the top of its folder last was, in seconds since 1970. */
  interface ListedGame {
    folder: string;
    title: string;
    changed: number;
    is_here: boolean;
  }
}
