// Images load when they near the screen, and the old picture stays, faded, until the new one is there.

import { el } from "./dom.js";

const SIZES = [400, 800, 1600, 3200];
/** @type {WeakMap<Element, string>} */
const wanted = new WeakMap();
let folder = "picture"; // or "cmyk", which has the same pictures as a press prints them
const near = new WeakSet();
/** @type {Set<Element>} */
const failed = new Set();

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
  image.onload = () => {
    image.classList.add("loaded");
    image.classList.toggle("replaced", image.getAttribute("src") !== addressOf(image));
  };
  image.onerror = () => {
    image.classList.remove("loaded");
    failed.add(image);
  };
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
  wanted.set(image, `${key}/${size}`);
  const asked = image.getAttribute("src");
  if (asked && !asked.includes(key)) image.classList.add("replaced");
  else if (asked === addressOf(image) && image.complete) image.classList.remove("replaced");
  load(image);
}

/** @param {boolean} cmyk */
export function showAsPrinted(cmyk) {
  if (cmyk === (folder === "cmyk")) return;
  folder = cmyk ? "cmyk" : "picture";
  document.querySelectorAll("img.picture").forEach(load);
}

/** Ask again for the pictures that did not come, as when the server was stopped. */
export function retryPictures() {
  for (const image of failed) {
    if (image.classList.contains("loaded")) continue;
    image.removeAttribute("src");
    load(image);
  }
  failed.clear();
}

/** @param {Element} holder */
export function release(holder) {
  for (const image of holder.querySelectorAll("img")) observer.unobserve(image);
}

/** @param {Element} image */
const addressOf = (image) => wanted.has(image) && `${folder}/${wanted.get(image)}`;

/** @param {Element} image */
function load(image) {
  const address = addressOf(image);
  if (address && near.has(image) && image.getAttribute("src") !== address) {
    image.setAttribute("src", address);
  }
}
