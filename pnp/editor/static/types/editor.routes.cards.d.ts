// Written by scripts/make_types.py from pnp.editor.routes.cards.

declare namespace Api {
  interface CardWrite {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    edits: Array<SetCells | AddRows | CopyRows | DeleteRows | ColumnEdit>;
  }

  interface Pull {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    files: Array<string>;
  }

  interface TableRequest {
    deck: string;
    stamp?: string;
  }

  interface Routes {
    pull: { asked: Pull; reply: Written };
    table: { asked: TableRequest; reply: CardTable | null };
    write_cards: { asked: CardWrite; reply: Written };
  }
}
