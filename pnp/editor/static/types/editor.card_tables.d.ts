// Written by scripts/make_types.py from pnp.editor.card_tables.

declare namespace Api {
  /** `cells` are by their columns' keys. A card has an `id` and `pieces`, the indices of its own. One that is `fixed` is not in the card file, and cannot be changed here. */
  interface Row {
    key: string;
    number: number | null;
    cells: Record<string, string>;
    id: string;
    pieces: Array<number>;
    fixed: boolean;
  }

  /** `field` is what the game calls it, and `front` what the deck's front does. */
  interface Column {
    key: string;
    heading: string;
    field: string;
    front: string;
    role: "name" | "id" | "";
  }

  /** `locked` says why it cannot be changed here. `stamp` changes when anything else does. `tab` is the one of a workbook that it shows. `workbook` is the whole path of the game's own. */
  interface CardTable {
    stamp: string;
    file: string;
    tab: string;
    workbook: string;
    locked: Located | null;
    columns: Array<Column>;
    rows: Array<Row>;
  }
}
