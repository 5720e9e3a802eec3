// Written by scripts/make_types.py from pnp.pipeline.printout.

declare namespace Api {
  /** Copies of a piece that leave the box, or join it. */
  interface Swap {
    name: string;
    component: string;
    copies: number;
    why: string;
  }
}
