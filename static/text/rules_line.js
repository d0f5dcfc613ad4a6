// A game's rules in one line.
/** @import { Move } from "../hearts/hand.js" */
/** @import { Values } from "../hearts/settings.js" */
import { options, presets } from "../generated/rules.js";
import { passNames } from "../generated/text.js";
import { equal } from "../hearts/counting.js";
import { presetFor, usualValues, variantValues } from "../hearts/presets.js";
import { filledIn } from "../hearts/problems.js";
import { face, PACK } from "../hearts/rules.js";
import { applies, portable, rulesForAnyTable } from "../hearts/settings.js";
import { plural, signed } from "./words.js";

const CARDS_LISTED = 3;

/**
 * The preset, the target and the house rules: “Omnibus · to 50 · no moons”.
 * @param {Values} rules @param {number} seats @param {Move[]} [moves]
 */
export function rulesLine(rules, seats, moves = []) {
  const [own, values] = [portable(rules, seats, moves), { ...variantValues(), ...rules }];
  const [preset, derived] = [presetFor(values), rulesForAnyTable(values)];
  const usual = usualValues(preset);
  const house = Object.keys(options).filter(
    (key) => key !== "target" && !equal(own[key], usual[key]) && applies(key, derived),
  );
  // “No tricks is −3” also says that its switch is on.
  const said = house.filter((key) => !house.some((other) => options[other].unless?.[key] === false));
  return [presets[preset].name, ...["target", ...said].map((key) => settingInWords(key, values[key]))].join(" · ");
}

/** @param {string} key @param {any} value */
function settingInWords(key, value) {
  const { says } = options[key];
  const written = typeof value === "string" ? value : JSON.stringify(value);
  if (Object.hasOwn(says, written)) return says[written];
  if (key === "cards") {
    const cards = PACK.filter((card) => card in value).map((card) => `${face(card)} ${signed(value[card])}`);
    return cards.length > CARDS_LISTED ? plural(cards.length, "other card") : cards.join(", ");
  }
  if (Array.isArray(value)) return filledIn(says["*"], { value: value.map((pass) => passNames[pass]).join(", ") });
  const shown = typeof value === "number" ? signed(value) : PACK.includes(value) ? face(value) : value;
  return filledIn(says["*"], { value: shown });
}
