// Written by scripts/make_types.py from pnp.editor.boxes.

declare namespace Api {
  /** One drawing of a written box, in mm. `around` is the matrix from its parent to the face, and `room` the parent's size. `frame` is in its parent, before it is turned about its centre. `shown` is what its properties came to. */
  interface PlacedBox {
    layout: string;
    key: string;
    path: Array<string | number>;
    around: Array<number>;
    room: Array<number>;
    frame: Array<number>;
    angle: number;
    scale: number;
    line: number | null;
    holds: string;
    painted: boolean;
    field: string;
    shown: Record<string, any>;
    art: string;
  }
}
