// A card in the hand or on the table, and what can be done with it.

import { cardFace } from "../../card/faces.js";
import { h } from "../../ui/dom.js";
import { focus, part } from "../../ui/store.js";
import { held, move, play, putOnTop, setPlay } from "./state.js";

/** @typedef {import("./state.js").Held} Held */

const SLACK = 5; // CSS pixels, within which a press is a click
const STEP = 0.025; // of the table, for an arrow key

/** @type {{copy: string, from: number[], by: number[] | null}} */
const AT_REST = { copy: "", from: [], by: null };
const [drag, setDrag] = part("play-drag", AT_REST);

const within = (/** @type {number} */ share) => Math.min(1, Math.max(0, share));

/** @param {string} [copy] */
export const focusCard = (copy = play.chosen) => focus(`[data-copy="${CSS.escape(copy)}"]`);

/**
 * Each has the key that does it too.
 * @param {Held} card
 * @returns {{key: string, label: string, act: () => unknown}[]}
 */
export function actionsOn(card) {
  /** @param {() => unknown} act The next card of its zone is then the chosen one. */
  const leaving = (act) => () => {
    const others = held(card.zone);
    const at = others.findIndex(({ copy }) => copy === card.copy);
    act();
    setPlay({ chosen: (others[at + 1] ?? others[at - 1] ?? card).copy });
  };
  return [
    card.zone === "hand"
      ? { key: "l", label: "Lay out", act: () => move(card, { zone: "table" }) }
      : { key: "h", label: "To hand", act: () => move(card, { zone: "hand" }) },
    ...(card.zone === "discard"
      ? [{ key: "l", label: "Lay out", act: () => move(card, { zone: "table" }) }]
      : [
          {
            key: "t",
            label: "Turn",
            act: () => move(card, { turns: ((card.turns ?? 0) + 1) % 4 }),
          },
          { key: "f", label: "Flip", act: () => move(card, { isFaceDown: !card.isFaceDown }) },
          { key: "x", label: "Discard", act: leaving(() => move(card, { zone: "discard" })) },
        ]),
    { key: "b", label: "Back on deck", act: leaving(() => putOnTop(card)) },
  ];
}

/**
 * @param {Held} card
 * @param {number} length of its longer side, in CSS pixels
 */
export function cardButton(card, length) {
  const { copy, zone, x = 0.5, y = 0.5, turns = 0, isFaceDown = false } = card;
  const by = drag.copy === copy && drag.by;
  const state = [isFaceDown && "face down", turns > 0 && "turned"].filter(Boolean);
  return h(
    "button.card-button",
    {
      key: copy,
      type: "button",
      class: by && "dragged",
      "data-copy": copy,
      "aria-label": [card.name, ...state].join(", "),
      "aria-pressed": copy === play.chosen,
      style: {
        "--x": `${x}`,
        "--y": `${y}`,
        "--turns": `${turns}`,
        "--depth": `${play.out.findIndex((one) => one.copy === copy)}`,
        transform: by ? `translate(${by[0]}px, ${by[1]}px)` : "",
      },
      onfocus: () => setPlay({ chosen: copy }),
      onclick: () => setPlay({ chosen: copy }),
      ondblclick: () =>
        zone === "table" ? move(card, { turns: turns ? 0 : 1 }) : move(card, { zone: "table" }),
      onkeydown(event) {
        const step = {
          ArrowLeft: [-1, 0],
          ArrowRight: [1, 0],
          ArrowUp: [0, -2],
          ArrowDown: [0, 2],
        }[event.key];
        if (!step || !event.shiftKey || zone !== "table") return;
        event.preventDefault();
        move(card, { x: within(x + step[0] * STEP), y: within(y + step[1] * STEP) });
      },
      ...(zone === "discard" ? {} : dragging(card)),
    },
    cardFace(card, length, isFaceDown),
  );
}

/**
 * @param {Held} card
 * @returns {import("../../ui/dom.js").Props}
 */
const dragging = (card) => ({
  onpointerdown({ currentTarget, pointerId, clientX, clientY, button }) {
    if (button) return;
    currentTarget.setPointerCapture(pointerId);
    setDrag({ copy: card.copy, from: [clientX, clientY], by: null });
  },
  onpointermove({ clientX, clientY }) {
    if (drag.copy !== card.copy) return;
    const by = [clientX - drag.from[0], clientY - drag.from[1]];
    if (drag.by || Math.hypot(...by) > SLACK) setDrag({ by });
  },
  onpointercancel: () => setDrag(AT_REST),
  onpointerup({ currentTarget, clientX, clientY }) {
    const under = document
      .elementsFromPoint(clientX, clientY)
      .filter((one) => !currentTarget.contains(one));
    const target = /** @type {HTMLElement | undefined} */ (
      under.find((one) => one.matches("[data-zone]"))
    );
    const zone = /** @type {Held["zone"] | undefined} */ (
      drag.by ? target?.dataset.zone : undefined
    );
    if (target && zone === "table") {
      const [own, table] = [currentTarget.getBoundingClientRect(), target.getBoundingClientRect()];
      const x = within((own.x + own.width / 2 - table.x) / table.width);
      move(card, { zone, x, y: within((own.y + own.height / 2 - table.y) / table.height) });
    } else if (zone) move(card, { zone });
    setDrag(AT_REST);
  },
});
