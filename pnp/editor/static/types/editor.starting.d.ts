// Written by scripts/make_types.py from pnp.editor.starting.

declare namespace Api {
  /** Makes a game of the dropped files, or else of `source`: a link, an example or the offer. `answers` are settings for its decks, which say how the cards are read. One that has a "deck" is for that deck alone. */
  interface Begin {
    title?: string;
    source?: string;
    dropped?: boolean;
    answers?: Array<Record<string, any>>;
  }

  /** `lines` are some of the card file's, as it would read them. */
  interface Encoding {
    name: string;
    region: string;
    lines: Array<string>;
  }

  /** `view` is the one to open. A dropped card file is now a `copy`. */
  interface Begun {
    view: string;
    copy: boolean;
  }
}
