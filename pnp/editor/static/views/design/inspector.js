// The panel of what is selected: a box, several, or the whole card.

import { changingPicture } from "../../deck/art.js";
import { boundColumns } from "../../deck/columns.js";
import { inBraces, isExpression } from "../../deck/formulas.js";
import * as layout from "../../deck/layout.js";
import { namesIcon, namesPicture } from "../../deck/table.js";
import { choiceField, idOf, labelled, textField, typable } from "../../frame/fields.js";
import { component, pile } from "../../frame/game.js";
import { go, place } from "../../frame/place.js";
import { write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { part } from "../../ui/store.js";
import { button, pictured, tool } from "../../ui/widgets.js";
import { focusCard } from "./actions.js";
import { alignTools, spaceTools } from "./aligning.js";
import { cellControl, iconTool, panelChooser } from "./card_panel.js";
import { canUngroup, group, ungroup } from "./grouping.js";
import { properties, propertyRow } from "./properties.js";
import { partControls } from "./ready_parts.js";
import { showWhen } from "./showing.js";
import { fillingButton, sideControl } from "./sides.js";
import { fieldOf, panel, propertySlot, setPanel, showsWorkings } from "./slots.js";
import { byColumn, expressionRow, lookupOf, resultControl, varyingRow } from "./varying.js";
import { wholeCard } from "./whole_card.js";

const HOLDERS = ["group", "row", "column", "include"];
const PLAIN = [...HOLDERS, ...layout.CONTENTS, "shape"];
const TYPE = "font size color bold italic caps";
/** Each section's keys, and the kinds of box that it is for. What none names is under "More". */
const SECTIONS = [
  { title: "This design", keys: "background color", kinds: ["card"] },
  { title: "Type", keys: `${TYPE} shrink align valign leading tracking`, kinds: ["text"] },
  { title: "Type", keys: `${TYPE} align valign leading tracking`, kinds: HOLDERS },
  { title: "Icon", keys: "color times", kinds: ["icon"] },
  { title: "Picture", keys: "fit tint", kinds: ["image"] },
  { title: "Shape", keys: "fill stroke shape stroke_width radius opacity", kinds: PLAIN },
  { title: "Outline and shadow", keys: "halo halo_width shadow curve", kinds: ["text"] },
  { title: "Arrangement", keys: "arrange gap pack", kinds: ["row", "column"] },
];
/**
 * What "More" offers each kind, beside what the box has already. With expressions on, it is all.
 * @type {Record<string, string>}
 */
const MORE = {
  any: "bleed low_ink decoration",
  plain: "padding gradient dash texture bevel lift",
  text: "balance polish rich direction shadow_offset",
  icon: "gap cell tint",
  image: "zoom focus ground times",
  shape: "sides waist start",
  row: "clip",
  group: "clip",
  card: "font size bold italic caps align valign leading",
};
/** @type {Api.BoxProperty} */
const BACKGROUND = { key: "background", kind: "color", choices: [], top: true, about: "" };
const SAMPLES = { text: "New text", icon: "star", image: " ", qr: "https://example.org" };
const CONTENT_LABELS = { text: "Words", icon: "Icon", image: "Picture", qr: "Link" };
/** What a text can show besides a column, by its expression. */
const OF_THE_GAME = {
  "game.title": "The game's title",
  "game.subtitle": "Its subtitle",
  "game.version": "Its version",
  "game.author": "Its author",
  "game.players": "Its players",
  "game.time": "Its playing time",
};
const OF_A_DECK = { "deck.title": "The deck's name", "face.number": "The card's number" };
const OF_A_BOX = { "box.blurb": "The box's blurb" };

const [more, setMore] = part("more", { isOpen: false });

const expressionsTool = () =>
  tool("formula", "Show expressions", () => setPanel({ expressions: !panel.expressions }), {
    "aria-pressed": panel.expressions,
  });

/** @param {BoxId[]} ids */
export const severalPanel = (ids) =>
  h(
    "div.panel.inspector",
    h("header", h("h2.name", `${ids.length} boxes`)),
    h("section.fields", h("h3", "Line them up"), alignTools(), h("div.buttons.wide", spaceTools())),
    h(
      "section.fields",
      h(
        "div.buttons.wide",
        pictured("group", "Group", () => group(ids)),
      ),
      h("small.wide", ids.map((id) => layout.labelOf(layout.written(id))).join(", ")),
    ),
  );

/**
 * @param {BoxId} id
 * @param {Api.Box} box
 */
export function inspector(id, box) {
  const [kind, drawn] = [layout.kindOf(box), layout.chosenBox() ?? layout.drawings(id).at(0)];
  const all = properties().filter(({ key }) => !layout.CONTENTS.some((one) => one === key));
  const suiting = kind === "card" ? [BACKGROUND, ...all.filter(({ top }) => top)] : all;
  const ready = layout.partOf(box) ? partControls(id, kind) : undefined;
  const lengths = ["width", "height"].map((key, n) => [
    key,
    drawn && drawn.frame[2 + n] / drawn.scale,
  ]);
  /** @type {Record<string, unknown>} */
  const shown = { ...Object.fromEntries(lengths), ...drawn?.shown };
  if (!box.own.background) delete shown.background;
  const left = new Map(suiting.map((property) => [property.key, property]));
  if (ready) for (const { key, top } of all) if (top) left.delete(key);
  const rows = (/** @type {string[]} */ keys) =>
    keys.flatMap((key) => {
      const property = left.get(key);
      return property && left.delete(key) ? propertyRow(id, property, shown[key]) : [];
    });
  const sections = SECTIONS.filter(({ kinds }) => kinds.includes(kind)).map(({ title, keys }) =>
    h("section.fields", { key: title }, h("h3", title), rows(keys.split(" "))),
  );
  const apt = [MORE[kind], kind !== "card" && MORE.any, PLAIN.includes(kind) && MORE.plain]
    .join(" ")
    .split(" ");
  const isApt = (/** @type {string} */ key) =>
    panel.expressions || key in box.own || apt.includes(key);
  const isDragged = "offset" in box.own || "grow" in box.own;
  const putBack = () =>
    write(
      layout.layoutDraft("Put a box back", id, ...layout.setting(id.key, { offset: "", grow: "" })),
    );
  const placing = h(
    "section.fields",
    h("h3", "Place (mm)"),
    alignTools(),
    rows(
      ["x", "y", "width", "height", "right", "bottom", "rotate", "padding"].filter(
        (key) => key in box.own || !["right", "bottom", "padding"].includes(key),
      ),
    ),
    isDragged && button("Put it back", putBack, { title: "Take back all its dragging" }),
  );
  const name = fieldOf(propertySlot(id, "name", "Name"));
  const file = [
    layout.fileOf(id).replace("<bundled>/", "bundled "),
    kind !== "card" && drawn?.line,
  ];
  return h(
    "div.panel.inspector",
    h(
      "header",
      kind === "card"
        ? panelChooser()
        : h("input.box-name", {
            ...typable(name),
            placeholder: layout.labelOf(box),
            "aria-label": "The box's name",
          }),
      canUngroup(id) && button("Ungroup", () => ungroup(id)),
      expressionsTool(),
    ),
    kind === "card"
      ? [...wholeCard(), ...sections]
      : [
          !layout.sideOf(id) && sideControl(id),
          ready?.content ?? content(id, box, drawn),
          showWhen(id),
          ready?.style,
          ...sections,
          placing,
          layout.sideOf(id) && sideControl(id),
        ],
    h(
      "details",
      {
        open: more.isOpen,
        ontoggle: ({ currentTarget }) => setMore({ isOpen: currentTarget.open }),
      },
      h("summary", "More"),
      more.isOpen && h("section.fields", rows([...left.keys()].filter(isApt))),
    ),
    panel.expressions && h("p.aside.file", file.filter(Boolean).join(":")),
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
  const [columns, kind] = [boundColumns(), key === "qr" ? "text" : key];
  const plain = propertySlot(id, key, CONTENT_LABELS[key]);
  /** @type {import("./slots.js").Slot} a blank would make it another kind of box */
  const slot = {
    ...plain,
    set: (value, was) =>
      key === "image" ? changingPicture(id, value || " ") : plain.set(value || " ", was),
  };
  const [lookup, varies] = [lookupOf(slot), isExpression(slot.value)];
  const others = {
    ...(pile() ? OF_A_DECK : component()?.section === "boxes" && OF_A_BOX),
    ...OF_THE_GAME,
  };
  const offered = [
    ...columns.map(({ reference, heading }) => [reference, `The column “${heading}”`]),
    ...(key === "text" ? Object.entries(others) : []),
  ];
  // One of those, with any plain words round it.
  const [, before = "", middle, after = ""] = /^(.*?)(\{\{.*\}\})(.*)$/s.exec(slot.value) ?? [];
  const exact =
    !isExpression(before + after) && offered.find(([one]) => one === inBraces(middle))?.[0];
  const bound = columns.find(({ name, reference }) =>
    exact ? reference === exact : !lookup && name === drawn?.field,
  );
  const chosen = exact || (lookup ? "lookup" : varies ? "expression" : "");
  const varied = byColumn({ ...slot, value: varies ? "" : slot.value }, kind);
  const choices = [
    ["", "The same on every card"],
    ...(varied || lookup ? [["lookup", "One for each value of a column…"]] : []),
    ...offered,
    ...(chosen === "expression"
      ? [
          [
            chosen,
            bound
              ? `Made from “${bound.heading}”`
              : showsWorkings()
                ? "An expression"
                : "What the design gives it",
          ],
        ]
      : []),
  ];
  const around = (/** @type {string} */ one) =>
    exact ? `${before}{{ ${one} }}${after}` : `{{ ${one} }}`;
  /** A column that does not itself name icons or pictures gets a row for each of its values. */
  const read = (/** @type {string} */ one) => {
    const column = kind !== "text" && columns.find(({ reference }) => reference === one);
    const isNaming =
      column &&
      (namesPicture(column, column.values[0] ?? "") || (kind === "icon" && namesIcon(column)));
    if (column && !isNaming)
      return byColumn({ ...slot, value: varies ? "" : slot.value }, kind, column);
    return one === "lookup" ? varied : one ? around(one) : SAMPLES[key];
  };
  /** @type {(label: string, value: string, joined: (text: string) => string) => import("../../ui/dom.js").View} */
  const beside = (label, value, joined) =>
    textField(
      label,
      fieldOf(slot, {
        name: label,
        value: value.trim(),
        read: (text) => joined(text.replace(/\{(?=[{%]|$)/g, "{ ")),
      }),
    );
  const words = fieldOf(slot);
  const crop = () => {
    go({ cropping: !place.cropping });
    focusCard();
  };
  return h(
    "section.fields.content",
    bound && pile() && cellControl(bound, `${bound.heading}, on this card`),
    !varies &&
      key === "text" &&
      labelled(
        slot.label,
        words.id,
        [h("textarea", { ...typable(words), id: idOf(words.id), rows: 1 }), iconTool(words)],
        { class: "wide" },
      ),
    !varies && key !== "text" && resultControl(slot.label, words, kind, "", { class: "wide" }),
    choiceField("Shows", fieldOf(slot, { name: "shows", value: chosen, read }), choices, {
      class: "wide",
    }),
    exact &&
      key === "text" && [
        beside(
          "Words before",
          before,
          (text) => `${text}${/[^#+×$€£(/{-]$/.test(text) ? " " : ""}${middle}${after}`,
        ),
        beside(
          "Words after",
          after,
          (text) => `${before}${middle}${/^[^%+×/).,:!]/.test(text) ? " " : ""}${text}`,
        ),
      ],
    lookup && varyingRow(slot, kind),
    varies && !lookup && (exact ? panel.expressions : showsWorkings()) && expressionRow(slot),
    drawn?.art &&
      h(
        "div.buttons.wide",
        button("Pan and zoom", crop, { "aria-pressed": place.cropping }),
        fillingButton(id),
      ),
  );
}
