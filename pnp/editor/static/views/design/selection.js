// Several boxes that are selected together. The last is the place's own `box`.

import { chosenId, drawings, isSame, lineage } from "../../deck/layout.js";
import { go, place } from "../../frame/place.js";
import { part } from "../../ui/store.js";

/** @type {{last: BoxId | null, others: BoxId[]}} the others count only while `last` is selected */
const ALONE = { last: null, others: [] };
const [together, update] = part("selection", ALONE);

/** Those that are still there. None is inside another. */
export function chosenIds() {
  const id = chosenId();
  const others = together.last === place.box ? together.others : [];
  return id ? [...others.filter((one) => lineage(one).length > 1), id] : [];
}

/** Those that this card shows, as it draws them. */
export const chosenBoxes = () => chosenIds().flatMap((id) => drawings(id).slice(0, 1));

/** @type {(id: BoxId, holder: BoxId) => boolean} */
export const isInside = (id, holder) =>
  id.layout === holder.layout && lineage(id).some(({ key }, n) => n > 0 && key === holder.key);

/**
 * Only boxes of one layout, the last one's, can be selected together.
 * @param {BoxId[]} wanted
 */
export function choose(wanted) {
  const ids = wanted
    .map(({ layout, key }) => ({ layout, key }))
    .filter((id) => id.layout === wanted.at(-1)?.layout && lineage(id).length > 1)
    .filter((id, n, all) => all.findIndex((one) => isSame(one, id)) === n)
    .filter((id, _, all) => !all.some((one) => isInside(id, one)));
  const last = ids.at(-1) ?? null;
  go({ box: last });
  update({ last, others: ids.slice(0, -1) });
}

/** @param {BoxId} id */
export function toggle(id) {
  const ids = chosenIds();
  const others = ids.filter((one) => !isSame(one, id) && !isInside(id, one));
  choose(ids.some((one) => isSame(one, id)) ? others : [...others, id]);
}
