// Written by scripts/make_types.py from pnp.editor.starting.

declare namespace Api {
  /** Makes a game of the dropped files, or else of `source`: a link, an example or the offer. `answers` are settings for its decks, which say how the cards are read. */
  interface Begin {
    title?: string;
    source?: string;
    dropped?: boolean;
    answers?: Array<Record<string, any>>;
  }

  /** `designed` is true of a copy of a whole game. `copy` is where a dropped card file now is. */
  interface Begun {
    designed: boolean;
    copy: string;
    notes: Array<Located>;
  }

  /** `lines` are some of the card file's, as it would read them. */
  interface Encoding {
    name: string;
    region: string;
    lines: Array<string>;
  }
}
