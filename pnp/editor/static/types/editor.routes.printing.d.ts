// Written by scripts/make_types.py from pnp.editor.routes.printing.

declare namespace Api {
  /** A build or a reprint. One that is `unsettled` came after the last print. */
  interface Output {
    number: number;
    kind: "build" | "reprint" | "printed";
    time: string;
    is_part: boolean;
    difference: string;
    printed: boolean;
    unsettled: boolean;
  }

  /** A job's file by its place in the list, or else all of them. */
  interface JobFile {
    job: string;
    file?: number | null;
  }

  /** Says whether a build or a reprint was printed. */
  interface Settling {
    id?: string;
    label?: string;
    view?: string;
    deck?: string;
    merge?: string | null;
    lang?: string;
    number: number;
    printed: boolean;
  }

  /** `printed` is the time of the last print, if there has been one. */
  interface Paper {
    printed: string;
    outputs: Array<Output>;
    languages: Array<string>;
  }

  interface Calibration {
    printer?: string;
  }

  interface ExportTarget {
    summary: string;
    shop: string;
  }

  interface InLanguage {
    lang?: string;
  }

  interface NewPrinter {
    name: string;
    x: number;
    y: number;
  }

  interface Routes {
    add_printer: { asked: NewPrinter; reply: null };
    calibration: { asked: Calibration; reply: any };
    changes: { asked: Order; reply: Changes };
    export_targets: { asked: Request; reply: Record<string, ExportTarget> };
    job_file: { asked: JobFile; reply: any };
    jobs: { asked: Request; reply: Record<string, JobView> };
    paper: { asked: InLanguage; reply: Paper };
    printers: { asked: Request; reply: Record<string, Array<number>> };
    settle: { asked: Settling; reply: Written };
    start_job: { asked: Order; reply: string };
    stop_job: { asked: Request; reply: null };
  }
}
