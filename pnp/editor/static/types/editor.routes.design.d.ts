// Written by scripts/make_types.py from pnp.editor.routes.design.

declare namespace Api {
  /** `layouts` holds the face's own, as "", and those that it includes, by their names. */
  interface Print {
    id: string;
    name: string;
    side: string;
    has_back: boolean;
    size: Array<number>;
    radius: number;
    template: string;
    face: FaceView | null;
    boxes: Array<PlacedBox>;
    marks: Array<Mark>;
    problems: Array<Flaw>;
    deck: string;
    row: string;
    picture: string;
    layouts: Record<string, LayoutFile>;
  }

  /** `lines` has the line on which each box starts, by its key. */
  interface LayoutFile {
    file: string;
    whole: Box;
    lines: Record<string, number>;
  }

  /** `top` is true of one that the whole layout has too, and that a group hands down. */
  interface BoxProperty {
    key: string;
    kind: "flag" | "color" | "list" | "text" | "number" | "choice";
    choices: Array<string>;
    top: boolean;
    about: string;
  }

  interface ConditionRequest {
    deck: string;
    side: "front" | "back";
    test: string;
  }

  interface DeckRequest {
    deck: string;
  }

  interface Hardest {
    row: string;
    part: number;
    why: string;
  }

  interface HardestRequest {
    deck: string;
    side: "front" | "back";
    file: string;
    box: string;
  }

  interface LayoutWrite {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    file: string;
    edits: Array<SetProperty | AddBox | CopyBox | RemoveBox | MoveBox | LiftBox | DragBox>;
  }

  interface PrintRequest {
    deck: string;
    row?: string;
    part?: number;
    side?: "front" | "back";
    size?: number;
    design?: string;
  }

  interface Routes {
    box_properties: { asked: Request; reply: Array<BoxProperty> };
    hardest: { asked: HardestRequest; reply: Hardest | null };
    passing: { asked: ConditionRequest; reply: Array<number> };
    print_face: { asked: PrintRequest; reply: Print };
    printed_fields: { asked: DeckRequest; reply: Array<string> };
    start_design: { asked: Write; reply: Written };
    write_layout: { asked: LayoutWrite; reply: Written };
  }
}
