// Written by scripts/make_types.py from pnp.pipeline.card_history.

declare namespace Api {
  /** The card in one print, beside the print before. "redrawn" is a new look with the same values. `time` is "" for the card as it is in the game's files. */
  interface CardVersion {
    when: string;
    time: string;
    state: "added" | "changed" | "redrawn" | "unchanged" | "removed";
    changes: Array<FieldChange>;
  }

  /** `versions` has the oldest first, and is empty while no print is recorded. */
  interface CardHistory {
    deck: string;
    id: string;
    name: string;
    versions: Array<CardVersion>;
    notes: Record<string, string>;
  }

  interface FieldChange {
    label: string;
    old: string;
    new: string;
  }
}
