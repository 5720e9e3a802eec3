// Written by scripts/make_types.py from pnp.editor.jobs.

declare namespace Api {
  /** It has ended when it has `made` something, or has `errors`. What is `outdated` was made from files, or for a box, that have changed since. */
  interface JobView {
    id: string;
    order: Order;
    doing: string;
    done: number;
    total: number;
    made: Made | null;
    errors: Array<Located>;
    outdated: boolean;
  }
}
