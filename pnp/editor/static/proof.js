// The proof view: the preview's own page, with every card, the sheets and the rulebook.

import { el } from "../../preview/static/dom.js";

export function proofView() {
  const frame = Object.assign(el("iframe", "proof"), { src: "proof", title: "Proof" });
  frame.onload = () => {
    const style = Object.assign(el("link"), {
      rel: "stylesheet",
      href: "editor/static/framed.css",
    });
    frame.contentDocument?.head.append(style);
  };
  return { element: frame, draw() {} };
}
