// The start page: a new game from dropped files, a link or an example.

import { el } from "../../preview/static/dom.js";
import { call, reasonsOf, upload } from "./api.js";
import { glyph } from "./glyphs.js";
import { questions } from "./reading.js";
import { acceptDrops, button, chooseFiles } from "./widgets.js";

/** @typedef {{path: string, file: File}} Dropped */

/**
 * The visible files at or under an entry.
 * @param {FileSystemEntry} entry
 * @returns {Promise<Dropped[]>}
 */
async function filesOf(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise((...ends) =>
      /** @type {FileSystemFileEntry} */ (entry).file(...ends),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((...ends) => reader.readEntries(...ends));
    if (!some.length) return found;
    for (const inner of some) found.push(...(await filesOf(inner)));
  }
}

/** @param {File[]} files */
const asDropped = (files) =>
  files
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => !/(^|\/)\./.test(path));

/** @param {string} name */
const titled = (name) =>
  name.replace(/(^|-)(\w)/g, (_, dash, letter) => (dash && " ") + letter.toUpperCase());

/**
 * @param {Greeting} greeting
 * @param {(made: {designed: boolean, notes: Diagnostic[]}) => void} open
 */
export function startPage({ home, offer, examples }, open) {
  const title = Object.assign(el("input"), {
    placeholder: "Named after your file, if you leave this blank",
  });
  const link = Object.assign(el("input"), {
    type: "url",
    required: true,
    placeholder: "https://docs.google.com/spreadsheets/d/…",
  });
  const news = Object.assign(el("div", "news"), { role: "status" });
  const ways = el("fieldset");

  /**
   * @param {{dropped?: boolean, source?: string, reading?: Record<string, string>}} request
   * @param {() => Promise<Dropped[]>} [gather]
   */
  async function begin(request, gather) {
    if (ways.disabled) return;
    ways.disabled = true;
    try {
      const files = (await gather?.()) ?? [];
      if (gather) await call("forget-dropped");
      for (const [n, { path, file }] of files.entries()) {
        news.replaceChildren(`Reading ${n + 1} of ${files.length}: ${path}`);
        await upload("drop", file, path);
      }
      news.replaceChildren("Making your game…");
      open(await call("begin", { title: title.value, ...request }));
    } catch (error) {
      const asked = await questions(reasonsOf(error), request, (reading) =>
        begin({ ...request, reading: { ...request.reading, ...reading } }),
      );
      news.replaceChildren(...asked);
      news.scrollIntoView({ block: "nearest" });
    } finally {
      ways.disabled = false;
    }
  }

  /** @param {File[]} files */
  const take = (files) => begin({ dropped: true }, async () => asDropped(files));
  const choosers = [
    button("Choose files", () => chooseFiles({ multiple: true }, take), "primary"),
    button("Choose a folder", () => chooseFiles({ webkitdirectory: true }, take)),
  ];
  const zone = el(
    "div",
    "drop-zone",
    glyph("drop"),
    el("h2", "", "Drop a spreadsheet, or a folder of pictures"),
    el(
      "p",
      "aside",
      "One row for each card, as CSV, Excel, ODS, JSON or YAML. Drop its art with it.",
    ),
    el("div", "buttons", ...choosers),
  );
  const linkForm = el(
    "form",
    "",
    el("label", "control", el("span", "", "Or paste a Google Sheets link"), link),
    el("button", "", "Fetch"),
  );
  linkForm.onsubmit = (event) => {
    event.preventDefault();
    begin({ source: link.value.trim() });
  };
  const copies = [
    button("A small starter game", () => begin({})),
    ...examples.map((source) => button(titled(source), () => begin({ source }))),
  ];
  const isExample = examples.includes(offer);
  const about = isExample
    ? "A bundled example is edited as a copy of your own."
    : "This writes a game.yaml beside it, and edits it where it is.";
  const offered =
    offer &&
    el(
      "div",
      "offer",
      el("p", "", el("b", "", offer), el("small", "", about)),
      button(isExample ? "Copy it" : "Make it a game", () => begin({ source: offer }), "primary"),
    );
  ways.append(
    offered,
    el("label", "control", el("span", "", "Your game's name"), title),
    zone,
    news,
    linkForm,
    el("h3", "", "Or copy an example"),
    el("div", "buttons", ...copies),
  );
  const heading = el(
    "header",
    "",
    Object.assign(el("img"), { src: "icon.svg", alt: "" }),
    el("h1", "", "Start a game"),
  );
  const page = el(
    "main",
    "start",
    el("div", "", heading, ways, el("p", "aside", `It becomes a folder of plain files in ${home}`)),
  );
  acceptDrops(page, (_, { items, files }) => {
    const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (!entries.length) take([...files]);
    else begin({ dropped: true }, async () => (await Promise.all(entries.map(filesOf))).flat());
  });
  return page;
}
