// The rulebook's text, beside the pages that it makes.

import { choiceField } from "../../frame/fields.js";
import { outline, setting, settingsDraft, written } from "../../frame/game.js";
import { say } from "../../frame/notices.js";
import { go, place } from "../../frame/place.js";
import { isChecking, problemList, problems } from "../../frame/problems.js";
import { flagSetting, focusSetting, holding, silenced, ticks } from "../../frame/settings.js";
import { goToLine, sourceEditor } from "../../frame/source.js";
import { draft, write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { live } from "../../ui/feed.js";
import { picture } from "../../ui/pictures.js";
import { afterDraw, measuring, part } from "../../ui/store.js";
import { button, closeDialog, openDialog, options, tool } from "../../ui/widgets.js";
import { plural } from "../../ui/words.js";
import { changeButtons, coveredIn, tools, typingHandlers } from "./tools.js";

const FORMS = [
  ["pages", "Pages", "rulebook.pdf"],
  ["booklet", "A booklet to fold", "booklet.pdf"],
  ["zine", "A zine on one sheet", "zine.pdf"],
  ["cards", "Rule cards", "rule-cards.pdf"],
  ["html", "A page for phones", ""],
];
const SIZES = [
  ["", "Half a sheet"],
  ["a4", "A4"],
  ["a5", "A5"],
  ["a6", "A6"],
  ["letter", "Letter"],
  ["half-letter", "Half Letter"],
];
const OPENING = "Say here, in a sentence or two, what the game is about.";
const PROMPTS = new Map([
  ["Set-up", "What does each player start with? Set-up, above, draws the table."],
  ["Your turn", "What does a player do? Steps, above, numbers the lines."],
  ["Winning", "When does the game end, and who wins?"],
]);
const ZOOMS = [1 / 3, 0.5, 1, 1.5, 2]; // of the width that there is
const GAP = 20; // px round a page
const [rules, setRules] = part("rules", { zoom: 1, form: "", room: 600, heading: "", open: -1 }, [
  "zoom",
]);

/** @type {import("../../frame/views.js").Tab} */
export const view = {
  title: "Rules",
  draw,
  keys: [
    ["Ctrl B, Ctrl I", "Bold, italic"],
    ["Enter", "In a list, the next item; twice, its end"],
  ],
  visit({ file, line }) {
    if (!file || file !== outline()?.rules) return false;
    go({ view: "rules" });
    if (line) goToLine(file, line);
    return true;
  },
};

function draw() {
  const game = outline();
  if (!game?.rules)
    return game?.settings ? invitation() : game && h("div.nothing", problemList(live.blockers));
  if (place.setting) afterDraw(() => place.setting && showSettings(place.setting));
  const isOwn = (/** @type {Api.Located} */ one) =>
    one.component === "rulebook" || one.file === game.rules;
  const own = [...live.blockers.filter((one) => !isOwn(one)), ...problems().filter(isOwn)];
  const props = { ...typingHandlers, onclick: follow, onkeyup: follow };
  afterDraw(follow);
  return [
    h(
      "div.left",
      tools(),
      sourceEditor(game.rules, { prose: true, beside, props, mood: `${rules.open} ${game.title}` }),
      problemList(own),
    ),
    h("div.middle", pages(own.some(({ severity }) => severity === "error"))),
  ];
}

/**
 * A prompt under each heading that has nothing yet, and the buttons that change what a form wrote.
 * @param {string} text
 */
function beside(text) {
  const empty = [...text.matchAll(/^#+ (.*)\n(?:\n\n\n+(?=#)|\n+$(?![^]))/gm)];
  /** @type {[number, import("../../ui/dom.js").View][]} */
  const prompts = empty.map(({ 1: title, index }) => [
    text.slice(0, index).split("\n").length + 2,
    h("small", PROMPTS.get(title) ?? (index ? "" : OPENING)),
  ]);
  return new Map([...prompts, ...changeButtons(text, rules.open)]);
}

const made = () => FORMS.filter(([, , file]) => file in live.documents);
const shownFile = () => (made().find(([form]) => form === rules.form) ?? made()[0])?.[2] ?? "";

/** @param {boolean} isBroken */
function pages(isBroken) {
  const all = live.documents[shownFile()]?.pages ?? [];
  const width = Math.max(Math.floor((rules.room - GAP) * rules.zoom - GAP - 1), 60);
  const zoom = (/** @type {number} */ by) => ZOOMS[ZOOMS.indexOf(rules.zoom) + by];
  const status = isChecking()
    ? "Setting the pages…"
    : isBroken
      ? "Out of date until the errors are mended"
      : plural(all.length, "page");
  const chooser = h(
    "select",
    {
      "aria-label": "Show",
      value: made().find(([, , file]) => file === shownFile())?.[0],
      onchange: ({ currentTarget }) => setRules({ form: currentTarget.value }),
    },
    options(made()),
  );
  return [
    h(
      "div.toolbar",
      made().length > 1 && chooser,
      h("span.aside.name.spacer", status),
      tool("minus", "Zoom out", () => setRules({ zoom: zoom(-1) }), { disabled: !zoom(-1) }),
      tool("plus", "Zoom in", () => setRules({ zoom: zoom(1) }), { disabled: !zoom(1) }),
      button("Page settings", () => showSettings([]), { disabled: !outline()?.settings }),
    ),
    h(
      "div.rule-pages",
      {
        tabindex: 0,
        "aria-label": "The pages",
        class: (isBroken || live.outdated.includes(shownFile())) && "outdated",
        ...measuring((room) => setRules({ room })),
      },
      all.map(({ picture: key, size }) =>
        h(
          "div.rule-page",
          { style: { width: `${width}px`, "aspect-ratio": `${size[0]} / ${size[1]}` } },
          picture(key, width * Math.max(size[1] / size[0], 1)),
        ),
      ),
    ),
  ];
}

/** Uncovers the call that has the caret, and keeps the pages at the heading above it. */
function follow() {
  const target = document.activeElement;
  if (!(target instanceof HTMLTextAreaElement)) return;
  const { selectionStart: from, selectionEnd: to } = target;
  const open = coveredIn(target.value).find(({ start, end }) => from < end && to >= start)?.start;
  if ((open ?? -1) !== rules.open) setRules({ open: open ?? -1 });
  const letters = (/** @type {string} */ words) => words.replace(/[^\p{L}]/gu, "").toLowerCase();
  const end = `${target.value}\n`.indexOf("\n", target.selectionStart);
  const above = target.value.slice(0, end).match(/^#+ .*/gm) ?? [];
  const marks = (live.documents[shownFile()]?.pages ?? []).flatMap(({ headings = {} }, page) =>
    Object.entries(headings).map(([title, down]) => ({ title: letters(title), page, down })),
  );
  const titles = above.map(letters).reverse();
  const title = titles.find((one) => marks.some((mark) => mark.title === one));
  const mark = marks.find((one) => one.title === title);
  const pane = document.querySelector(".rule-pages");
  const page = /** @type {HTMLElement | undefined} */ (mark && pane?.children[mark.page]);
  if (!mark || !page || `${mark.page} ${mark.title}` === rules.heading) return;
  setRules({ heading: `${mark.page} ${mark.title}` });
  pane?.scrollTo({ top: page.offsetTop + mark.down * page.offsetHeight - 60, behavior: "smooth" });
}

/**
 * A page as large as the paper cannot be folded into a booklet.
 * @param {string[]} forms
 */
function sizeField(forms) {
  const field = setting("Page size", ["rulebook", "size"]);
  const isWhole = (/** @type {string} */ size) => size === "a4" || size === "letter";
  const save = (/** @type {string} */ size) => {
    const others = forms.filter((form) => form !== "booklet");
    const fitting = isWhole(size) ? [...new Set(["pages", ...others])] : [...others, "booklet"];
    const kept = isWhole(size) === isWhole(field.value) ? written(["rulebook", "forms"]) : fitting;
    return settingsDraft(
      "Set page size",
      [["rulebook", "size"], size],
      [["rulebook", "forms"], kept],
    );
  };
  return { ...field, save };
}

/** @param {import("../../frame/game.js").KeyPath} path of the one to focus */
function showSettings(path) {
  const at = (/** @type {string} */ key) => ["rulebook", key];
  const setForms = (/** @type {string[]} */ forms) =>
    write(settingsDraft("Set the rulebook's forms", [at("forms"), forms]));
  const remove = async () => {
    closeDialog();
    if (await write(settingsDraft("Remove the rulebook", [["rulebook"], ""])))
      say("The rulebook is removed. Its text stays in the game's folder.");
  };
  go({ setting: null });
  openDialog("form-dialog", "Page settings", () => {
    const forms = [written(at("forms")) || ["pages", "booklet"]].flat();
    return [
      h(
        "div.fields",
        choiceField("Page size", sizeField(forms), SIZES, holding(at("size"))),
        flagSetting("Plain white pages", at("page"), "none"),
        ticks("Make it as", FORMS, forms, setForms, holding(at("forms"))),
        silenced(at("ignore")),
      ),
      h(
        "footer",
        button("Remove the rulebook", remove),
        button("Done", closeDialog, { class: "primary" }),
      ),
    ];
  });
  afterDraw(() => focusSetting(path));
}

const invitation = () =>
  h(
    "div.nothing",
    h("h2", "This game has no rulebook yet"),
    h("p.aside", "You write the words, and pnp sets them as a booklet in the game's look."),
    button("Start the rules", start, { class: "primary" }),
  );

async function start() {
  const added = await write(draft("add_rules", "Start the rules", {}));
  if (added) goToLine(added.name, 3, false);
}
