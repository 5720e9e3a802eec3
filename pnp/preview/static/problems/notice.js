// The strip under the view that says why it is not the game as saved. It covers nothing.

import { choice, isConnected } from "../choices.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/feed.js";
import { part } from "../ui/store.js";
import { button } from "../ui/widgets.js";
import { problemEntry } from "./problems.js";

const [strip, setStrip] = part("notice", { closed: "" }); // the news that the user has put away

export function notice() {
  const [{ blockers }, { crash }, props] = [live, live.status, { id: "broken", role: "alert" }];
  if (!isConnected()) {
    const hint = h("p.hint", "Start it again, on the same port, and this page carries on.");
    return h("aside", props, h("h2", "pnp has stopped, so this may be out of date"), hint);
  }
  const news = JSON.stringify([blockers.map(({ message }) => message), crash]);
  if (strip.closed && strip.closed !== news) setStrip({ closed: "" });
  // These errors are listed in Problems, in the large view, and above pages that are out of date.
  const isSaidElsewhere = choice.view !== "cards" || choice.open;
  if (strip.closed || !(crash || (blockers.length && !isSaidElsewhere))) return null;
  const title = [...live.pieces.values()].some(({ held, faces }) => held && faces.length)
    ? "This save has errors. The faded cards are as they last were"
    : "The cards cannot be drawn yet";
  return h(
    "aside",
    props,
    button("×", () => setStrip({ closed: news }), {
      class: "close",
      "aria-label": "Close this notice",
    }),
    h("h2", crash ? "pnp itself failed on this save. This is a bug" : title),
    crash ? h("pre", crash) : blockers.slice(0, 20).map(problemEntry),
  );
}
