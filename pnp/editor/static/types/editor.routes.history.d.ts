// Written by scripts/make_types.py from pnp.editor.routes.history.

declare namespace Api {
  /** Each of the `lines` starts with +, -, a space, or @ where others are left out. */
  interface FileChange {
    file: string;
    kind: "added" | "removed" | "changed";
    lines: Array<string>;
  }

  /** Their labels; "" where there is none. */
  interface NextSteps {
    undo: string;
    redo: string;
  }

  /** `kept` is where, or "" if the history could not be stored and ends with this run. */
  interface Past {
    steps: Array<PastStep>;
    has_more: boolean;
    kept: string;
    megabytes: number;
  }

  /** `time` is in seconds since 1970. */
  interface PastStep {
    id: number;
    label: string;
    view: string;
    time: number;
    state: "done" | "undone" | "dropped";
    files: Array<string>;
  }

  interface InView {
    view: string;
  }

  interface PastRequest {
    before?: number | null;
  }

  interface Restore {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    step_id: number;
    to: "before" | "after" | "without";
  }

  interface StepRequest {
    id: number;
    restoring?: "before" | "after" | null;
  }

  interface Travel {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    way: "undo" | "redo";
  }

  interface Routes {
    next_steps: { asked: InView; reply: NextSteps };
    past: { asked: PastRequest; reply: Past };
    restore: { asked: Restore; reply: Written };
    step_changes: { asked: StepRequest; reply: Array<FileChange> };
    travel: { asked: Travel; reply: Written };
  }
}
