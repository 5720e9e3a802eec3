// Written by scripts/make_types.py from pnp.balance.worth.

declare namespace Api {
  /** `gap` is its worth less its cost or, in a deck with no cost, less the mean worth. */
  interface Rating {
    card: number;
    cost: number | null;
    worth: number;
    gap: number;
  }

  /** `ratings` has the furthest first. `about` says how they were found, or why there are none. `column` is the one that holds the worth, and a fit has none. `explained` is a fit's R². */
  interface Worth {
    basis: "formula" | "column" | "fit" | "none";
    about: string;
    cost: string;
    column: string;
    formula: string;
    explained: number | null;
    ratings: Array<Rating>;
    left_out: Array<number>;
  }
}
