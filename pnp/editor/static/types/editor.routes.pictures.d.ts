// Written by scripts/make_types.py from pnp.editor.routes.pictures.

declare namespace Api {
  /** One in the game's folder. It is served at `address`. */
  interface Picture {
    path: string;
    address: string;
  }

  interface Icon {
    name: string;
    path: string;
  }

  interface IconNames {
    names: Array<string>;
  }

  interface IconSearch {
    words: string;
  }

  interface NewFile {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    name: string;
  }

  interface NewPicture {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    name: string;
    over?: string;
  }

  interface Routes {
    add_font: { asked: NewFile; reply: Written };
    add_picture: { asked: NewPicture; reply: Written };
    find_icons: { asked: IconSearch; reply: Array<Icon> };
    game_pictures: { asked: Request; reply: Array<Picture> };
    icon_paths: { asked: IconNames; reply: Record<string, string> };
  }
}
