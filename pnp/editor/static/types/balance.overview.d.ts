// Written by scripts/make_types.py from pnp.balance.overview.

declare namespace Api {
  /** A tally is None where the cards have no such thing. */
  interface Overview {
    cards: Array<PoolCard>;
    curve: Tally | null;
    types: Tally | null;
    keywords: Tally | null;
    worth: Worth;
  }
}
