// Written by scripts/make_types.py from pnp.balance.pool.

declare namespace Api {
  /** Every answer names a card by its place among these. */
  interface PoolCard {
    deck: string;
    id: string;
    name: string;
    copies: number;
  }
}
