// Written by scripts/make_types.py from pnp.editor.routes.pieces.

declare namespace Api {
  /** One side of something that is cut out. `picture` is its address. A box has an `inside`. */
  interface Sample {
    name: string;
    picture: string;
    face: FaceView;
    size: Array<number>;
    inside: Array<number>;
    radius: number;
    panels: Array<Panel>;
  }

  /** `row` is its index in the table of the die or box. */
  interface Panel {
    row: number;
    name: string;
    points: Array<Array<number>>;
  }

  /** `rows`, with their headings first, become its card file. */
  interface NewPiece {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    section: "decks" | "tokens" | "boards" | "dice" | "boxes";
    title: string;
    settings: Record<string, any>;
    rows?: Array<Array<string>>;
  }

  interface NewCardFile {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    name: string;
  }

  interface SampleRequest {
    deck: string;
    size: number;
  }

  interface Routes {
    add_card_file: { asked: NewCardFile; reply: Written };
    add_piece: { asked: NewPiece; reply: Written };
    remove_piece: { asked: Write; reply: Written };
    samples: { asked: SampleRequest; reply: Array<Sample> };
  }
}
