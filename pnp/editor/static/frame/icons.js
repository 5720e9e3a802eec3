// Choosing an icon by name.

import { choosePicture, gamePictures, thumbnail, withPicture } from "../deck/pictures.js";
import { h } from "../ui/dom.js";
import { once, part } from "../ui/store.js";
import { button, closeDialog, openDialog, pictured } from "../ui/widgets.js";
import { call } from "./api.js";
import { outline, settingsDraft, written } from "./game.js";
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

/**
 * Names a picture under `icons` in game.yaml, by a name that no other icon has.
 * @param {import("../deck/pictures.js").Source} source
 * @param {(name: string) => unknown} take
 */
async function adopt(source, take) {
  const path = source instanceof File ? source.name : source.path;
  const known = Object.entries(written(["icons"]) || {}).find(([, one]) => one === path);
  if (known && !(source instanceof File)) return take(known[0]);
  const stem =
    path
      .replace(/^.*\/|\.\w+$/g, "")
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("-") ?? "icon";
  const names = [
    stem,
    ...Array.from({ length: 99 }, (_, n) => `my-${stem}${n ? `-${n + 1}` : ""}`),
  ];
  const bundled = await call("icon_paths", { names }).catch(() => ({}));
  const name = names.find((one) => !(one in bundled) && !outline()?.icons.includes(one)) ?? stem;
  const naming = (/** @type {string} */ kept) => [
    settingsDraft(`Add the icon ${name}`, [["icons", name], kept]),
  ];
  if (await withPicture(source, naming)) take(name);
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
      const own = gamePictures().find((one) => one.path === written(["icons", name]));
      const drawing = path
        ? h("svg", { viewBox: "0 0 512 512" }, h("path", { d: path }))
        : own
          ? thumbnail(own)
          : h("i", "yours");
      return button([drawing, h("span.name", name)], () => choose(name), { title: name });
    });
    // With no search, those in a folder of icons.
    const sought = search.words.trim().toLowerCase() || "icon";
    const adopted = Object.values(written(["icons"]) || {});
    const pictures = gamePictures()
      .filter(({ path }) => path.toLowerCase().includes(sought) && !adopted.includes(path))
      .map((one) =>
        button([thumbnail(one), h("span.name", one.path.replace(/^.*\//, ""))], () => {
          closeDialog();
          adopt(one, take);
        }),
      );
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
        pictures,
        entries,
        isFresh && !icons.length && !pictures.length && h("p.aside", none),
      ),
      h(
        "div.buttons",
        pictured("image", "Use a picture of my own…", () =>
          choosePicture((one) => adopt(one, take)),
        ),
        h(
          "span.aside",
          "The others are from game-icons.net, CC BY 3.0. pnp prints the credit for you.",
        ),
      ),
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
