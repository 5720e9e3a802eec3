// Written by scripts/make_types.py from pnp.preview.remedies.

declare namespace Api {
  /** A button. It opens the setting of game.yaml at `path` or, with a `value`, gives it that. One with an `act` does that instead. */
  interface Control {
    label: string;
    path?: Array<string>;
    value?: string;
    act?: "columns" | "read as" | "design" | "icon" | "pictures" | "meant";
  }
}
