// The panel of the selected box: what it shows, when, and how.

import { choosePicture, withPicture } from "../../deck/art.js";
import * as layout from "../../deck/layout.js";
import { choiceField, idOf, labelled, pick, textField, typable } from "../../frame/fields.js";
import { outline } from "../../frame/game.js";
import { chooseIcon } from "../../frame/icons.js";
import { go, place } from "../../frame/place.js";
import { h } from "../../ui/dom.js";
import { part } from "../../ui/store.js";
import { button, pictured } from "../../ui/widgets.js";
import { focusCard } from "./actions.js";
import { cellControl } from "./card_panel.js";
import { joined, parted } from "./conditions.js";
import { properties, propertyField, propertyRow } from "./properties.js";

const HOLDERS = ["group", "row", "column", "include", "card"];
/** Each section's keys, and the kinds of box that it is for. What none names is under "More". */
const SECTIONS = [
  { title: "Card", keys: "background", kinds: ["card"] },
  {
    title: "Type",
    keys: "font size color bold italic caps shrink align valign leading tracking",
    kinds: ["text"],
  },
  {
    title: "Type",
    keys: "font size color bold italic caps align valign leading tracking",
    kinds: HOLDERS,
  },
  {
    title: "Outline and shadow",
    keys: "halo halo_width shadow shadow_offset curve",
    kinds: ["text"],
  },
  { title: "Icon", keys: "color times", kinds: ["icon"] },
  { title: "Picture", keys: "fit zoom focus tint", kinds: ["image"] },
  { title: "Shape", keys: "fill shape radius stroke stroke_width opacity padding" },
  { title: "Place (mm)", keys: "x y width height right bottom rotate offset grow" },
  { title: "Arrangement", keys: "arrange gap pack", kinds: ["group", "row", "column"] },
];
/** @type {Api.BoxProperty} */
const BACKGROUND = { key: "background", kind: "color", choices: [], top: true };
const SAMPLES = { text: "New text", icon: "star", image: " ", qr: "https://example.org" };
const SIDES = [
  ["front", "The front"],
  ["back", "The back"],
  ["", "Any"],
];

const [panel, setPanel] = part("inspector", { hasMore: false });

/**
 * @param {BoxId} id
 * @param {Api.Box} box
 */
export function inspector(id, box) {
  const [kind, drawn] = [layout.kindOf(box), layout.chosenBox() ?? layout.drawings(id).at(0)];
  const all = properties().filter(({ key }) => !layout.CONTENTS.some((one) => one === key));
  const suiting = kind === "card" ? [BACKGROUND, ...all.filter(({ top }) => top)] : all;
  /** @type {Record<string, unknown>} */
  const shown = drawn
    ? { width: drawn.frame[2] / drawn.scale, height: drawn.frame[3] / drawn.scale, ...drawn.shown }
    : {};
  const left = new Map(suiting.map((property) => [property.key, property]));
  const rows = (/** @type {string[]} */ keys) =>
    keys.flatMap((key) => {
      const property = left.get(key);
      return property && left.delete(key) ? propertyRow(id, property, shown[key]) : [];
    });
  const sections = SECTIONS.filter(({ kinds }) => !kinds || kinds.includes(kind)).map(
    ({ title, keys }) => {
      const own = rows(keys.split(" "));
      return own.length > 0 && h("section.fields", { key: title }, h("h3", title), own);
    },
  );
  const where = [
    layout.fileOf(id).replace("<bundled>/", "bundled "),
    kind !== "card" && drawn?.line,
  ];
  return h(
    "div.panel.inspector",
    h(
      "header",
      h("h2.name", layout.labelOf(box)),
      h("span.aside.name", where.filter(Boolean).join(":")),
    ),
    kind !== "card" && [content(id, box, drawn), condition(id, box)],
    sections,
    h(
      "details",
      {
        open: panel.hasMore,
        ontoggle: ({ currentTarget }) => setPanel({ hasMore: currentTarget.open }),
      },
      h("summary", "More"),
      panel.hasMore && h("section.fields", rows([...left.keys()])),
    ),
  );
}

/**
 * A column's value, or the box's own text, icon or picture.
 * @param {BoxId} id
 * @param {Api.Box} box
 * @param {Api.PlacedBox} [drawn]
 */
function content(id, { own }, drawn) {
  const key = layout.CONTENTS.find((one) => one in own);
  if (!key) return null;
  const [field, columns] = [propertyField(id, key, (text) => text || " "), layout.boundColumns()];
  const [{ value }, varies] = [field, layout.isExpression(own[key])];
  const offered = columns.map(({ name, heading }) => [
    `{{ ${layout.reference(name)} }}`,
    `The column “${heading}”`,
  ]);
  const exact = columns.find((_, n) => offered[n][0] === value);
  const bound = exact ?? columns.find(({ name }) => name === drawn?.field);
  const worked =
    varies && !exact ? [[value, bound ? `Made from “${bound.heading}”` : "An expression"]] : [];
  const shows = propertyField(id, key, (text) => text || SAMPLES[key], varies ? value : "");
  const choices = [["", "The same on every card"], ...offered, ...worked];
  const asWritten = h("textarea", {
    ...typable(field),
    id: idOf(field.id),
    rows: 1,
    spellcheck: !varies,
  });
  const changePicture = () =>
    choosePicture((file) => withPicture(file, (name) => [field.save(name, null)]));
  const crop = () => {
    go({ cropping: !place.cropping });
    focusCard();
  };
  const buttons = [
    key === "icon" &&
      !varies &&
      pictured("search", "Choose an icon", () => chooseIcon((name) => pick(field, name))),
    key === "image" && !bound && !varies && pictured("image", "Change", changePicture),
    drawn?.art && button("Pan and zoom", crop, { "aria-pressed": place.cropping }),
  ];
  return h(
    "section.fields.content",
    bound && cellControl(bound, `${bound.heading}, on this card`),
    choiceField("Shows", { ...shows, id: `${shows.id} shows` }, choices, { class: "wide" }),
    !exact &&
      labelled("As written", field.id, asWritten, { class: varies ? "wide varies" : "wide" }),
    buttons.some(Boolean) && h("div.buttons.wide", buttons),
  );
}

/**
 * The side and the rest of a box's condition have a control each, so that neither undoes the other.
 * @param {BoxId} id
 * @param {Api.Box} box
 */
function condition(id, { own }) {
  const { side, test } = parted(own.if);
  const sideField = propertyField(id, "if", (chosen) => joined(chosen, test), side);
  const columns = layout.boundColumns();
  const typed = columns.find(({ front }) => front === "type");
  const types = typed ? Object.keys(outline()?.types ?? {}) : [];
  const suggested = [
    ...columns.map(({ name, heading }) => [
      `${layout.reference(name)} is filled`,
      `${heading} is filled in`,
    ]),
    ...types.map((type) => [
      `${layout.reference(typed?.name ?? "")} == ${JSON.stringify(type)}`,
      `It is a ${type}`,
    ]),
  ];
  const testField = propertyField(id, "if", (text) => joined(side, text), test);
  return h(
    "section.fields.condition",
    choiceField("Side", { ...sideField, id: `${sideField.id} side` }, SIDES),
    textField("Show only when", testField, {
      placeholder: "always",
      suggested,
      props: { class: "coded" },
    }),
  );
}
