// Pointing at a layout's boxes: choosing, dragging, and nudging them with the keys.

import { duplicate, onSelected, remove, repose } from "./box_actions.js";
import { Cropper } from "./cropper.js";
import { ghostOf, handlesOf, outline, readout, snapLines } from "./handles.js";
import { boxAt, fileOf, parentOf, selectedBox, selecting, written } from "./layout.js";
import { quadOf, reaches } from "./plane.js";
import { grown, moved, resized, shifted, spun } from "./posing.js";
import { linesFor } from "./snapping.js";
import { go, state } from "./state.js";
import { gesture, postpone } from "./writing.js";

const REACH = 5; // px, of a snap
const SLIP = 3; // px that a click may move
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * A box that is shown away from where its print has it.
 * @typedef {object} Moving
 * @property {Printed} print
 * @property {PlacedBox} box
 * @property {Posed} pose
 * @property {Posed} sent as far as has been written
 * @property {(number | undefined)[]} [snapped]
 */

export class Canvas {
  #stage;
  #cropper;
  #editField;
  /** @type {PlacedBox | undefined} */
  #hovered;
  /** @type {Moving | null} */
  #moving = null;
  #isDragging = false;
  #nudges = { box: "", merge: "" };

  /**
   * @param {import("./stage.js").Stage} stage
   * @param {() => void} editField puts the cursor in what the selected box shows
   */
  constructor(stage, editField) {
    this.#stage = stage;
    this.#editField = editField;
    this.#cropper = new Cropper(stage);
    const { surface } = stage;
    const isOn = () => !state.source && !state.failure.length && Boolean(state.print?.layouts[""]);
    surface.addEventListener(
      "pointerdown",
      (event) => isOn() && !event.button && this.#press(event),
    );
    surface.addEventListener(
      "pointermove",
      (event) => isOn() && this.#hover(this.#boxUnder(event)),
    );
    surface.addEventListener("pointerleave", () => isOn() && this.#hover(undefined));
    surface.addEventListener("dblclick", () => isOn() && this.#open());
    surface.addEventListener(
      "keydown",
      (event) => isOn() && this.#key(event) && event.preventDefault(),
    );
  }

  draw() {
    const stage = this.#stage;
    const { scale } = stage;
    const moving = this.#moving;
    if (moving && moving.print !== state.print && !this.#isDragging && moving.pose === moving.sent)
      this.#moving = null;
    const box = this.#moving?.box ?? selectedBox();
    if (state.failure.length) stage.overlay();
    else if (state.cropping && box?.art) stage.overlay(...this.#cropper.drawing(box));
    else if (this.#moving) {
      const { print, box, pose, snapped = [] } = this.#moving;
      const ghost = ghostOf(print, box, pose);
      stage.overlay(
        ...ghost,
        ...snapLines(snapped, print.size),
        ...handlesOf(box, pose, scale),
        readout(box, pose, scale),
      );
    } else {
      const hovered =
        this.#hovered && state.print?.boxes.includes(this.#hovered) ? this.#hovered : null;
      stage.overlay(
        ...(hovered ? [outline("hovered", quadOf(hovered))] : []),
        ...(box ? handlesOf(box, box, scale) : []),
      );
    }
  }

  /** @param {MouseEvent} event */
  #boxUnder(event) {
    return boxAt(this.#stage.pointOf(event), 2 / this.#stage.scale);
  }

  /** @param {PlacedBox | undefined} box */
  #hover(box) {
    if (box === this.#hovered || this.#isDragging || state.cropping) return;
    this.#hovered = box;
    this.draw();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { surface, scale } = this.#stage;
    const [from, under, held] = [this.#stage.pointOf(event), this.#boxUnder(event), selectedBox()];
    const handle = event.target instanceof SVGElement ? event.target.dataset.handle : undefined;
    const isInHeld = held && reaches(quadOf(held), from, 0);
    if (state.cropping && held?.art && isInHeld) return this.#cropper.press(event, held);
    const choose = () => go(under ? selecting(under) : { selected: null });
    // A group that is chosen in the layers is dragged by any part of it.
    if (!handle && !(isInHeld && (written(held)?.boxes || !under))) choose();
    const [box, print] = [selectedBox(), state.print];
    const file = box && fileOf(box);
    if (!box || !print || !file) return;
    const lines = linesFor(print, box);
    const following = new AbortController();
    const { signal } = following;
    const end = (/** @type {boolean} */ keep) => {
      const moving = this.#isDragging ? this.#moving : null;
      following.abort();
      this.#isDragging = false;
      if (moving && keep) this.#send(file, moving);
      else if (moving) this.#moving = null;
      else if (keep && !handle) choose();
      this.draw();
    };
    const follow = (/** @type {PointerEvent} */ move) => {
      if (!this.#isDragging && Math.hypot(move.x - event.x, move.y - event.y) < SLIP) return;
      const reach = move.altKey ? 0 : REACH / scale;
      const pull = {
        box,
        from,
        to: this.#stage.pointOf(move),
        locked: move.shiftKey,
        lines,
        reach,
      };
      const pose =
        handle === "turn"
          ? spun(pull)
          : handle
            ? resized(pull, handle.split(",").map(Number))
            : moved(pull);
      this.#isDragging = true;
      this.#moving = { print, box, pose, sent: box, snapped: pose.snapped };
      this.draw();
    };
    const cancel = (/** @type {KeyboardEvent} */ key) => {
      if (key.key !== "Escape") return;
      key.stopPropagation();
      end(false);
    };
    surface.setPointerCapture(event.pointerId);
    surface.addEventListener("pointermove", follow, { signal });
    surface.addEventListener("pointerup", () => end(true), { signal });
    surface.addEventListener("pointercancel", () => end(false), { signal });
    addEventListener("keydown", cancel, { signal, capture: true });
  }

  /**
   * @param {Basis} file
   * @param {Moving} moving
   * @param {string} [merge]
   */
  #send(file, moving, merge) {
    const { frame, angle } = moving.sent;
    [moving.sent, moving.snapped] = [moving.pose, []];
    repose({ ...moving.box, frame, angle }, file, moving.pose, merge);
  }

  #open() {
    if (selectedBox()?.art) go({ cropping: !state.cropping });
    else if (state.selected) this.#editField();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether it was used
   */
  #key(event) {
    const [{ key }, { selected }, box] = [event, state, selectedBox()];
    const withControl = event.ctrlKey || event.metaKey;
    const arrow = ARROWS[key];
    if (!selected?.path.length) return false;
    if (state.cropping && box?.art) return this.#cropper.key(event, box, arrow);
    if (box && arrow) {
      const vector = arrow.map(
        (way) => way * box.scale * (event.shiftKey ? 2 : event.altKey ? 0.05 : 0.25),
      );
      this.#nudge(box, (pose) =>
        withControl ? grown(pose, vector, [1, 1]) : shifted(box, vector, pose),
      );
    } else if (box && "[]{}".includes(key)) {
      const turn = { "[": -1, "]": 1, "{": -15, "}": 15 }[key] ?? 0;
      this.#nudge(box, ({ frame, angle }) => ({ frame, angle: angle + turn }));
    } else if (key === "Escape")
      go({ selected: selected.path.length > 2 ? parentOf(selected) : null });
    else if (key === "Enter") this.#open();
    else if (key === "Delete" || key === "Backspace") onSelected(remove)();
    else if (key === "d" && withControl) onSelected(duplicate)();
    else return false;
    return true;
  }

  /**
   * @param {PlacedBox} box
   * @param {(pose: Posed) => Posed} change
   */
  #nudge(box, change) {
    const print = state.print;
    const id = JSON.stringify([box.layout, box.path]);
    if (!print || this.#isDragging) return;
    if (this.#nudges.box !== id)
      [this.#nudges, this.#moving] = [{ box: id, merge: gesture() }, null];
    const moving = (this.#moving ??= { print, box, pose: box, sent: box });
    const [file, { merge }] = [moving.print.layouts[box.layout], this.#nudges];
    moving.pose = change(moving.pose);
    postpone(moving, () => this.#send(file, moving, merge), 90);
    this.draw();
  }
}
