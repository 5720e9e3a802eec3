// Written by scripts/make_types.py from pnp.editor.routes.notes.

declare namespace Api {
  /** `heading` is that of the note's column, which the first note may have to add. `row` is the card's key, and `locked` says why no note can be typed. */
  interface CardNotes {
    history: CardHistory;
    row: string;
    heading: string;
    note: string;
    locked: Located | null;
  }

  interface NoteWrite {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    row: string;
    text: string;
    was?: string | null;
    edits?: Array<SetCells>;
  }

  interface NotesRequest {
    deck: string;
    card: string;
  }

  interface Routes {
    card_notes: { asked: NotesRequest; reply: CardNotes };
    write_note: { asked: NoteWrite; reply: Written };
  }
}
