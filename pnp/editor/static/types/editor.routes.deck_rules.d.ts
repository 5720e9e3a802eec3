// Written by scripts/make_types.py from pnp.editor.routes.deck_rules.

declare namespace Api {
  /** A card that breaks a rule, with what it has in the rule's column. */
  interface Breaker {
    id: string;
    name: string;
    value: string;
  }

  /** With no `old` it adds a rule, and with no `new` it removes one. */
  interface RuleWrite {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    old?: DeckRule | null;
    new?: DeckRule | null;
    name?: string;
  }

  /** `count` is how many cards a rule counts, or else how many break it. `why` is the message of a rule that fails with no card to blame. */
  interface Verdict {
    rule: DeckRule;
    path: Array<string | number>;
    holds: boolean;
    count: number;
    cards: Array<Breaker>;
    why: string;
  }

  /** `size` is the deck's cards in all. `values` has, by column, the copies of each value. */
  interface Verdicts {
    rules: Array<Verdict>;
    size: number;
    values: Record<string, Array<Array<string>>>;
  }

  interface RulesRequest {
    deck: string;
  }

  interface Routes {
    deck_rules: { asked: RulesRequest; reply: Verdicts };
    write_deck_rule: { asked: RuleWrite; reply: Written };
  }
}
