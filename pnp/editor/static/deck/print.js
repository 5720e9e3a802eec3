// The real print of the face that is shown.

import { call } from "../frame/api.js";
import { place } from "../frame/place.js";
import { query } from "../frame/queries.js";
import { part } from "../ui/store.js";

const MARGIN = 30; // px round the card
const LARGEST_PRINT = 2400; // px

/** `room` is the stage's width and height, in px. */
export const [viewing, setViewing] = part("viewing", { room: [0, 0], zoom: 1, guides: true }, [
  "guides",
]);

/** While another card of this deck and side is awaited, the last one stays. */
export function printAnswer() {
  const { deck, row, part, side } = place;
  const pixels = (Math.max(...viewing.room) - 2 * MARGIN) * zoomed() * devicePixelRatio;
  const size = Math.min(Math.max(Math.ceil(pixels / 200) * 200, 400), LARGEST_PRINT);
  if (!deck || !viewing.room[0])
    return { value: undefined, reasons: [], done: Infinity, isFresh: false };
  const asked = { deck, row, part, side, size };
  const load = async () => {
    const print = await call("print_face", asked);
    const image = Object.assign(new Image(), { src: print.picture });
    if (print.picture) await image.decode().catch(() => {}); // so that it comes with its boxes
    return print;
  };
  const urgent = ["design", "cards"].includes(place.view);
  return query("print_face", asked, { slot: `${deck} ${side}`, urgent, load });
}

export const printed = () => printAnswer().value;

/** Why the face cannot be printed, if it cannot. */
export function failure() {
  const { value, reasons } = printAnswer();
  if (reasons.length || !value || value.face) return reasons;
  return value.problems.filter(({ severity }) => severity === "error");
}

const zoomed = () => (place.view === "design" ? viewing.zoom : 1);

/** Pixels to a millimetre. */
export function scale() {
  const [, , width, height] = printed()?.face?.box ?? [0, 0, 1, 1];
  const [across, down] = viewing.room.map((px) => px - 2 * MARGIN);
  return Math.max(Math.min(across / width, down / height, 16), 0.1) * zoomed();
}
