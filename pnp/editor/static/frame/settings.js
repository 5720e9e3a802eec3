// Controls for the settings of game.yaml. Each says which it holds, so that a message can lead to it.

import { h } from "../ui/dom.js";
import { live } from "../ui/feed.js";
import { button, tool } from "../ui/widgets.js";
import {
  choiceField,
  colorField,
  flagField,
  idOf,
  labelled,
  pick,
  textField,
  typable,
} from "./fields.js";
import { outline, setting, settingsDraft, written } from "./game.js";
import { chooseIcon } from "./icons.js";
import { problems } from "./problems.js";
import { query } from "./queries.js";
import { write } from "./writes.js";

/**
 * @typedef {import("./game.js").KeyPath} KeyPath
 * @typedef {import("../ui/dom.js").View} View
 */

const MOST_LOCATED = 20;

/** The problems that lie in game.yaml, each with its setting's path once that is known. */
export function settingProblems() {
  const own = [...live.blockers, ...problems()].filter(({ file }) => file === outline()?.file);
  const different = new Map(own.map((one) => [`${one.line} ${one.message}`, one]));
  return [...different.values()].slice(0, MOST_LOCATED).map((problem) => {
    const asked = { line: problem.line ?? 0, length: problem.length };
    return { problem, path: query("setting_at", asked).value ?? [] };
  });
}

/**
 * The properties of the control for a setting.
 * @param {KeyPath} path
 */
export const holding = (path) => ({
  "data-setting": JSON.stringify(path),
  "data-wrong": settingProblems().some(
    (one) => one.problem.severity === "error" && `${one.path}` === `${path}`,
  ),
});

/** @type {(label: string, path: KeyPath, placeholder?: string) => View} */
export const textSetting = (label, path, placeholder) =>
  textField(label, setting(label, path), { placeholder, props: holding(path) });

/** @type {(label: string, path: KeyPath, placeholder: string) => View} of several lines */
export function wordsSetting(label, path, placeholder) {
  const field = setting(label, path);
  const input = h("textarea", { ...typable(field), id: idOf(field.id), placeholder, dir: "auto" });
  return labelled(label, field.id, input, { class: "wide", ...holding(path) });
}

/** @type {(label: string, path: KeyPath, choices: string[][], usual?: string) => View} */
export function choiceSetting(label, path, choices, usual) {
  const field = setting(label, path); // the choice "" stands for `usual` too
  const value = field.value === usual ? "" : field.value;
  return choiceField(label, { ...field, value }, choices, holding(path));
}

/** @type {(label: string, path: KeyPath, effective?: string) => View} */
export const colorSetting = (label, path, effective = "the look's own") =>
  colorField(label, setting(label, path), effective, holding(path));

/** @type {(label: string, path: KeyPath, on?: string) => View} `on` is what the tick stands for */
export function flagSetting(label, path, on = "true") {
  const field = setting(label, path, (ticked) => (ticked === "true" ? on : ""));
  const isOn = [on, "yes"].includes(field.value.toLowerCase()) || field.value === on;
  return flagField(label, { ...field, value: `${isOn}` }, holding(path));
}

/**
 * @param {string} label
 * @param {import("./fields.js").Field} field
 * @param {import("./fields.js").TextLook} [look]
 */
export function iconField(label, field, look) {
  const choose = () => chooseIcon((name) => pick(field, name));
  const after = [tool("icon", `Choose an icon: ${label}`, choose), look?.after].flat();
  return textField(label, field, { ...look, after: /** @type {View[]} */ (after) });
}

/**
 * Several of some choices, of which one at least stays ticked.
 * @param {string} label
 * @param {string[][]} choices
 * @param {string[]} ticked
 * @param {(ticked: string[]) => unknown} take
 * @param {import("../ui/dom.js").Props} [props]
 */
export function ticks(label, choices, ticked, take, props) {
  const others = ticked.filter((one) => !choices.some(([name]) => name === one));
  const boxes = [...choices, ...others.map((one) => [one])].map(([name, words]) => {
    const isOn = ticked.includes(name);
    const onchange = () => take(isOn ? ticked.filter((one) => one !== name) : [...ticked, name]);
    const disabled = isOn && ticked.length === 1;
    const box = h("input", { type: "checkbox", checked: isOn, disabled, onchange });
    return h("div.control.flag", { key: name }, h("label", box, words ?? name));
  });
  return h("fieldset.ticks.wide", props ?? {}, h("legend", label), boxes);
}

/**
 * The messages that have been silenced, each of which can be let speak again.
 * @param {KeyPath} path
 */
export function silenced(path) {
  const all = [written(path) || []].flat();
  const rows = all.map((one, n) => {
    const rest = all.toSpliced(n, 1);
    const restore = () => write(settingsDraft("Check again", [path, rest.length ? rest : ""]));
    const words = `${one.code ?? one}`.replaceAll("-", " ");
    const cards = one.cards && ` on ${[one.cards].flat().join(", ")}`;
    return h("p.buttons", h("span", `Not reported: ${words}`, cards), button("Report it", restore));
  });
  return rows.length > 0 && h("div.wide", holding(path), rows);
}

/**
 * Unfolds, shows and focuses the control for a setting, or else the one nearest to it.
 * @param {KeyPath} path
 * @returns {boolean} whether there is one
 */
export function focusSetting(path) {
  const shared = (/** @type {HTMLElement} */ element) => {
    const own = /** @type {KeyPath} */ (JSON.parse(element.dataset.setting ?? ""));
    const depth = Math.min(own.length, path.length);
    return own.slice(0, depth).every((key, n) => `${key}` === `${path[n]}`) ? depth : 0;
  };
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-setting]")]);
  const [best] = all.filter(shared).sort((one, other) => shared(other) - shared(one));
  if (!best) return false;
  best.closest("details")?.toggleAttribute("open", true);
  best.scrollIntoView({ block: "center" });
  const input = best.querySelector("input:not([type=color]):enabled, select, textarea, button");
  /** @type {HTMLElement | null} */ (input)?.focus();
  best.animate({ boxShadow: ["0 0 0 6px #1a73e866", "0 0 0 6px #1a73e800"] }, 1500);
  return true;
}

/** As the `mounted` of a form in a dialog, which then opens at its first control. */
export const focusingFirst = (/** @type {HTMLElement} */ form) =>
  form.querySelector("input:enabled, select")?.toggleAttribute("autofocus", true);
