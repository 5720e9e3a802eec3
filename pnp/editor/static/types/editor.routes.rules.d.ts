// Written by scripts/make_types.py from pnp.editor.routes.rules.

declare namespace Api {
  /** A card or a die's face. `reference` is how the rules name it, and nothing else. */
  interface Subject {
    id: string;
    name: string;
    reference: string;
  }

  /** Those of a deck, a set of tokens, a board or a die. Each field has its heading. `usual` are the fields that hold a card's type, cost and text. */
  interface Subjects {
    name: string;
    section: string;
    title: string;
    cards: Array<Subject>;
    fields: Record<string, string>;
    usual: Array<string>;
  }

  interface Routes {
    add_rules: { asked: Write; reply: Written };
    rule_subjects: { asked: Request; reply: Array<Subjects> };
  }
}
