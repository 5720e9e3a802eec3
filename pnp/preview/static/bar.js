// The header and the tool bar.

import { $, differs, parts, plural, svg } from "./dom.js";
import { drawDownloads } from "./downloads.js";
import { scrollerOf } from "./place.js";
import { tally } from "./problems.js";
import { choice, choose, live } from "./store.js";

/** @type {Toggle[]} */
const TOGGLES = ["faulty", "light", "backs", "guides", "cmyk"];
const tabs = parts($("tabs")).map((tab) => ({ tab, view: /** @type {View} */ (tab.dataset.view) }));
const visionStyle = new CSSStyleSheet();
document.adoptedStyleSheets = [visionStyle];

export function drawBar() {
  const { game, status } = live;
  const { error, warning } = tally();
  $("title").textContent = game.title ?? "pnp preview";
  $("version").textContent = game.version ?? "";
  document.title = `${error ? `(${error}) ` : ""}${game.title ? `${game.title} · ` : ""}pnp preview`;
  for (const { tab, view } of tabs) {
    tab.ariaCurrent = view === choice.view ? "page" : null;
    $(view).hidden = view !== choice.view;
  }
  for (const tool of parts($("tools"))) {
    if (tool.dataset.in) tool.hidden = !tool.dataset.in.includes(choice.view);
  }
  $("tools").hidden = choice.view === "problems";
  for (const name of TOGGLES) $(name).ariaPressed = String(choice[name]);
  if ($("search").value !== choice.search) $("search").value = choice.search;
  $("scale").value = String(choice.scale);
  $("vision").value = choice.vision;
  // A filter's address is relative to its style sheet, so this rule cannot stand in a CSS file.
  const rule = choice.vision ? `.picture { filter: url(#${choice.vision}) var(--haze,) }` : "";
  if (differs($("vision"), rule)) visionStyle.replaceSync(rule);
  $("problem-count").hidden = !error && !warning;
  $("problem-count").className = `count ${error ? "error" : "warning"}`;
  $("problem-count").textContent = String(error + warning);
  const [tone, text] = verdict(error, warning);
  $("status").className = tone;
  if ($("status").textContent !== text) $("status").textContent = text;
  document.body.dataset.phase = live.connected ? status.phase : "stopped";
  $("progress").style.width = `${100 - (100 * status.waiting) / (live.order.length || 1)}%`;
  drawDownloads(error);
}

export function nextVision() {
  const { options, selectedIndex } = $("vision");
  choose({ vision: options[(selectedIndex + 1) % options.length].value });
}

/**
 * @param {number} error
 * @param {number} warning
 */
function verdict(error, warning) {
  if (!live.connected) return ["off", "The preview has stopped"];
  if (live.status.crash) return ["error", "Failed"];
  if (live.status.phase === "drawing") return ["busy", "Drawing…"];
  if (live.status.phase === "checking") return ["busy", "Checking…"];
  if (error) return ["error", plural(error, "error")];
  return warning ? ["warning", plural(warning, "warning")] : ["fine", "Ready to print"];
}

async function offerVisions() {
  /** @type {{ title: string, matrix: number[][] }[]} */
  const visions = await (await fetch("visions")).json();
  for (const { title, matrix } of visions) {
    const values = `${matrix.map((row) => `${row.join(" ")} 0 0`).join(" ")} 0 0 0 1 0`;
    $("filters").append(svg("filter", { id: title }, svg("feColorMatrix", { values })));
    $("vision").append(new Option(title, title));
  }
  $("vision").value = choice.vision;
}

for (const { tab, view } of tabs) {
  tab.onclick = (event) => {
    choose({ view });
    if (event.detail) scrollerOf(view).focus(); // after a click, the keys scroll the view
  };
}
for (const name of TOGGLES) $(name).onclick = () => choose({ [name]: !choice[name] });
$("search").oninput = () => choose({ search: $("search").value });
$("scale").oninput = () => choose({ scale: Number($("scale").value) });
$("vision").onchange = () => choose({ vision: $("vision").value });
offerVisions();
