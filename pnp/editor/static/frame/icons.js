// Choosing an icon by name.

import { h } from "../ui/dom.js";
import { once, part } from "../ui/store.js";
import { button, closeDialog, openDialog } from "../ui/widgets.js";
import { outline } from "./game.js";
import { query } from "./queries.js";

const [search, setSearch] = part("icons", { words: "" });

/** The game's own first, which have no drawing here. */
function found() {
  const { words } = search;
  const answer = query("find_icons", { words }, { slot: "icons", lasting: true });
  const own = (outline()?.icons ?? []).filter((name) => name.includes(words.trim().toLowerCase()));
  return {
    icons: [...own.map((name) => ({ name, path: "" })), ...(answer.value ?? [])],
    ...answer,
  };
}

/** @param {(name: string) => unknown} take */
export function chooseIcon(take) {
  const choose = (/** @type {string} */ name) => {
    closeDialog();
    take(name);
  };
  setSearch({ words: "" });
  openDialog("icon-search", "Choose an icon", () => {
    const { icons, isFresh } = found();
    const entries = icons.map(({ name, path }) => {
      const drawing = path
        ? h("svg", { viewBox: "0 0 512 512" }, h("path", { d: path }))
        : h("i", "yours");
      return button([drawing, h("span.name", name)], () => choose(name), { title: name });
    });
    const none = "No icon has that in its name. Try another English word.";
    return [
      h("input", {
        type: "search",
        placeholder: "sword, tree, dragon…",
        autofocus: true,
        "aria-label": "Search the icons",
        value: search.words,
        oninput: ({ currentTarget }) => setSearch({ words: currentTarget.value }),
        onkeydown(event) {
          if (event.key === "ArrowDown") buttons()[0]?.focus();
          if (event.key !== "Enter") return;
          event.preventDefault(); // or it would also press the button that gets the focus back
          once(
            () => (found().isFresh ? found().icons : null),
            ([first]) => first && choose(first.name),
          );
        },
      }),
      h(
        "div.icon-results",
        { onkeydown: move },
        entries,
        isFresh && !icons.length && h("p.aside", none),
      ),
      h("p.aside", "From game-icons.net, CC BY 3.0. pnp prints the credit for you."),
    ];
  });
}

const buttons = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".icon-results button")]);

/** @param {KeyboardEvent} event */
function move(event) {
  const all = buttons();
  const columns = all.filter((one) => one.offsetTop === all[0].offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const to = all.indexOf(/** @type {HTMLElement} */ (event.target)) + step;
  (to < 0 ? document.querySelector("dialog")?.querySelector("input") : all[to])?.focus();
}
