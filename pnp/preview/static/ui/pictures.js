// A picture loads when it nears the screen. The old one stays, faded, until the new one is there.

import { h } from "./dom.js";
import { link } from "./server.js";

const SIZES = [400, 800, 1600, 3200];
/** @type {WeakSet<Element>} */
const near = new WeakSet();

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      near[isIntersecting ? "add" : "delete"](target);
      load(/** @type {HTMLImageElement} */ (target));
    }
  },
  { scrollMargin: "300px" },
);

/**
 * @param {string} key as the feed gives it
 * @param {number} length of its longer side on the page, in CSS pixels
 * @param {{cmyk?: boolean, style?: Record<string, string>}} [look] `cmyk` is as a press prints it
 */
export function picture(key, length, { cmyk = false, style = {} } = {}) {
  const size = SIZES.find((one) => one >= length * devicePixelRatio) ?? SIZES.at(-1);
  return h("img.picture", {
    alt: "",
    draggable: false,
    style,
    "data-wanted": `${cmyk ? "cmyk" : "picture"}/${key}/${size}`,
    mounted: (image) => observer.observe(image),
    removed: (image) => observer.unobserve(image),
    drawn: load,
    onload: ({ currentTarget: image }) => {
      image.classList.add("loaded");
      load(image);
    },
    onerror: ({ currentTarget: image }) => {
      image.classList.remove("loaded");
      image.removeAttribute("src"); // it is asked for again when it is next drawn
    },
  });
}

/** @param {HTMLImageElement} image */
function load(image) {
  const [wanted, asked] = [image.dataset.wanted ?? "", image.getAttribute("src")];
  const isOther = asked?.split("/")[1] !== wanted.split("/")[1];
  if (isOther) image.classList.add("replaced");
  else if (image.complete) image.classList.remove("replaced");
  if (asked !== wanted && near.has(image) && link.isUp) image.setAttribute("src", wanted);
}
