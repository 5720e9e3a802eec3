// The start page: a new game from dropped files, a link or an example.

import { call, reasonsOf } from "../../frame/api.js";
import { h } from "../../ui/dom.js";
import { glyph } from "../../ui/glyphs.js";
import { part } from "../../ui/store.js";
import { button, chooseFiles, takingDrops } from "../../ui/widgets.js";
import { questions } from "./reading.js";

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

/** @type {{title: string, link: string, progress: string, refused: import("./reading.js").Refused | null}} */
const AT_FIRST = { title: "", link: "", progress: "", refused: null };
const [start, update] = part("start", AT_FIRST, ["title", "link"]);

/**
 * @param {Api.Begin} asked
 * @param {() => Promise<Dropped[]>} [gather]
 */
async function made(asked, gather) {
  update({ progress: "Reading…", refused: null });
  try {
    const files = (await gather?.()) ?? [];
    if (gather) await call("forget_dropped", {});
    for (const [n, { path, file }] of files.entries()) {
      update({ progress: `Reading ${n + 1} of ${files.length}: ${path}` });
      await call("drop", { name: path }, file);
    }
    update({ progress: "Making your game…" });
    const begun = await call("begin", { title: start.title, ...asked });
    update({ title: "", link: "" });
    return begun;
  } catch (error) {
    return update({ progress: "", refused: { asked, reasons: reasonsOf(error) } });
  }
}

/**
 * @param {"title" | "link"} name
 * @param {string} label
 * @param {import("../../ui/dom.js").Props} props
 */
const box = (name, label, props) =>
  h(
    "label.control",
    h("span", label),
    h("input", {
      ...props,
      value: start[name],
      oninput: ({ currentTarget }) => update({ [name]: currentTarget.value }),
    }),
  );

/**
 * @param {Api.Greeting} greeting
 * @param {(begun: Api.Begun) => unknown} open
 */
export function startPage({ home, offer, examples }, open) {
  /** @param {Parameters<typeof made>} how */
  const begin = async (...how) => {
    const begun = !start.progress && (await made(...how));
    if (begun) open(begun);
  };
  const take = (/** @type {File[]} */ files) =>
    begin({ dropped: true }, async () => asDropped(files));
  const dropping = takingDrops((_, { items, files }) => {
    const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (!entries.length) take([...files]);
    else begin({ dropped: true }, async () => (await Promise.all(entries.map(filesOf))).flat());
  });
  const isExample = examples.includes(offer);
  const about = isExample
    ? "A bundled example is edited as a copy of your own."
    : "This writes a game.yaml beside it, and edits it where it is.";
  const ways = [
    offer &&
      h(
        "div.offer",
        h("p", h("b", offer), h("small", about)),
        button(isExample ? "Copy it" : "Make it a game", () => begin({ source: offer }), {
          class: "primary",
        }),
      ),
    box("title", "Your game's name", {
      placeholder: "Named after your file, if you leave this blank",
    }),
    h(
      "div.drop-zone",
      glyph("drop"),
      h("h2", "Drop a spreadsheet, or a folder of pictures"),
      h(
        "p.aside",
        "One row for each card, as CSV, Excel, ODS, JSON or YAML. Drop its art with it. Your game gets a copy.",
      ),
      h(
        "div.buttons",
        button("Choose files", () => chooseFiles({ multiple: true }, take), { class: "primary" }),
        button("Choose a folder", () => chooseFiles({ webkitdirectory: true }, take)),
      ),
    ),
    h(
      "div.news",
      { role: "status" },
      start.progress,
      start.refused && questions(start.refused, begin),
    ),
    h(
      "form",
      { onsubmit: (event) => (event.preventDefault(), begin({ source: start.link.trim() })) },
      box("link", "Or paste a Google Sheets link", {
        type: "url",
        required: true,
        placeholder: "https://docs.google.com/spreadsheets/d/…",
      }),
      h("button", "Fetch"),
    ),
    h("h3", "Or copy an example"),
    h(
      "div.buttons",
      button("A small starter game", () => begin({})),
      examples.map((source) => button(titled(source), () => begin({ source }))),
    ),
  ];
  return h(
    "main.start",
    dropping,
    h(
      "div",
      h("header", h("img", { src: "ui/icon.svg", alt: "" }), h("h1", "Start a game")),
      h("fieldset", { disabled: Boolean(start.progress) }, ways),
      h("p.aside", `It becomes a folder of plain files in ${home}`),
    ),
  );
}
