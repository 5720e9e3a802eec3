// The menu of downloads: the PDFs, and every export.

import { differs, el, plural } from "../../preview/static/dom.js";
import { live } from "../../preview/static/store.js";
import { exported, fetched, reasonsOf } from "./api.js";
import { notice, remark, say, worded } from "./notices.js";
import { isChecking, problems } from "./problem_list.js";
import { state } from "./state.js";
import { askFor, button, dialog } from "./widgets.js";
import { flush } from "./writing.js";

/** @type {Record<string, string>} */
const TITLES = {
  png: "Images",
  tts: "Tabletop Simulator",
  cut: "Cut files",
  press: "Press PDFs",
  rulebook: "Rulebook, in each form",
};

const MOST_ERRORS = 30;

const printing = el("div");
const others = el("div");
export const downloads = Object.assign(
  el("div", "menu", el("h3", "", "To print at home"), printing, others),
  { popover: "auto" },
);

/** @param {string} name */
const titleOf = (name) =>
  TITLES[name] ??
  name[0].toUpperCase() +
    name
      .slice(1)
      .replace(/\.pdf$/, "")
      .replaceAll("-", " ");

/**
 * @param {string} title
 * @param {HTMLElement[]} lines
 * @param {number} unlisted how many more there are
 */
function report(title, lines, unlisted) {
  notice.hidePopover();
  const rest = unlisted > 0 && el("p", "aside", `And ${unlisted} more.`);
  dialog("report", title, el("div", "", ...lines, rest));
}

/**
 * @param {string} name of the file that was downloaded
 * @param {{advice?: string[], warnings?: Diagnostic[], unlisted?: number}} remarks
 */
function announce(name, { advice = [], warnings = [], unlisted = 0 }) {
  const lines = [
    ...advice.map((line) => el("p", "", ...worded(line))),
    ...warnings.map((warning) => remark(warning, "warning")),
  ];
  if (lines.length) report(`${name} is ready`, lines, unlisted);
  else if (name.endsWith(".pdf")) say(`${name}: print at 100%, never “fit to page”.`);
  else say(`${name} is ready.`);
}

/**
 * @param {string} title
 * @param {string} about
 * @param {() => Promise<Response | undefined>} make
 */
function entry(title, about, make) {
  const save = async () => {
    downloads.hidePopover();
    say(`Making: ${title}…`);
    await flush();
    const reply = await make();
    if (!reply) return say("Nothing was made.");
    const href = URL.createObjectURL(await reply.blob());
    const download = decodeURIComponent(
      reply.headers.get("Content-Disposition")?.split("''")[1] ?? title,
    );
    Object.assign(el("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    announce(download, JSON.parse(reply.headers.get("X-Remarks") ?? "{}"));
  };
  /** @param {unknown} error */
  const refused = (error) => {
    const reasons = reasonsOf(error);
    const listed = reasons.slice(0, MOST_ERRORS).map((reason) => remark(reason, "error"));
    report(`${title}: nothing was made`, listed, reasons.length - listed.length);
  };
  const made = button("", () => save().catch(refused));
  made.append(el("b", "", title), el("small", "", about));
  return made;
}

/** Its object names its images by their addresses. */
async function forTabletop() {
  const place = await askFor(
    "Tabletop Simulator",
    "The folder that you will unzip it into, or the web address that will hold it",
  );
  return place ? exported({ target: "tts", place }) : undefined;
}

export function drawDownloads() {
  const errors = problems().filter(({ severity }) => severity === "error");
  const pdfs = live.files.filter((name) => name.endsWith(".pdf"));
  const onlyRules = errors.length > 0 && errors.every(({ component }) => component === "rulebook");
  if (differs(printing, pdfs, errors.length, onlyRules, isChecking())) {
    const pages = (/** @type {string} */ name) =>
      live.documents[name] ? plural(live.documents[name].pages.length, "page") : "";
    const why = isChecking()
      ? "The PDFs come when the checks are done."
      : "The PDFs come when the errors are mended.";
    printing.replaceChildren(
      ...pdfs.map((name) => entry(titleOf(name), pages(name), () => fetched(`pdf/${name}`))),
      ...(onlyRules
        ? [
            entry("Cards", "without the rulebook, which cannot be set", () =>
              exported({ target: "pieces" }),
            ),
          ]
        : []),
      ...(pdfs.length || onlyRules ? [] : [el("p", "aside", why)]),
    );
  }
  const targets = state.game?.exports ?? {};
  if (!differs(others, targets)) return;
  others.replaceChildren(
    entry("Everything", "every PDF and its manifest, as a zip", () => exported({ target: "build" })),
    entry("Proof", "every face, with its guides and problems", () => fetched("pdf/proof.pdf")),
    el("h3", "", "For tables, shops and cutters"),
    ...Object.entries(targets).flatMap(([target, about]) => [
      entry(TITLES[target] ?? / for ([A-Z].*)\.$/.exec(about)?.[1] ?? titleOf(target), about, () =>
        target === "tts" ? forTabletop() : exported({ target }),
      ),
      ...(target === "png"
        ? [entry("Images with bleed", "The same, with the margin that is cut off.", () => exported({ target, bleed: true }))]
        : []),
    ]),
  );
}
