// The rules view: the Markdown, beside the pages that it makes.

import { Pool, arrange, el, imageIn } from "../../preview/static/dom.js";
import { picture, release, show } from "../../preview/static/pictures.js";
import { live } from "../../preview/static/store.js";
import { call } from "./api.js";
import { ProblemList, isChecking, problems } from "./problem_list.js";
import { Source } from "./source.js";
import { state } from "./state.js";
import { button } from "./widgets.js";
import { attempt, enqueue } from "./writing.js";

const FORMS = ["rulebook.pdf", "booklet.pdf", "zine.pdf", "rule-cards.pdf"];
const PAGE_PIXELS = 780;

export function rulesView() {
  const [source, list, pool] = [new Source(true), new ProblemList(), new Pool()];
  const [pages, status, name] = [el("div", "rule-pages"), el("span", "aside"), el("b", "name")];
  const start = button(
    "Start the rules",
    () => attempt(enqueue(() => call("add-rules", { digest: state.game?.digest }))),
    "primary",
  );
  const empty = el(
    "div",
    "nothing",
    el("h2", "", "This game has no rulebook yet"),
    el("p", "aside", "Write it in Markdown, and pnp sets it as pages and a booklet."),
    start,
  );
  const cheats = el("span", "aside name", "# Heading   **bold**   - list   {coin}");
  const left = el(
    "div",
    "left",
    el("div", "toolbar", name, el("span", "spacer"), cheats),
    source.element,
    list.element,
  );
  const right = el("div", "middle", el("div", "toolbar", el("b", "", "Pages"), status), pages);
  pages.tabIndex = 0;
  addEventListener("visit-line", (event) => {
    const { file, line } = /** @type {CustomEvent} */ (event).detail;
    if (state.view === "rules") source.open(file, line ?? 1);
  });
  return {
    element: el("div", "rules", left, right, empty),
    draw() {
      const file = state.game?.rules ?? "";
      [left.hidden, right.hidden, empty.hidden] = [
        !file,
        !file,
        Boolean(file) || !state.game?.title,
      ];
      const isOwn = (/** @type {Located} */ one) =>
        one.component === "rulebook" || one.file === file;
      const own = [...live.blockers.filter((one) => !isOwn(one)), ...problems().filter(isOwn)];
      const isBroken = own.some(({ severity }) => severity === "error");
      const form = FORMS.find((one) => one in live.documents) ?? "";
      const [shown, isOld] = [live.documents[form]?.pages ?? [], live.outdated.includes(form)];
      name.textContent = file;
      status.textContent = isChecking()
        ? "setting…"
        : isBroken
          ? "not up to date: mend the errors first"
          : "";
      pages.classList.toggle("outdated", isOld || isBroken);
      source.open(file);
      list.draw(own);
      const sheets = shown.map(({ picture: key, size }, number) => {
        const sheet = pool.get(`${number}`, () => el("div", "rule-page", picture()));
        sheet.style.aspectRatio = `${size[0]} / ${size[1]}`;
        show(imageIn(sheet), key, PAGE_PIXELS);
        return sheet;
      });
      arrange(pages, sheets);
      pool.endRound(release);
    },
  };
}
