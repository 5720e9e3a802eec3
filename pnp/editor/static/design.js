// The design view: a face's real print, between its layers and its panel, or beside its source.

import { el } from "../../preview/static/dom.js";
import { onSelected, showHardest } from "./box_actions.js";
import { Canvas } from "./canvas.js";
import { cardStepper, deckChooser, sideChooser } from "./card_bar.js";
import { cardPanel, drawCardPanel, focusField } from "./card_panel.js";
import { outline } from "./handles.js";
import { Inspector } from "./inspector.js";
import { drawLayers, layers } from "./layers.js";
import { WHOLE, drawings, selecting, written } from "./layout.js";
import { bringToFront } from "./lifting.js";
import { chooseLook } from "./looks.js";
import { ProblemList, deckFirst } from "./problem_list.js";
import { Source } from "./source.js";
import { Stage } from "./stage.js";
import { go, refresh, state } from "./state.js";
import { button, offer, toolButton } from "./widgets.js";

const ZOOMS = [1, 1.5, 2, 3, 4];

/** @param {number} by */
const zoom = (by) => go({ zoom: ZOOMS[ZOOMS.indexOf(state.zoom) + by] ?? state.zoom });

/** An HTML template has no boxes to point at, and a broken game has nothing but its files. */
function isSource() {
  const { print, failure } = state;
  return (
    state.source ||
    (print ? Boolean(print.template) && !print.layouts[""] : failure.some(({ file }) => file))
  );
}

/** The files that draw this face, and the settings. */
function sources() {
  const { print, game, failure, file } = state;
  const drawing = [...Object.values(print?.layouts ?? {}), ...(print?.marks ?? []), ...failure].map(
    (one) => one.file,
  );
  const sheets = print?.layouts[""] ? [] : (game?.sheets ?? []);
  const names = [print?.template, ...drawing, ...sheets, game?.file, file];
  return [...new Set(names.flatMap((name) => name || []))];
}

export function designView() {
  const [stage, inspector, source, list] = [
    new Stage(true),
    new Inspector(state.schema),
    new Source(false),
    new ProblemList(),
  ];
  const canvas = new Canvas(stage, () => inspector.focusContent());
  const [deck, side, stepper] = [deckChooser(), sideChooser(), cardStepper()];
  const files = Object.assign(el("select"), { ariaLabel: "File" });
  const hardest = button("Hardest card", () => showHardest(state.selected ?? WHOLE));
  const guides = toolButton("guides", "Trim and safe zone", () => go({ guides: !state.guides }));
  const code = toolButton("code", "Source", () => go({ source: !state.source, file: "" }));
  const zooming = [
    toolButton("minus", "Zoom out", () => zoom(-1)),
    toolButton("plus", "Zoom in", () => zoom(1)),
  ];
  const tip = el("p", "tip");
  const covered = el(
    "p",
    "tip covered error",
    "Another layer hides this.",
    button("Show it on top", onSelected(bringToFront)),
  );
  const bar = el(
    "div",
    "toolbar",
    side.element,
    el("span", "spacer"),
    stepper.element,
    hardest,
    el("span", "spacer"),
    ...zooming,
    guides,
    code,
  );
  const sourcePane = el("section", "source-pane", el("header", "", files), source.element);
  const left = el(
    "aside",
    "left",
    el(
      "div",
      "toolbar",
      deck.element,
      button("Looks", () => chooseLook()),
    ),
    layers,
    sourcePane,
    list.element,
  );
  const right = el("aside", "right", inspector.element, cardPanel);
  const element = el("div", "design", left, el("div", "middle", bar, stage.element, tip, covered), right);

  // Source that opened because it was broken must stay when the typing mends it.
  source.element.addEventListener("input", () =>
    go({ source: true, file: files.value === state.print?.template ? "" : files.value }),
  );
  files.onchange = () => go({ file: files.value });
  stage.surface.addEventListener("pointermove", (event) => {
    const mark = isSource() && stage.markAt(event);
    if (isSource()) stage.overlay(...(mark ? [outline("hovered", mark.quad)] : []));
  });
  stage.surface.addEventListener("click", (event) => {
    const mark = isSource() && stage.markAt(event);
    if (!mark || !mark.file) return;
    go({ file: mark.file === state.print?.template ? "" : mark.file });
    source.open(mark.file, mark.line ?? 1);
  });
  addEventListener("visit-line", (event) => {
    const { file, line } = /** @type {CustomEvent} */ (event).detail;
    if (state.view === "design") source.open(file, line ?? 1);
  });
  addEventListener("visit-field", async (event) => {
    const { field } = /** @type {CustomEvent} */ (event).detail;
    await refresh();
    if (state.view !== "design" || !field || isSource()) return;
    const box = state.print?.boxes.find((one) => one.field === field);
    if (box) go(selecting(box));
    if (box) inspector.focusContent();
    else focusField(field);
  });

  function draw() {
    const asSource = isSource();
    element.classList.toggle("as-source", asSource);
    [layers.hidden, sourcePane.hidden, right.hidden] = [
      asSource || !written(WHOLE),
      !asSource,
      asSource,
    ];
    for (const part of [deck, side, stepper, stage]) part.draw();
    [guides.ariaPressed, code.ariaPressed, code.disabled] = [
      `${state.guides}`,
      `${asSource}`,
      asSource && !state.source,
    ];
    hardest.title = `Go to the card that is hardest for ${state.selected?.path.length ? "this box" : "this template"}`;
    list.draw(deckFirst());
    tip.textContent = tipFor(asSource);
    tip.hidden = !asSource && isCovered();
    covered.hidden = !tip.hidden;
    if (asSource) {
      const names = sources();
      offer(
        files,
        names.map((name) => [name, name.replace("<bundled>/", "bundled ")]),
      );
      files.value = state.file || (names[0] ?? "");
      source.open(files.value);
      stage.overlay();
      return;
    }
    drawLayers();
    canvas.draw();
    cardPanel.hidden = Boolean(written(state.selected));
    if (cardPanel.hidden) inspector.draw();
    else {
      inspector.element.hidden = true;
      drawCardPanel();
    }
  }
  return { element, draw };
}

/** Whether the selected box shows a field over which something else is drawn. */
function isCovered() {
  const fields = state.selected ? drawings(state.selected).map(({ field }) => field) : [];
  const found = state.print?.problems ?? [];
  return found.some(({ covered, field }) => covered && field && fields.includes(field));
}

/** @param {boolean} asSource */
function tipFor(asSource) {
  if (asSource) return "Click any text or picture to go to its line.";
  if (state.cropping) return "Drag to pan. Scroll, or press + and −, to zoom. Enter ends.";
  if (!state.print) return state.failure.length ? "" : "Printing the card…";
  if (!written(WHOLE)) return "";
  if (state.selected?.path.length)
    return "Drag, or nudge with the arrow keys. Alt stops the snapping. Esc chooses the group.";
  return "Click a box to change it on every card. Drop a picture to give it to this one.";
}
