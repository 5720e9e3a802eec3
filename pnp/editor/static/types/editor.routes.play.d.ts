// Written by scripts/make_types.py from pnp.editor.routes.play.

declare namespace Api {
  /** `decks` are those that its cards come from. */
  interface PoolChoice {
    name: string;
    title: string;
    kind: "deck" | "tokens" | "list";
    decks: Array<string>;
  }

  /** `faces` has each one in words. */
  interface PlayDie {
    name: string;
    title: string;
    copies: number;
    faces: Array<string>;
  }

  /** `key` stays with the card when it is renamed. */
  interface PlayCard {
    deck: string;
    id: string;
    name: string;
    copies: number;
    key: string;
  }

  interface DiePicture {
    address: string;
    size: Array<number>;
    face: FaceView;
  }

  interface DieRequest {
    die: string;
    face: number;
  }

  interface PoolRequest {
    pool: string;
  }

  interface Routes {
    card_pools: { asked: Request; reply: Array<PoolChoice> };
    die_picture: { asked: DieRequest; reply: DiePicture };
    play_cards: { asked: PoolRequest; reply: Array<PlayCard> };
    play_dice: { asked: Request; reply: Array<PlayDie> };
  }
}
