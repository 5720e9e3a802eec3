/** On a face, in millimetres. */
type Point = number[];

/** A box's place in its parent, and its turn. */
type Posed = Pick<Api.PlacedBox, "frame" | "angle">;

/** That, with where its parent lies on the face. */
type Placed = Posed & Pick<Api.PlacedBox, "around" | "scale">;

/** `layout` is "" for the face's own, or else an include's name. */
type BoxId = { layout: string; key: string };
