// The header and the tool bar.

import { choice, choose, isConnected, matching, toggle } from "../choices.js";
import { scrollerNow, VIEWS } from "../place.js";
import { tally } from "../problems/problems.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/feed.js";
import { jsonOf, request } from "../ui/server.js";
import { afterDraw, part } from "../ui/store.js";
import { button, options } from "../ui/widgets.js";
import { capital, plural } from "../ui/words.js";

const [seeing, setSeeing] = part("visions", { all: /** @type {Api.VisionView[]} */ ([]) });
const visionStyle = new CSSStyleSheet();
document.adoptedStyleSheets = [visionStyle];
request("visions")
  .then(jsonOf)
  .then(
    (all) => setSeeing({ all }),
    () => {},
  );

/** @type {(label: string, name: import("../choices.js").Toggle, title?: string) => import("../ui/dom.js").View} */
export const toggler = (label, name, title) =>
  button(label, () => toggle(name), { key: name, title, "aria-pressed": choice[name] });

function verdict() {
  const { error, warning } = tally();
  if (!isConnected()) return ["off", "pnp has stopped"];
  if (live.status.crash) return ["error", "Failed"];
  if (live.status.phase !== "settled") return ["busy", `${capital(live.status.phase)}…`];
  if (error) return ["error", plural(error, "error")];
  return warning ? ["warning", plural(warning, "warning")] : ["fine", "Ready to print"];
}

export function topBar() {
  const [{ game, status, order }, { error, warning }, [tone, words]] = [live, tally(), verdict()];
  const count =
    error + warning > 0 && h("span.count", { class: error ? "error" : "warning" }, error + warning);
  const tabs = VIEWS.map((view) =>
    h(
      "button",
      {
        "aria-current": view === choice.view ? "page" : null,
        onclick({ detail }) {
          choose({ view });
          if (detail) afterDraw(() => scrollerNow().focus()); // after a click, the keys scroll the view
        },
      },
      capital(view),
      view === "problems" && [" ", count],
    ),
  );
  return h(
    "header",
    { id: "top" },
    h(
      "div",
      { id: "brand" },
      h("img", { src: "ui/icon.svg", alt: "" }),
      h("h1", game.title ?? "pnp preview"),
      h("span", { id: "version" }, game.version),
    ),
    h("nav", { id: "tabs", "aria-label": "Views" }, tabs),
    h(
      "div",
      { id: "actions" },
      h("span", { id: "status", role: "status", class: tone }, h("i.dot"), words),
      h("button.primary", { popovertarget: "downloads" }, "PDFs"),
      h("button", { id: "keys", popovertarget: "help", "aria-label": "Keyboard shortcuts" }, "?"),
    ),
    h("div", {
      id: "progress",
      style: { width: `${100 - (100 * status.waiting) / (order.length || 1)}%` },
    }),
  );
}

export function toolBar() {
  const [isCards, shown, total] = [choice.view === "cards", matching().length, live.order.length];
  const label = "Search every field";
  return h(
    "div",
    { id: "tools", key: "tools" },
    isCards && [
      h("input", {
        id: "search",
        key: "search",
        type: "search",
        placeholder: label,
        "aria-label": label,
        value: choice.search,
        oninput: ({ currentTarget }) => choose({ search: currentTarget.value }),
      }),
      toggler("With problems", "faulty"),
      h("span", { id: "shown" }, shown < total && `${shown} of ${total}`),
    ],
    choice.view === "sheets" && toggler("Light table", "light"),
    h("span.spacer"),
    isCards && [toggler("Backs", "backs"), toggler("Guides", "guides")],
    toggler("CMYK", "cmyk", "The colours as a press prints them"),
    h(
      "select",
      {
        id: "vision",
        "aria-label": "Colour vision",
        value: choice.vision,
        onchange: ({ currentTarget }) => choose({ vision: currentTarget.value }),
      },
      options([["", "Full colour"], ...seeing.all.map(({ title }) => [title])]),
    ),
    h("input", {
      id: "scale",
      type: "range",
      min: 0.6,
      max: 3,
      step: 0.2,
      "aria-label": "Size",
      value: choice.scale,
      oninput: ({ currentTarget }) => choose({ scale: Number(currentTarget.value) }),
    }),
  );
}

export function nextVision() {
  const titles = ["", ...seeing.all.map(({ title }) => title)];
  choose({ vision: titles[(titles.indexOf(choice.vision) + 1) % titles.length] });
}

/** A filter's address is relative to its style sheet, so its rule cannot stand in a CSS file. */
export function filters() {
  const matrix = seeing.all.find(({ title }) => title === choice.vision)?.matrix;
  const values = `${matrix?.map((row) => `${row.join(" ")} 0 0`).join(" ")} 0 0 0 1 0`;
  const mounted = () => visionStyle.replaceSync(".picture { filter: url(#seen) var(--haze,) }");
  const props = {
    id: "filters",
    "aria-hidden": true,
    mounted,
    removed: () => visionStyle.replaceSync(""),
  };
  return matrix && h("svg", props, h("filter", { id: "seen" }, h("feColorMatrix", { values })));
}
