// Written by scripts/make_types.py from pnp.editor.routes.game.

declare namespace Api {
  /** A deck, or a set of tokens or boards. `pulled` is its file if that is fetched from a link, and `usual` whether its front takes the usual fields, as a look does. */
  interface Pile {
    name: string;
    section: string;
    title: string;
    count: number;
    size: Array<number>;
    front: string;
    back: string;
    art: string;
    pulled: string;
    usual: boolean;
  }

  /** Of game.yaml. `length` is that of a value, where several share the line. */
  interface Line {
    line: number;
    length?: number | null;
  }

  /** What pnp itself offers. */
  interface Catalogue {
    sizes: Record<string, Array<number>>;
    papers: Array<string>;
    looks: Array<LookChoice>;
    templates: Array<string>;
    fonts: Array<string>;
  }

  /** `settings` is None while game.yaml cannot be read. Cards that are listed there are left out of it, and counted in `listed`, by deck. `designs` are the game's own templates, in use or not. Those and the looks that are `two_sided` draw a back. `rules` is the rulebook's file, even while game.yaml has a slip. */
  interface Outline {
    title: string;
    decks: Array<Pile>;
    nets: Array<Pile>;
    fonts: Array<string>;
    types: Record<string, string>;
    icons: Array<string>;
    sheets: Array<string>;
    loads: boolean;
    folder: string;
    file: string;
    settings: Record<string, any> | null;
    listed: Record<string, number>;
    designs: Array<string>;
    two_sided: Array<string>;
    rules: string;
  }

  interface LookChoice {
    name: string;
    about: string;
  }

  interface Setting {
    path: Array<number | string>;
    value: any;
    was?: any;
  }

  interface SettingsWrite {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    edits: Array<Setting>;
  }

  interface Routes {
    catalogue: { asked: Request; reply: Catalogue };
    outline: { asked: Request; reply: Outline };
    setting_at: { asked: Line; reply: Array<string | number> };
    write_settings: { asked: SettingsWrite; reply: Written };
  }
}
