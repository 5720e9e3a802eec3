// Written by scripts/make_types.py from pnp.editor.routes.downloads.

declare namespace Api {
  interface Export {
    target: string;
    bleed?: boolean;
    place?: string;
  }

  interface Routes {
    export: { asked: Export; reply: any };
  }
}
