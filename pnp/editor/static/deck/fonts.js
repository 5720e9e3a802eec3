// Adding a font to the game, and putting it to use.

import { call, reasonsOf } from "../frame/api.js";
import { settingsDraft } from "../frame/game.js";
import { complain } from "../frame/notices.js";
import { place } from "../frame/place.js";
import { newKey, write } from "../frame/writes.js";
import { h } from "../ui/dom.js";
import { button, chooseFiles, closeDialog, openDialog } from "../ui/widgets.js";
import { asPrinted } from "./formulas.js";
import { chosenId, kindOf, labelOf, layoutDraft, written } from "./layout.js";

export const FONT = /\.(ttf|otf|woff2?|ttc|otc)$/i;

/** @param {(family: string) => unknown} take */
export const chooseFont = (take) =>
  chooseFiles({ accept: ".ttf,.otf,.woff,.woff2,.ttc", multiple: true }, (files) =>
    addFonts(files, take),
  );

/**
 * @param {File[]} files such as a family's regular, bold and italic
 * @param {(family: string) => unknown} [take] is given the first one's family
 */
export async function addFonts(files, take = askWhere) {
  const [{ view, deck }, merge] = [place, newKey()];
  /** @type {string[]} */
  const families = [];
  try {
    for (const file of files) {
      const asked = { view, deck, merge, name: file.name, label: `Add the font ${file.name}` };
      families.push((await call("add_font", asked, file)).name);
    }
    take(families.sort((one, other) => one.length - other.length)[0]);
  } catch (error) {
    complain(reasonsOf(error));
  }
}

/** @param {string} family */
function askWhere(family) {
  const id = place.view === "design" ? chosenId() : null;
  const [box, label] = [written(id), `Use the font ${family}`];
  /** @type {(words: string, change: import("../frame/writes.js").Draft) => import("../ui/dom.js").View} */
  const use = (words, change) =>
    button(words, () => {
      closeDialog();
      write(change);
    });
  const uses = [
    id &&
      box &&
      kindOf(box) === "text" &&
      use(
        `Only “${labelOf(box)}”`,
        layoutDraft(label, id, { op: "set", box: id.key, name: "font", value: asPrinted(family) }),
      ),
    use("All titles", settingsDraft(label, [["theme", "title_font"], family])),
    use("All other text", settingsDraft(label, [["theme", "font"], family])),
  ];
  openDialog("asking", `${family} is in your game`, () => [
    h("p", "What should it be used for? You will also find it in every list of fonts."),
    h("div.buttons", uses, button("Nothing yet", closeDialog, { class: "quiet" })),
  ]);
}
