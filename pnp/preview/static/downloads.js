// The menu of PDFs. Its entries stay in place while a save is checked, so that a key or a click
// meant for one never lands on another.

import { titleOf } from "./documents.js";
import { $, arrange, el, last, Pool, parts, plural } from "./dom.js";
import { live } from "./store.js";

const links = new Pool();
const advice = el("p");
const proof = link("proof.pdf", "Proof");
const PHONE_PAGE = "rulebook.html";
const ABOUT_PROOF = "With guides and problems";
/** @type {string[]} */
let offered = []; // the files of the last save that had no errors
let making = false; // the proof, which takes a while

/** @param {number} errors */
export function drawDownloads(errors) {
  const ready = live.connected && live.files.length > 0;
  if (ready) offered = live.files;
  const entries = offered.map((name) => {
    const entry = links.get(name, () => link(name, titleOf(name)));
    entry.ariaDisabled = ready ? null : "true";
    const pages = live.documents[name]?.pages.length ?? 0;
    const [, amount, how] = parts(entry);
    amount.textContent = ready && pages ? plural(pages, "page") : "";
    if (ready) how.textContent = name === PHONE_PAGE ? "One file, to send" : live.advice[name];
    return entry;
  });
  links.endRound();
  proof.ariaDisabled = live.connected ? null : "true";
  const awaited = errors ? "the errors are mended" : "the checks are done";
  const when = live.connected ? awaited : "the preview is started again";
  advice.textContent = ready
    ? "Print at 100%, never “fit to page”."
    : `The PDFs for printing come when ${when}.`;
  arrange($("downloads"), [...entries, advice, proof]);
}

/**
 * @param {string} name
 * @param {string} title
 */
function link(name, title) {
  const element = el("a", "", el("b", "", title), el("span"), el("span", "how"));
  const href = `${name.endsWith(".pdf") ? "pdf" : "page"}/${name}`;
  Object.assign(element, { href, download: "" });
  element.onclick = (event) => {
    if (element.ariaDisabled) event.preventDefault();
  };
  return element;
}

async function saveProof() {
  [making, last(proof).textContent] = [true, "Making it…"];
  try {
    const reply = await fetch(proof.href);
    if (!reply.ok) throw new Error(reply.statusText);
    const href = URL.createObjectURL(await reply.blob());
    const disposition = reply.headers.get("Content-Disposition") ?? "";
    const download = decodeURIComponent(disposition.split("''")[1]);
    Object.assign(el("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    last(proof).textContent = ABOUT_PROOF;
  } catch {
    last(proof).textContent = "Failed: try pnp proof";
  }
  making = false;
}

last(proof).textContent = ABOUT_PROOF;
proof.onclick = (event) => {
  event.preventDefault();
  if (!making && live.connected) saveProof();
};
