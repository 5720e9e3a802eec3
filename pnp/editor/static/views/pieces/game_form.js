// The game's own settings.

import { chooseFont } from "../../deck/fonts.js";
import { chooseLook } from "../../deck/looks.js";
import { pick } from "../../frame/fields.js";
import { catalogue, fonts, keysAt, setting } from "../../frame/game.js";
import { go } from "../../frame/place.js";
import {
  choiceSetting,
  colorSetting,
  holding,
  iconField,
  textSetting,
  wordsSetting,
} from "../../frame/settings.js";
import { h } from "../../ui/dom.js";
import { button, folded, pictured, tool } from "../../ui/widgets.js";
import { capital } from "../../ui/words.js";
import { deckRules } from "./deck_rules.js";

const SCENERIES = ["castle", "village", "sea", "forest", "desert", "crags"];

/** @param {Api.Outline} game */
export function gameForm({ types, file, folder }) {
  const faces = [["", "The look's own"], ...fonts().map((font) => [font])];
  const looks = (catalogue()?.looks ?? []).map(({ name }) => [name, capital(name)]);
  const sceneries = SCENERIES.map((name) => [name, capital(name)]);
  const kinds = [...new Set([...Object.keys(types), ...keysAt(["theme", "colors"])])].sort();
  const emblem = ["theme", "icon"];
  const font = (/** @type {string} */ label, /** @type {string[]} */ path) => {
    const add = () => chooseFont((family) => pick(setting(label, path), family));
    const adder = tool("plus", `Add a font as the ${label.toLowerCase()}`, add);
    return h("div.with-tool", choiceSetting(label, path, faces), adder);
  };
  const asText = () => go({ view: "design", source: true, file });
  return [
    h(
      "div.fields",
      textSetting("Title", ["title"]),
      textSetting("Subtitle", ["subtitle"]),
      textSetting("Players", ["players"], "such as 2-4"),
      textSetting("Time", ["time"], "such as 30 minutes"),
      textSetting("Author", ["author"]),
      textSetting("Version", ["version"], "printed in each sheet's margin"),
      wordsSetting("Blurb", ["blurb"], "A sentence or two for the back of the box"),
      h("h3", "Look"),
      h(
        "div.with-tool",
        choiceSetting("Look", ["look"], [["", "None"], ...looks]),
        button("See them", () => chooseLook(), { "aria-label": "See the looks" }),
      ),
      iconField("Emblem", setting("Emblem", emblem), {
        placeholder: "for the backs and the box",
        props: holding(emblem),
      }),
      colorSetting("Main colour", ["theme", "color"]),
      colorSetting("Accent", ["theme", "accent"]),
      font("Title font", ["theme", "title_font"]),
      font("Text font", ["theme", "font"]),
      kinds.length > 0 && h("h3", "A colour for each type of card"),
      kinds.map((type) => colorSetting(type, ["theme", "colors", type], types[type])),
    ),
    deckRules(""),
    folded(
      "More settings",
      h(
        "div.fields",
        choiceSetting("Scenery", ["theme", "scenery"], [["", "To suit the title"], ...sceneries]),
        textSetting("Smallest type (pt)", ["min_font_size"], "6"),
        textSetting("Language", ["language"], "en"),
        h(
          "div.buttons.wide",
          pictured("code", "All settings, as text", asText),
          h("span.aside.name", folder),
        ),
      ),
    ),
  ];
}
