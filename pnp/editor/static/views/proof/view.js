// The preview's own page, with every card, the sheets and the rulebook.

import { h } from "../../ui/dom.js";
import { live } from "../../ui/feed.js";
import { link } from "../../ui/server.js";

let lastPlace = ""; // the preview keeps its view, its search and its open card in its address

/** @type {import("../../frame/views.js").Tab} */
export const view = {
  title: "Proof",
  draw: () =>
    link.isUp
      ? h("iframe", {
          key: live.run,
          title: "Proof",
          mounted: (frame) => (frame.src = `proof/${lastPlace}`),
          removed: (frame) => (lastPlace = frame.contentDocument?.location.hash ?? lastPlace),
        })
      : h("div.nothing", h("h2", "The proof comes back when the editor does")),
};
