// Choosing an icon by name.

import { el, svg } from "../../preview/static/dom.js";
import { call } from "./api.js";
import { state } from "./state.js";
import { button, dialog } from "./widgets.js";
import { attempt } from "./writing.js";

/** @returns {Promise<string>} "" if none is chosen */
export function chooseIcon() {
  const settings = { type: "search", placeholder: "sword, tree, dragon…", autofocus: true };
  const input = Object.assign(el("input"), settings, { ariaLabel: "Search the icons" });
  const results = el("div", "icon-results");
  const credit = el("p", "aside", "From game-icons.net, CC BY 3.0. pnp prints the credit for you.");
  const shown = dialog("icon-search", "Choose an icon", input, results, credit);

  /** @param {{name: string, path?: string}} icon */
  const entry = ({ name, path }) => {
    const made = Object.assign(
      button("", () => shown.close(name)),
      { title: name },
    );
    const picture = path
      ? svg("svg", { viewBox: "0 0 512 512" }, svg("path", { d: path }))
      : el("i", "", "yours");
    made.append(picture, el("span", "name", name));
    return made;
  };
  const search = async () => {
    const name = input.value;
    const bundled = await call("icons", { name });
    if (name !== input.value) return;
    const own = (state.game?.icons ?? []).filter((icon) =>
      icon.includes(name.trim().toLowerCase()),
    );
    const found = [...own.map((icon) => ({ name: icon })), ...bundled];
    results.replaceChildren(...found.map(entry));
    if (!found.length)
      results.append(el("p", "aside", "No icon has that in its name. Try another English word."));
  };
  let searching = attempt(search());
  input.oninput = () => (searching = attempt(search()));
  input.onkeydown = async (event) => {
    const { key } = event;
    if (key === "Enter") event.preventDefault(); // or it would also press the button that gets the focus back
    if (key === "ArrowDown") results.querySelector("button")?.focus();
    if (key === "Enter" && (await searching)) results.querySelector("button")?.click();
  };
  results.onkeydown = (event) => {
    const all = [...results.querySelectorAll("button")];
    const columns = all.filter((one) => one.offsetTop === all[0].offsetTop).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    const to = all.findIndex((one) => one === event.target) + step;
    (to < 0 ? input : all[to])?.focus();
  };
  return new Promise((resolve) =>
    shown.addEventListener("close", () => resolve(shown.returnValue)),
  );
}
