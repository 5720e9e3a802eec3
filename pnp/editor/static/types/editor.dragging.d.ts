// Written by scripts/make_types.py from pnp.editor.dragging.

declare namespace Api {
  /** How far a box was moved, grown and turned, in the lengths of its own layout. */
  interface Drag {
    move?: Array<number>;
    grow?: Array<number>;
    turn?: number;
    room?: Array<number>;
  }
}
