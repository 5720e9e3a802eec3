// The start page: the user's games, and a new one from files, a link or an example.

import { call, reasonsOf } from "../../frame/api.js";
import { h } from "../../ui/dom.js";
import { droppedFiles } from "../../ui/dropped.js";
import { part } from "../../ui/store.js";
import { button, folded, takingDrops } from "../../ui/widgets.js";
import { gather, gathered, slots } from "./gathering.js";
import { questions } from "./reading.js";

/** @typedef {(begun?: Api.Begun) => unknown} Open shows the game that the server now has open */

/** @param {string} name */
const titled = (name) =>
  name.replace(/(^|-)(\w)/g, (_, dash, letter) => (dash && " ") + letter.toUpperCase());

/** @type {{title: string, link: string, progress: string, refused: import("./reading.js").Refused | null}} */
const AT_FIRST = { title: "", link: "", progress: "", refused: null };
const [start, update] = part("start", AT_FIRST, ["title", "link"]);

async function upload() {
  const files = gathered();
  await call("forget_dropped", {});
  for (const [n, { path, file }] of files.entries()) {
    update({ progress: `Copying ${n + 1} of ${files.length}: ${path}` });
    await call("drop", { name: path }, file);
  }
}

/**
 * @param {Api.Begin} asked
 * @param {() => Promise<unknown>} work
 */
async function busy(asked, work) {
  if (start.progress) return;
  update({ progress: "Opening…", refused: null });
  await work().catch((error) =>
    update({ progress: "", refused: { asked, reasons: reasonsOf(error) } }),
  );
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
 * @param {Api.ListedGame[]} games
 * @param {string} heading
 * @param {Open} open
 */
function gameList(games, heading, open) {
  const entry = (/** @type {Api.ListedGame} */ { folder, title, changed, is_here }) => {
    const day = new Date(changed * 1000).toLocaleDateString("en-GB", { dateStyle: "medium" });
    const where = is_here ? folder.split(/[\\/]/).at(-1) : folder;
    return button(
      [h("b.name", title), h("small.name", `${day} · ${where}`)],
      () => busy({}, () => call("open_game", { folder }).then(() => open())),
      { key: folder, class: "game", title: folder },
    );
  };
  return games.length > 0 && [h("h2", heading), games.map(entry)];
}

/**
 * @param {Api.Greeting} greeting
 * @param {Open} open
 */
export function startPage({ home, offer, examples, games }, open) {
  /** @param {Api.Begin} asked */
  const begin = (asked) =>
    busy(asked, async () => {
      if (asked.dropped && !asked.answers) await upload();
      update({ progress: "Making your game…" });
      const begun = await call("begin", { title: start.title, ...asked });
      update({ title: "", link: "" });
      open(begun);
    });
  /** @type {(asked: () => Api.Begin) => import("../../ui/dom.js").Props} */
  const submitting = (asked) => ({ onsubmit: (event) => (event.preventDefault(), begin(asked())) });
  const isExample = examples.includes(offer);
  const about = isExample
    ? "A bundled example is edited as a copy of your own."
    : "It stays where it is, and the game's settings are written beside it.";
  const ways = [
    h("h2", "A new game"),
    offer &&
      h(
        "div.offer",
        h("p", h("b", offer), h("small", about)),
        button(isExample ? "Copy it" : "Make it a game", () => begin({ source: offer }), {
          class: "primary",
        }),
      ),
    h("p.aside", "Drop your files anywhere on this page, or choose them. The game gets a copy."),
    slots(),
    h(
      "form",
      submitting(() => ({ dropped: true })),
      box("title", "Your game's name", { placeholder: "Named after your file, if this is blank" }),
      h("button.primary", { disabled: !gathered().length }, "Make the game"),
    ),
    h(
      "div.news",
      { role: "status" },
      start.progress,
      start.refused && questions(start.refused, begin),
    ),
    h(
      "form",
      submitting(() => ({ source: start.link.trim() })),
      box("link", "Or paste a Google Sheets link", {
        type: "url",
        required: true,
        placeholder: "https://docs.google.com/spreadsheets/d/…",
      }),
      h("button", "Fetch"),
    ),
    folded(
      "Or start from an example",
      h(
        "div.buttons.examples",
        button("A small starter game", () => begin({})),
        examples.map((source) => button(titled(source), () => begin({ source }))),
      ),
      { open: !games.length },
    ),
  ];
  const disabled = Boolean(start.progress);
  const lists = [true, false].map((isHere) =>
    gameList(
      games.filter(({ is_here }) => is_here === isHere),
      isHere ? "Your games" : "Recent, in other folders",
      open,
    ),
  );
  return h(
    "main.start",
    takingDrops((_, data) => droppedFiles(data).then(gather)),
    h(
      "div",
      h("header", h("img", { src: "ui/icon.svg", alt: "" }), h("h1", "Make a game to print")),
      h(
        "div.sides",
        games.length > 0 && h("fieldset.games", { disabled }, ...lists),
        h("fieldset.new", { disabled }, ways),
      ),
      h("p.aside", `Each game is a folder of plain files. New ones go in ${home}`),
    ),
  );
}
