// Written by scripts/make_types.py from pnp.editor.routes.start.

declare namespace Api {
  /** `game` names the one that is open, if any. `offer` is what `pnp edit` was given instead. */
  interface Greeting {
    game: string;
    views: Array<string>;
    home: string;
    offer: string;
    examples: Array<string>;
    games: Array<ListedGame>;
    upload_bytes: number;
  }

  interface DroppedFile {
    name: string;
  }

  interface GameFolder {
    folder: string;
  }

  interface Routes {
    begin: { asked: Begin; reply: Begun };
    drop: { asked: DroppedFile; reply: null };
    encodings: { asked: Begin; reply: Array<Encoding> };
    forget_dropped: { asked: Request; reply: null };
    hello: { asked: Request; reply: Greeting };
    open_game: { asked: GameFolder; reply: null };
  }
}
