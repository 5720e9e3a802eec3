/** On a face, in millimetres. */
type Point = number[];

/** A box's place in its parent, and its turn. */
type Posed = Pick<Api.PlacedBox, "frame" | "angle">;

/** `layout` is "" for the face's own, or else an include's name. */
type BoxId = { layout: string; key: string };
