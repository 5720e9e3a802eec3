// Written by scripts/make_types.py from pnp.editor.routes.source.

declare namespace Api {
  interface Source {
    file: string;
    text: string;
  }

  interface SourceRequest {
    file: string;
    deck?: string;
  }

  interface SourceWrite {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    file: string;
    edits: Array<TextEdit>;
  }

  interface TextEdit {
    text: string;
    was: string;
  }

  interface Routes {
    source: { asked: SourceRequest; reply: Source };
    write_source: { asked: SourceWrite; reply: Written };
  }
}
