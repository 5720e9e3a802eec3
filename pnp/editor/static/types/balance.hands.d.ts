// Written by scripts/make_types.py from pnp.balance.hands.

declare namespace Api {
  /** So many of the cards that have every one of the traits. */
  interface Wish {
    how: "at least" | "at most" | "exactly";
    count: number;
    traits: Array<Trait>;
  }

  /** `chances` has the hand's, then those after each further card. `cards` are each wish's. */
  interface HandOdds {
    chances: Array<DrawChance>;
    cards: Array<Array<number>>;
  }

  /** `fraction` is exact. */
  interface DrawChance {
    drawn: number;
    chance: number;
    percent: string;
    fraction: string;
  }

  /** `value` is the label of one of the field's shares. The field "" is the keywords. */
  interface Trait {
    field: string;
    test: "is" | "is not" | "at least" | "at most";
    value: string;
  }
}
