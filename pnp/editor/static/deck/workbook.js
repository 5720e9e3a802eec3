// The two ways on from a workbook, which is only shown here: a newer copy of it, or a CSV.

import { call, reasonsOf } from "../frame/api.js";
import { complain, say } from "../frame/notices.js";
import { place } from "../frame/place.js";
import { lookAgain } from "../frame/queries.js";
import { editHereButton } from "../frame/remedies.js";
import { draft, flush } from "../frame/writes.js";
import { h } from "../ui/dom.js";
import { button, chooseFiles, takingDrops } from "../ui/widgets.js";

/** @param {File} file */
async function replace(file) {
  const { asked } = draft("replace_card_file", `Bring in ${file.name}`, { name: file.name });
  await flush();
  await call("replace_card_file", asked, file).then(
    ({ said }) => say(said),
    (error) => complain(reasonsOf(error)),
  );
  lookAgain();
}

/**
 * Says which file the game reads, and offers to replace it.
 * @param {string} path its whole one
 * @param {boolean} isWorkbook
 * @param {boolean} [isCopy] if that is known
 */
export function fileBanner(path, isWorkbook, isCopy = false) {
  const name = path.split(/[\\/]/).at(-1) ?? "";
  const accept = name.slice(name.lastIndexOf("."));
  const lead = isCopy
    ? "Your file was copied. Changes to the original will not show."
    : "The game reads its own copy of this file, and no other.";
  const ways = isWorkbook
    ? "Bring in each newer copy, or leave the workbook and edit here from now on."
    : "Edit the cards in the table, or bring in a newer copy.";
  return h(
    "div.file-banner",
    { key: place.deck, title: path, ...takingDrops((_, { files }) => replace(files[0])) },
    h("p", h("b", lead), h("small", ways)),
    button("Replace with a newer copy…", () => chooseFiles({ accept }, ([file]) => replace(file))),
    isWorkbook && editHereButton(),
  );
}
