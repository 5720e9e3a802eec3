// Written by scripts/make_types.py from pnp.editor.routes.pictures.

declare namespace Api {
  interface Icon {
    name: string;
    path: string;
  }

  interface IconSearch {
    words: string;
  }

  interface NewPicture {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    name: string;
  }

  interface Routes {
    add_picture: { asked: NewPicture; reply: Written };
    find_icons: { asked: IconSearch; reply: Array<Icon> };
  }
}
