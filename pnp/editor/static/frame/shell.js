// What lies round every view, and the keys that work everywhere.

import { h } from "../ui/dom.js";
import { live } from "../ui/feed.js";
import { link } from "../ui/server.js";
import { afterDraw, once } from "../ui/store.js";
import { button, dialog, openDialog, tool } from "../ui/widgets.js";
import { component, components, outline, pile } from "./game.js";
import { notice } from "./notices.js";
import { go, place } from "./place.js";
import { isChecking, problemList, problems, tally } from "./problems.js";
import { asking, query } from "./queries.js";
import { unsaved } from "./unsaved.js";
import { TABS, views } from "./views.js";
import { commit, draft, endTyping, unsent, write } from "./writes.js";

const KEYS = [["Ctrl Z, Ctrl Shift Z", "Undo and redo what was done in this view"]];

export const shell = () =>
  asking(() => {
    const name = views.has(place.view) ? place.view : "design";
    const title = outline()?.title || live.game.title || "pnp";
    const drawn = views.get(name)?.draw();
    afterDraw(findDeck);
    document.title = `${title} · pnp edit`;
    document.body.dataset.phase = live.status.phase;
    return [topBar(title), h(`main.${name}-view`, drawn), unsaved(), dialog(), notice()];
  });

/** A deck that is gone gives way to the first, and so does a die or a box where cards are shown. */
function findDeck() {
  const { value, isFresh } = query("outline", {});
  const [shown, first] = ["cards", "sheet"].includes(place.view)
    ? [pile(), value?.decks[0]]
    : [component(), components()[0]];
  // Under Pieces, one that a slip keeps from loading stays, to be mended.
  if (isFresh && first && !shown && place.view !== "pieces") go({ deck: first.name });
}

/** @param {"undo" | "redo"} way */
async function travel(way) {
  const { view, deck } = place;
  endTyping();
  go({ cropping: false });
  const done = await write(draft("travel", way, { way }));
  const isOfDeck = view === "cards" || view === "design";
  // What is undone is shown, unless the user has moved on.
  if (done?.name && isOfDeck && place.view === view && place.deck === deck) go({ deck: done.name });
}

/**
 * Typing then goes where the view expects it.
 * @param {string} view
 */
function open(view) {
  go({ view });
  const main = () => /** @type {HTMLElement | null} */ (document.querySelector("[data-main]"));
  once(main, (element) => element.focus({ preventScroll: true }));
}

function showKeys() {
  const rows = [...KEYS, ...(views.get(place.view)?.keys ?? [])].map(([keys, what]) => [
    h(
      "dt",
      keys.split(", ").map((key) => h("kbd", key)),
    ),
    h("dd", what),
  ]);
  const foot = h("p.aside", "On a Mac, ⌘ serves for Ctrl. Every change is saved as you make it.");
  openDialog("keys", "Keys", () => [h("dl", rows), foot]);
}

function verdict() {
  if (!link.isUp) return { tone: "error", words: "pnp edit has stopped" };
  if (unsent().length) return { tone: "busy", words: "Saving…" };
  if (isChecking()) return { tone: "busy", words: "Checking…" };
  return live.status.crash ? { tone: "error", words: "The checks stopped" } : tally(problems());
}

/** @param {string} title */
function topBar(title) {
  const steps = query("next_steps", { view: place.view }).value;
  const { tone, words } = verdict();
  const lit = views.get(place.view)?.under ?? place.view;
  const tabs = TABS.filter((view) => views.has(view)).map((view) =>
    button(views.get(view)?.title, () => open(view), {
      "aria-current": view === lit ? "page" : null,
    }),
  );
  /**
   * It is never disabled: a change that is on its way can be undone too.
   * @param {"undo" | "redo"} way
   * @param {string} label
   */
  const traveller = (way, label) =>
    tool(way, label, () => travel(way), {
      title: `${label}: ${steps?.[way] || "nothing in this view"}`,
      "data-idle": !steps?.[way],
    });
  return h(
    "header.top-bar",
    h(
      "div.brand",
      h("a", { href: "#games" }, h("img", { src: "ui/icon.svg", alt: "" }), "Games"),
      h("h1", title),
    ),
    h("nav", { "aria-label": "Views" }, tabs),
    h(
      "div.acts",
      traveller("undo", "Undo"),
      traveller("redo", "Redo"),
      tool("clock", "History", () => go({ view: "history" }), {
        "aria-pressed": place.view === "history",
      }),
      tool("help", "Keys", showKeys),
      h("button.verdict", { class: tone, popovertarget: "problems" }, h("span.dot"), words),
      h(
        "div.menu",
        {
          id: "problems",
          popover: "auto",
          onclick: ({ currentTarget, target }) =>
            (target instanceof Element && target.matches(".remedies > :not(.link)")) ||
            currentTarget.hidePopover(),
        },
        problemList(problems()),
      ),
    ),
  );
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const key = event.key.toLowerCase();
  const withControl = (event.ctrlKey || event.metaKey) && !event.altKey;
  // A search box is no part of the game, and undoes its own typing.
  const isOwn = event.target instanceof HTMLInputElement && event.target.type === "search";
  if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
  if (withControl && key === "z" && !isOwn) travel(event.shiftKey ? "redo" : "undo");
  else if (withControl && key === "y" && !isOwn) travel("redo");
  else if (withControl && key === "s") commit();
  else if (!views.get(place.view)?.onKey?.(event)) return;
  event.preventDefault();
}
