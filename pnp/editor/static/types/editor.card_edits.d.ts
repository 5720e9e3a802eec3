// Written by scripts/make_types.py from pnp.editor.card_edits.

declare namespace Api {
  interface AddRows {
    op: "add-rows";
    rows: Array<string>;
    after: string;
  }

  interface Cell {
    row: string;
    column: string;
    text: string;
    was?: string | null;
  }

  interface ColumnEdit {
    op: "add-column" | "copy-column" | "delete-column" | "rename-column";
    column?: string;
    heading?: string;
  }

  interface CopyRows {
    op: "copy-rows";
    copies: Record<string, string>;
  }

  interface DeleteRows {
    op: "delete-rows";
    rows: Array<string>;
  }

  interface SetCells {
    op: "set";
    cells: Array<Cell>;
  }
}
