// Written by scripts/make_types.py from pnp.editor.routes.sheet.

declare namespace Api {
  /** A design that is `usual` prints every column, by its role or else with its label. */
  interface SheetPlan {
    file: string;
    path: string;
    usual: boolean;
    tabs: Array<TabFate>;
    columns: Array<Fate>;
    rows: Array<Fate>;
  }

  /** Of the workbook that `deck` reads. */
  interface TabUse {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    tab: string;
    section: "decks" | "tokens" | "";
  }

  /** To a question about its `deck`, as settings to add to the deck's own. */
  interface Answer {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    settings: Record<string, any>;
  }

  /** What a column or a row is taken for. `choices` are its other readings. */
  interface Fate {
    subject: string;
    use: string;
    reason: string;
    state: "stated" | "inferred" | "open";
    choices: Array<Choice>;
  }

  /** `section` is that of game.yaml which has its `decks`, if any reads it. */
  interface TabFate {
    title: string;
    section: string;
    decks: Array<string>;
    reason: string;
  }

  interface ColumnUse {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    column: string;
    use: string;
  }

  interface NewerFile {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    name: string;
  }

  interface OfDeck {
    deck: string;
  }

  interface Routes {
    answer: { asked: Answer; reply: Written };
    edit_here: { asked: Write; reply: Written };
    edit_here_cautions: { asked: OfDeck; reply: Array<string> };
    replace_card_file: { asked: NewerFile; reply: Written };
    sheet_plan: { asked: OfDeck; reply: SheetPlan };
    use_column: { asked: ColumnUse; reply: Written };
    use_tab: { asked: TabUse; reply: Written };
  }
}
