// Images load when they near the screen, and the old picture stays until the new one is there.

import { el } from "./dom.js";

const SIZES = [400, 800, 1600, 3200];
/** @type {WeakMap<Element, string>} */
const wanted = new WeakMap();
const near = new WeakSet();

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) near.add(target);
      else near.delete(target);
      load(target);
    }
  },
  { scrollMargin: "300px" },
);

export function picture() {
  const image = el("img", "picture");
  image.alt = "";
  image.draggable = false;
  image.onload = () => image.classList.add("loaded");
  observer.observe(image);
  return image;
}

/**
 * `length` is that of the picture's longer side on the page, in CSS pixels.
 * @param {HTMLImageElement} image
 * @param {string} key
 * @param {number} length
 */
export function show(image, key, length) {
  const size = SIZES.find((size) => size >= length * devicePixelRatio) ?? SIZES.at(-1);
  wanted.set(image, `/picture/${key}/${size}`);
  load(image);
}

/** @param {Element} holder */
export function release(holder) {
  for (const image of holder.querySelectorAll("img")) observer.unobserve(image);
}

/** @param {Element} image */
function load(image) {
  const address = wanted.get(image);
  if (address && near.has(image) && image.getAttribute("src") !== address) {
    image.setAttribute("src", address);
  }
}
