// The menu of downloads: the PDFs, and every export.

import { h } from "../ui/dom.js";
import { live } from "../ui/feed.js";
import { saveFile } from "../ui/server.js";
import { part } from "../ui/store.js";
import { askFor, button, openDialog, worded } from "../ui/widgets.js";
import { capital, plural } from "../ui/words.js";
import { fetched, reasonsOf } from "./api.js";
import { catalogue } from "./game.js";
import { complain, dismiss, remark, say, tell } from "./notices.js";
import { isChecking, problems } from "./problems.js";
import { askForSheets, SHEETS } from "./sheets.js";
import { flush } from "./writes.js";

/** @type {Record<string, string>} */
const TITLES = {
  png: "Images",
  tts: "Tabletop Simulator",
  cut: "Cut files",
  vtt: "VirtualTabletop.io",
  pcio: "playingcards.io",
  release: "Release, in every edition",
  press: "Press PDFs",
  rulebook: "Rulebook, in each form",
};
const MOST_ERRORS = 30;

const [downloads, update] = part("downloads", { making: /** @type {string[]} */ ([]) });

/** @param {string} name */
const titleOf = (name) => TITLES[name] ?? capital(name.replace(/\.pdf$/, "").replaceAll("-", " "));

/** @param {Api.Export} asked */
const exported = (asked) => fetched("api/export", JSON.stringify(asked));

/**
 * A download ends while the user is at other work, so its report opens only when asked for.
 * @param {string} title
 * @param {import("../ui/dom.js").View[]} lines
 * @param {number} unlisted how many more there are
 */
const reportButton = (title, lines, unlisted) =>
  button("Details", () => {
    dismiss();
    openDialog("report", title, () =>
      h("div", lines, unlisted > 0 && h("p.aside", `And ${unlisted} more.`)),
    );
  });

/**
 * @param {string} name of the file that was downloaded
 * @param {{advice?: string[], warnings?: Api.Located[], unlisted?: number}} remarks
 */
function announce(name, { advice = [], warnings = [], unlisted = 0 }) {
  const lines = [
    ...advice.map((line) => h("p", worded(line))),
    ...warnings.map((warning) => remark(warning, "warning")),
  ];
  const ready = `${name} is ready${warnings.length ? `, with ${plural(warnings.length, "warning")}` : ""}`;
  if (lines.length) {
    tell(warnings.length ? "warning" : "fine", [
      h("p", `${ready}.`),
      reportButton(ready, lines, unlisted),
    ]);
  } else say(name.endsWith(".pdf") ? `${name}: print at 100%, never “fit to page”.` : `${ready}.`);
}

/**
 * @param {string} title
 * @param {() => Promise<Response>} make
 */
export async function download(title, make) {
  if (downloads.making.includes(title)) return;
  update({ making: [...downloads.making, title] });
  tell("", h("p", `Making: ${title}…`));
  try {
    await flush();
    const reply = await make();
    announce(await saveFile(reply), JSON.parse(reply.headers.get("X-Remarks") ?? "{}"));
  } catch (error) {
    const reasons = reasonsOf(error);
    const listed = reasons.slice(0, MOST_ERRORS).map((reason) => remark(reason));
    const unlisted = reasons.length - listed.length;
    complain(reasons, reportButton(`${title}: nothing was made`, listed, unlisted));
  }
  update({ making: downloads.making.filter((one) => one !== title) });
}

/**
 * @param {string} title
 * @param {string} about
 * @param {() => unknown} act
 */
function entry(title, about, act) {
  const isMaking = downloads.making.includes(title);
  const closing = { popovertarget: "downloads", popovertargetaction: "hide" };
  const words = [h("b", title), h("small", isMaking ? "being made…" : about)];
  return button(words, act, { key: title, disabled: isMaking, ...closing });
}

/**
 * @param {string} title
 * @param {string} about
 * @param {() => Promise<Response>} make
 */
const offer = (title, about, make) => entry(title, about, () => download(title, make));

/** Its object names its images by their addresses. */
const forTabletop = () =>
  askFor(
    TITLES.tts,
    "The folder that you will unzip it into, or the web address that will hold it",
    (place) => download(TITLES.tts, () => exported({ target: "tts", place })),
  );

function forPrinting() {
  const errors = problems().filter(({ severity }) => severity === "error");
  const pages = (/** @type {string} */ name) =>
    live.documents[name] ? plural(live.documents[name].pages.length, "page") : "";
  const about = (/** @type {string} */ name) =>
    [pages(name), live.advice[name]].filter(Boolean).join(" · ");
  const file = (/** @type {string} */ name) =>
    name.endsWith(".pdf")
      ? offer(titleOf(name), about(name), () => fetched(`pdf/${name}`))
      : offer("Rulebook for phones", "one file, to send", () => fetched(`page/${name}`));
  if (live.files.length) return live.files.map(file);
  if (errors.length && errors.every(({ component }) => component === "rulebook")) {
    return offer("Cards", "without the rulebook, which cannot be set", () =>
      exported({ target: "pieces" }),
    );
  }
  return h(
    "p.aside",
    `The PDFs come when the ${isChecking() ? "checks are done" : "errors are mended"}.`,
  );
}

/** @param {[string, string]} export_ its target, and what it is */
function forOthers([target, about]) {
  if (target === "tts") return entry(TITLES.tts, about, forTabletop);
  const title = TITLES[target] ?? / for ([A-Z].*)\.$/.exec(about)?.[1] ?? titleOf(target);
  return [
    offer(title, about, () => exported({ target })),
    target === "png" &&
      offer("Images with bleed", "The same, with the margin that is cut off.", () =>
        exported({ target, bleed: true }),
      ),
  ];
}

export const downloadMenu = () =>
  h(
    "div.menu",
    { id: "downloads", popover: "auto" },
    h("h3", "To print at home"),
    h("div", forPrinting()),
    h(
      "div",
      entry(SHEETS, "paper, gutterfold, a grid, low ink or some of the cards", () =>
        askForSheets((sheets) => download(SHEETS, () => exported({ target: "pieces", sheets }))),
      ),
      offer("Everything", "every PDF and its manifest, as a zip", () =>
        exported({ target: "build" }),
      ),
      offer("Proof", "every face, with its guides and problems", () => fetched("pdf/proof.pdf")),
      h("h3", "For tables, shops and cutters"),
      Object.entries(catalogue()?.exports ?? {}).map(forOthers),
    ),
  );
