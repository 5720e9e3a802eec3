// Written by scripts/make_types.py from pnp.editor.routes.balance.

declare namespace Api {
  /** `fields` are those with any value. With `errors`, some cards may be missing or misread. */
  interface DeckBalance {
    overview: Overview;
    fields: Array<Tally>;
    errors: Array<Located>;
  }

  interface BalanceRequest {
    pool: string;
    cost?: string;
  }

  interface ComparisonRequest {
    pool: string;
    x: string;
    y: string;
  }

  interface HandRequest {
    pool: string;
    size: number;
    wishes: Array<Wish>;
  }

  interface WorthWrite {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    pool: string;
    formula: string;
    was?: string | null;
    edits?: Array<string>;
  }

  interface Routes {
    compare_fields: { asked: ComparisonRequest; reply: Comparison };
    deck_balance: { asked: BalanceRequest; reply: DeckBalance };
    odds_of_hand: { asked: HandRequest; reply: HandOdds };
    set_worth: { asked: WorthWrite; reply: Written };
  }
}
