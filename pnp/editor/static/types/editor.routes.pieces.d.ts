// Written by scripts/make_types.py from pnp.editor.routes.pieces.

declare namespace Api {
  /** One side of something that is cut out. `picture` is its address. */
  interface Sample {
    name: string;
    picture: string;
    face: FaceView;
    size: Array<number>;
    radius: number;
    panels: Array<Panel>;
  }

  /** `row` is its index in the table of the die or box. */
  interface Panel {
    row: number;
    name: string;
    points: Array<Array<number>>;
  }

  interface SampleRequest {
    deck: string;
    size: number;
  }

  interface Routes {
    samples: { asked: SampleRequest; reply: Array<Sample> };
  }
}
