// Written by scripts/make_types.py from pnp.editor.box_edits.

declare namespace Api {
  /** It becomes the last of `parent`'s boxes, inside these new groups, outermost first. */
  interface LiftBox {
    op: "lift";
    box: string;
    parent?: string;
    groups?: Record<string, Record<string, any>>;
  }

  /** It becomes the last of `parent`'s boxes. Those inside it get the keys KEY.0, KEY.1… */
  interface AddBox {
    op: "add";
    box: string;
    parent: string;
    value: Record<string, any>;
  }

  /** `own` is all that is written on it but its `boxes`. YAML's scalars are all text. */
  interface Box {
    key: string;
    own: Record<string, any>;
    boxes: Array<Box>;
  }

  interface CopyBox {
    op: "copy";
    box: string;
    new: string;
  }

  interface DragBox {
    op: "drag";
    box: string;
    drag: Drag;
  }

  interface MoveBox {
    op: "move";
    box: string;
    before: string;
  }

  interface RemoveBox {
    op: "remove";
    box: string;
  }

  interface SetProperty {
    op: "set";
    box: string;
    name: string;
    value: any;
    was?: any;
  }
}
