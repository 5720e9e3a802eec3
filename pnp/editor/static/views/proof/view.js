// The preview's own page, with every card, the sheets and the rulebook.

import { h } from "../../ui/dom.js";

/** @type {import("../../frame/views.js").Tab} */
export const view = {
  title: "Proof",
  draw: () => h("iframe", { src: "proof/", title: "Proof" }),
};
