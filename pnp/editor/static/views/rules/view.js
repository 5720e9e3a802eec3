// The rulebook's Markdown, beside the pages that it makes.

import { outline, written } from "../../frame/game.js";
import { go } from "../../frame/place.js";
import { isChecking, problemList, problems } from "../../frame/problems.js";
import { goToLine, sourceEditor } from "../../frame/source.js";
import { draft, write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { live } from "../../ui/feed.js";
import { picture } from "../../ui/pictures.js";
import { part } from "../../ui/store.js";
import { button } from "../../ui/widgets.js";

const FORMS = ["rulebook.pdf", "booklet.pdf", "zine.pdf", "rule-cards.pdf"];
const PAGE_PIXELS = 780;
const [rules, setRules] = part("rules", { file: "" });

/** @type {import("../../frame/views.js").Tab} */
export const view = {
  title: "Rules",
  order: 40,
  draw,
  visit({ file, line }) {
    if (!file || file !== rulesFile()) return false;
    go({ view: "rules" });
    goToLine(file, line ?? 1);
    return true;
  },
};

/** While game.yaml has a slip, the file that it last named. */
function rulesFile() {
  if (!outline()?.settings) return rules.file;
  const file = written(["rulebook", "file"]) || written(["rulebook"]);
  const name = typeof file === "string" ? file : "";
  if (name !== rules.file) setRules({ file: name });
  return name;
}

function draw() {
  const file = rulesFile();
  if (!file)
    return outline()?.settings
      ? invitation()
      : outline() && h("div.nothing", problemList(live.blockers));
  const isOwn = (/** @type {Api.Located} */ one) =>
    one.component === "rulebook" || one.file === file;
  const own = [...live.blockers.filter((one) => !isOwn(one)), ...problems().filter(isOwn)];
  const isBroken = own.some(({ severity }) => severity === "error");
  const form = FORMS.find((one) => one in live.documents) ?? "";
  const pages = (live.documents[form]?.pages ?? []).map(({ picture: key, size }) =>
    h(
      "div.rule-page",
      { style: { "aspect-ratio": `${size[0]} / ${size[1]}` } },
      picture(key, PAGE_PIXELS),
    ),
  );
  const status = isChecking() ? "setting…" : isBroken && "not up to date: mend the errors first";
  return [
    h(
      "div.left",
      h(
        "div.toolbar",
        h("b.name", file),
        h("span.spacer"),
        h("span.aside.name", "# Heading   **bold**   - list   {coin}"),
      ),
      sourceEditor(file, { prose: true }),
      problemList(own),
    ),
    h(
      "div.middle",
      h("div.toolbar", h("b", "Pages"), h("span.aside", status)),
      h(
        "div.rule-pages",
        { tabindex: 0, class: (isBroken || live.outdated.includes(form)) && "outdated" },
        pages,
      ),
    ),
  ];
}

const invitation = () =>
  h(
    "div.nothing",
    h("h2", "This game has no rulebook yet"),
    h("p.aside", "Write it in Markdown, and pnp sets it as pages and a booklet."),
    button("Start the rules", () => write(draft("add_rules", "Start the rules", {})), {
      class: "primary",
    }),
  );
