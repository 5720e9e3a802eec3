// The menu of PDFs. Its entries stay in place while a save is checked, so that a key or a click
// meant for one never lands on another.

import { isConnected } from "../choices.js";
import { titleOf } from "../pages/documents.js";
import { tally } from "../problems/problems.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/feed.js";
import { request, saveFile } from "../ui/server.js";
import { part } from "../ui/store.js";
import { plural } from "../ui/words.js";

const [ABOUT_PROOF, MAKING] = ["With guides and problems", "Making it…"];
/** `files` are those of the last save that had no errors. */
const [menu, setMenu] = part("downloads", {
  files: live.files,
  advice: live.advice,
  proof: ABOUT_PROOF,
});

export function downloads() {
  const isReady = isConnected() && live.files.length > 0;
  if (isReady && menu.files !== live.files) setMenu({ files: live.files, advice: live.advice });
  const entries = menu.files.map((name) => {
    const [isPdf, pages] = [name.endsWith(".pdf"), live.documents[name]?.pages.length];
    const words = [
      isReady && pages ? plural(pages, "page") : "",
      isPdf ? menu.advice[name] : "One file, to send",
    ];
    return entry(`${isPdf ? "pdf" : "page"}/${name}`, titleOf(name), words, isReady);
  });
  const awaited = tally().error ? "the errors are mended" : "the checks are done";
  const when = isConnected() ? awaited : "the preview is started again";
  return h(
    "div",
    { id: "downloads", key: "downloads", popover: "auto" },
    entries,
    h(
      "p",
      isReady ? "Print at 100%, never “fit to page”." : `The PDFs for printing come when ${when}.`,
    ),
    entry("pdf/proof.pdf", "Proof", ["", menu.proof], isConnected(), saveProof),
  );
}

/**
 * @param {string} href
 * @param {string} title
 * @param {string[]} words how much it is, and how it is used
 * @param {boolean} isReady
 * @param {() => unknown} [save] in place of the browser's own way
 */
function entry(href, title, [amount, how], isReady, save) {
  const onclick = (/** @type {Event} */ event) => {
    if (!isReady || save) event.preventDefault();
    if (isReady) save?.();
  };
  const props = { key: href, href, download: "", "aria-disabled": !isReady || null, onclick };
  return h("a", props, h("b", title), h("span", amount), h("span.how", how));
}

async function saveProof() {
  if (menu.proof === MAKING) return;
  setMenu({ proof: MAKING });
  const isSaved = await request("pdf/proof.pdf")
    .then(async (reply) => reply.ok && (await saveFile(reply)))
    .catch(() => false);
  setMenu({ proof: isSaved ? ABOUT_PROOF : "It could not be made" });
}
