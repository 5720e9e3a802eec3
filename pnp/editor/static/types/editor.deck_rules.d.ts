// Written by scripts/make_types.py from pnp.editor.deck_rules.

declare namespace Api {
  /** `column` is a field's name. A rule that no form can show is `written`, with its `text`. */
  interface DeckRule {
    kind: "size" | "count" | "range" | "unique" | "filled" | "choices" | "written";
    column?: string;
    values?: Array<string>;
    least?: string;
    most?: string;
    name?: string;
    text?: string;
  }
}
