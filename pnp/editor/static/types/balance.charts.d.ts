// Written by scripts/make_types.py from pnp.balance.charts.

declare namespace Api {
  /** One bar: the cards that have a value. `number` is None for a word. */
  interface Share {
    label: string;
    number: number | null;
    copies: number;
    cards: Array<number>;
  }

  /** One point: the cards that have two values, each given by its place among the shares. */
  interface Cluster {
    x: number;
    y: number;
    copies: number;
    cards: Array<number>;
  }

  /** `mean` is that of its numbers, and `blank` holds the cards that have no value. */
  interface Tally {
    field: string;
    label: string;
    is_numeric: boolean;
    shares: Array<Share>;
    blank: Share;
    mean: number | null;
  }

  /** `means` has the mean of y's numbers for each share of x. */
  interface Comparison {
    x: Tally;
    y: Tally;
    clusters: Array<Cluster>;
    means: Array<number | null>;
  }
}
