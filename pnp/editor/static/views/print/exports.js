// Files for other players, online tables, print shops and cutters.

import { remark } from "../../frame/notices.js";
import { findings } from "../../frame/problems.js";
import { query } from "../../frame/queries.js";
import { h } from "../../ui/dom.js";
import { live } from "../../ui/feed.js";
import { askFor, button, pictured, worded } from "../../ui/widgets.js";
import { order } from "./choices.js";
import { jobs, make, progress, running, save } from "./jobs.js";

/** @type {Record<string, Record<string, string[]>>} each one's title and, if not pnp's own, its summary */
const GROUPS = {
  "To share": {
    release: ["Release"],
    phone: ["Rules for phones", "One file, to send to the players."],
    rulebook: ["Rules"],
    showcase: ["Showcase"],
    proof: ["Proof", "Every face, with its guides and problems."],
  },
  "To play online": {
    vtt: ["VirtualTabletop.io", "A table, in one file."],
    pcio: ["playingcards.io", "A table, in one file."],
    tts: ["Tabletop Simulator", "An object, with its images."],
    sprites: ["Sprite sheets", "For other virtual tables."],
  },
  "For shops and cutters": {
    png: ["Images"],
    bled: ["Images with bleed", "With the margin that is cut off."],
    press: ["Press PDFs", "The whole game, one face a page."],
    cut: ["Cut files"],
  },
};

/** The shops join the last group. */
function groups() {
  const offered = query("export_targets", {}, { lasting: true }).value ?? {};
  const shops = Object.entries(offered).flatMap(([target, { shop }]) =>
    shop ? { target, title: shop, about: "The files to order it there." } : [],
  );
  return Object.entries(GROUPS).map(([heading, own], n, all) => ({
    heading,
    tiles: Object.entries(own)
      .map(([target, [title, about = offered[target]?.summary]]) => ({ target, title, about }))
      .concat(n === all.length - 1 ? shops : []),
  }));
}

/** @param {string} target */
function begin(target) {
  if (target === "bled") return make({ ...order("png"), bleed: true });
  if (target !== "tts") return make(order(target));
  const label = "The folder that you will unzip it into, or the web address that will hold it";
  return askFor("Tabletop Simulator", label, (place) => make({ ...order(target), place }));
}

/** @param {string} target */
function lack(target) {
  if (["phone", "rulebook"].includes(target))
    return !live.game.rulebook && "Write the rules first.";
  const needsPieces = !["release", "press", "proof"].includes(target);
  return needsPieces && !live.order.length && "There are no pieces yet.";
}

/** @param {{target: string, title: string, about: string}} tile */
const tile = ({ target, title, about }) =>
  button([h("b", title), h("small", lack(target) || about)], () => lack(target) || begin(target), {
    key: target,
    class: "export",
    "aria-disabled": Boolean(running() || lack(target)),
  });

function outcome() {
  const { export: job } = jobs();
  if (running()) return progress();
  if (!job)
    return h(
      "p.aside",
      "Choose one, and it is saved with your downloads. “Which pieces” applies here too.",
    );
  if (!job.made) return [h("h2", "Nothing was made"), h("div", findings(job.errors))];
  return [
    h("h2", job.made.files[0].name),
    h("p.aside", "It is among your downloads."),
    job.made.advice.slice(0, 30).map((line) => h("p", worded(line))),
    job.made.warnings.map((warning) => remark(warning, "warning")),
    pictured("save", "Download it again", () => save(job, 0)),
  ];
}

export const exportsPage = () =>
  h(
    "div.exports",
    h(
      "div.page",
      groups().map(({ heading, tiles }) => [h("h3", heading), h("div.tiles", tiles.map(tile))]),
    ),
    h("div.outcome", { role: "status" }, outcome()),
  );
