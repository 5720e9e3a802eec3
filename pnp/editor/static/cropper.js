// Panning and zooming a picture in its box.

import { svg } from "../../preview/static/dom.js";
import { writeCrop } from "./art.js";
import { outline } from "./handles.js";
import { selectedBox } from "./layout.js";
import { angleAround, centerOf, pointsOf, quadOf, turned } from "./plane.js";
import { go, state } from "./state.js";
import { gesture, postpone } from "./writing.js";

/** @typedef {{focus: number[], zoom: number}} Crop */

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
const clamped = (value, low, high) => Math.min(Math.max(value, low), high);

export class Cropper {
  #stage;
  #picture = Object.assign(new Image(), { onload: () => go() });
  /** @type {{crop: Crop, print: Printed | null, isSent: boolean} | null} what the print does not show yet */
  #pending = null;
  #merge = gesture();

  /** @param {import("./stage.js").Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    stage.surface.addEventListener("wheel", (event) => {
      const box = selectedBox();
      if (!state.cropping || !box?.art) return;
      event.preventDefault();
      this.#zoom(box, Math.exp(-event.deltaY / 600));
    });
  }

  /** @param {PlacedBox} box */
  drawing(box) {
    if (this.#picture.getAttribute("src") !== box.art) this.#picture.src = box.art ?? "";
    if (this.#pending?.isSent && this.#pending.print !== state.print) this.#pending = null;
    const crop = this.#crop(box);
    const [width, height] = this.#size(box, crop);
    const [x, y] = this.#within(box, crop).focus.map(
      (share, axis) => -share * [width, height][axis],
    );
    const transform = `matrix(${box.around}) translate(${centerOf(box.frame)}) rotate(${box.angle})`;
    const image = () => svg("image", { href: box.art ?? "", x, y, width, height, transform });
    const beyond = `M-9999 -9999H9999V9999H-9999zM${pointsOf(quadOf(box))}z`;
    return [
      svg("clipPath", { id: "crop" }, outline("", quadOf(box))),
      svg("clipPath", { id: "beyond" }, svg("path", { d: beyond, "clip-rule": "evenodd" })),
      svg("g", { class: "uncropped", "clip-path": "url(#beyond)" }, image()),
      // At rest, the real print shows through, with whatever lies over the picture.
      ...(this.#pending ? [svg("g", { "clip-path": "url(#crop)" }, image())] : []),
      outline("chosen cropping", quadOf(box)),
    ];
  }

  /**
   * @param {PointerEvent} event
   * @param {PlacedBox} box
   */
  press(event, box) {
    const { surface } = this.#stage;
    const [from, crop] = [this.#stage.pointOf(event), this.#within(box, this.#crop(box))];
    const following = new AbortController();
    const follow = (/** @type {PointerEvent} */ move) => {
      this.#pending = { crop, print: state.print, isSent: false };
      this.#pan(
        box,
        this.#stage.pointOf(move).map((place, axis) => place - from[axis]),
      );
    };
    this.#merge = gesture();
    surface.setPointerCapture(event.pointerId);
    surface.addEventListener("pointermove", follow, following);
    surface.addEventListener("lostpointercapture", () => following.abort(), following);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {PlacedBox} box
   * @param {number[] | undefined} arrow
   * @returns {boolean} whether it was used
   */
  key({ key, shiftKey }, box, arrow) {
    if (arrow)
      this.#pan(
        box,
        arrow.map((way) => way * (shiftKey ? 4 : 1)),
      );
    else if ("+=-".includes(key)) this.#zoom(box, key === "-" ? 1 / 1.1 : 1.1);
    else if (key === "Escape" || key === "Enter") go({ cropping: false });
    else return false;
    return true;
  }

  /**
   * @param {PlacedBox} box
   * @returns {Crop}
   */
  #crop({ shown }) {
    return this.#pending?.crop ?? { focus: shown.focus ?? [0.5, 0.5], zoom: shown.zoom ?? 1 };
  }

  /**
   * The whole picture's, in mm.
   * @param {PlacedBox} box
   * @param {Crop} crop
   */
  #size({ frame, shown }, { zoom }) {
    const natural = [
      this.#picture.naturalWidth || frame[2],
      this.#picture.naturalHeight || frame[3],
    ];
    const fit = shown.fit === "contain" ? Math.min : Math.max;
    return natural.map(
      (length) => length * zoom * fit(frame[2] / natural[0], frame[3] / natural[1]),
    );
  }

  /**
   * The same crop, with its focus on the point that really lies at the box's centre.
   * @param {PlacedBox} box
   * @param {Crop} crop
   */
  #within(box, crop) {
    const margins = this.#size(box, crop).map(
      (length, axis) => Math.min(box.frame[2 + axis] / length, 1) / 2,
    );
    return {
      ...crop,
      focus: crop.focus.map((share, axis) => clamped(share, margins[axis], 1 - margins[axis])),
    };
  }

  /**
   * @param {PlacedBox} box
   * @param {Point} vector on the face
   */
  #pan(box, vector) {
    const crop = this.#within(box, this.#crop(box));
    const [size, own] = [this.#size(box, crop), turned(vector, -box.angle - angleAround(box))];
    this.#change(box, {
      ...crop,
      focus: crop.focus.map((share, axis) => share - own[axis] / size[axis]),
    });
  }

  /**
   * @param {PlacedBox} box
   * @param {number} factor
   */
  #zoom(box, factor) {
    const crop = this.#crop(box);
    this.#change(box, { ...crop, zoom: clamped(crop.zoom * factor, 1, 10) });
  }

  /**
   * @param {PlacedBox} box
   * @param {Crop} wanted
   */
  #change(box, wanted) {
    const [print, merge] = [state.print, this.#merge];
    const pending = (this.#pending = { crop: this.#within(box, wanted), print, isSent: false });
    const send = async () => {
      if (print) await writeCrop(print, box, pending.crop, merge);
      Object.assign(pending, { print: state.print, isSent: true });
    };
    postpone(this, send, 300);
    go();
  }
}
