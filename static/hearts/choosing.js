// What a new game needs: names that can sit together, and rules that can be played.
/** @import { Move } from "./hand.js" */
/** @import { Settings } from "./rules.js" */
import { passNames } from "../generated/book.js";
import { choiceLimits, longestName, options, presets, refusals, variantSizes } from "../generated/choices.js";
import { plural, signed } from "../text/words.js";
import { passProblem } from "./checks.js";
import { equal } from "./counting.js";
import { usualCycle } from "./passing.js";
import { presetFor, usualValues, variantValues } from "./presets.js";
import { face, headCounts, QUEEN, rulesOf } from "./rules.js";
import { filledIn, Refused } from "./sayings.js";

/** @typedef {Record<string, any>} Values Every option. A `passing` of null is the classic cycle of any table. */

export const PACK = [..."SHDC"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));
const CARDS_LISTED = 3;

/** @param {string} key @param {Record<string, unknown>} [values] */
export const refusal = (key, values = {}) => filledIn(refusals[key], values);

/** Short, and with a question mark for whatever can't be seen. @param {unknown} value */
export function quoted(value) {
  const letters = [...(typeof value === "string" ? value : JSON.stringify(value))];
  const shown = letters.slice(0, 48).join("");
  return `“${shown.replace(/(?! )[\p{C}\p{Z}]/gu, "?")}${letters.length > 48 ? "…" : ""}”`;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: the host counts these four as spaces.
const SPACES = /[\p{White_Space}\x1c-\x1f]+/u;

/** @param {string} name */
export const tidy = (name) => name.normalize("NFC").split(SPACES).filter(Boolean).join(" ");

/** Equal for names that differ only in case, spacing or invisible marks. @param {string} name */
export const folded = (name) =>
  name
    .normalize("NFKC")
    // Unicode's case folding: ẞ and ß become ss, and the Turkish ı stays apart from i.
    .replace(/[^ı]/gu, (letter) => letter.toLowerCase().toUpperCase().toLowerCase())
    .replace(/[\s\p{Cf}]/gu, "");

/** False for control characters and direction overrides. @param {string} text */
export const isPlainText = (text) => !/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/u.test(text);

/** For a name that `tidy` has seen. @param {string} name */
export function nameProblem(name) {
  const { length } = [...name];
  if (length > longestName) return refusal("long name", { most: longestName, length });
  if (!folded(name)) return refusal("blank name");
  return isPlainText(name) ? null : refusal("control character");
}

/** By seat. @param {string[]} names */
export function seatingProblems(names) {
  const keys = names.map(folded);
  return names.map(
    (name, seat) =>
      nameProblem(name) ?? (keys.indexOf(keys[seat]) < seat ? refusal("seated twice", { name: quoted(name) }) : null),
  );
}

/**
 * How many play the first hand, and after each later round of moves.
 * @param {Values} chosen @param {number} seats @param {Move[]} moves
 */
function tableSizes(chosen, seats, moves) {
  return headCounts(seats, moves).map((count) => count - Number(chosen.dealer_sits_out ?? 0));
}

/**
 * What follows from some options at any table.
 * @param {Values} values
 * @returns {Values}
 */
export const outlineOf = (values) => ({
  ...rulesOf({ rules: values, players: [] }),
  queen_listed: QUEEN in (values.cards ?? {}),
});

/**
 * Fill in the defaults for this variant and table, or refuse with the first reason.
 * @param {Values} chosen @param {number} seats @param {Move[]} [moves]
 * @returns {Settings} as they are stored, without the later options that are at their default
 */
export function resolve(chosen, seats, moves = []) {
  const wrong = Object.entries(chosen).map(valueProblem).find(Boolean);
  if (wrong) throw new Refused(wrong);
  const sizes = tableSizes(chosen, seats, moves);
  const values = { ...variantValues(chosen.variant), ...chosen };
  values.passing ??= usualCycle(sizes[0]);
  values.cards ??= {};
  const clash = tableClash(values, seats, sizes) ?? ownClash(outlineOf(values));
  if (clash) throw new Refused(clash);
  const written = Object.entries(values).filter(
    ([key, value]) => options[key].always || !equal(value, options[key].default),
  );
  return /** @type {Settings} */ (Object.fromEntries(written));
}

/**
 * A game's rules, for a table of any size.
 * @param {Values} rules
 * @param {number} seats
 * @param {Move[]} [moves]
 */
export function portable(rules, seats, moves = []) {
  const isClassic = equal(rules.passing, usualCycle(tableSizes(rules, seats, moves)[0]));
  return /** @type {Values} */ ({ ...variantValues(), ...rules, passing: isClassic ? null : rules.passing });
}

/**
 * The way back from `portable`.
 * @param {Values} values
 * @param {number} seats
 * @param {Move[]} [moves]
 */
export function seatedRules(values, seats, moves = []) {
  const passing = values.passing ?? usualCycle(tableSizes(values, seats, moves)[0]);
  return resolve({ ...values, passing }, seats, moves);
}

/** What is wrong with one setting, whatever the table. @param {[string, any]} setting */
export function valueProblem([key, value]) {
  if (!Object.hasOwn(options, key))
    return refusal("not a rule", { key: quoted(key), keys: Object.keys(options).join(", ") });
  const { words, span, longest, default: usual } = options[key];
  const facts = { key, value: quoted(value) };
  if (value === null && (usual === null || key === "cards")) return null;
  if (words)
    return words.includes(value)
      ? null
      : refusal("not a word", { ...facts, words: [...(usual === null ? ["null"] : []), ...words].join(", ") });
  if (span) return numberProblem(key, value, span);
  if (longest) {
    const fits = typeof value === "string" && [...value].length <= longest && isPlainText(tidy(value));
    return fits ? null : refusal("not a text", { key, most: longest });
  }
  if (typeof usual === "boolean") return typeof value === "boolean" ? null : refusal("not a switch", facts);
  if (key === "cards") return cardsProblem(value);
  return Array.isArray(value) && value.length && value.every((pass) => typeof pass === "string")
    ? null
    : refusal("no passes");
}

/** @param {string} key @param {any} value @param {number[]} span */
function numberProblem(key, value, [least, most]) {
  const fits = Number.isInteger(value) && value >= least && value <= most;
  return fits ? null : refusal("not a number", { key, value: quoted(value), least, most });
}

/** @param {any} cards */
function cardsProblem(cards) {
  if (cards.constructor !== Object || Object.keys(cards).length > choiceLimits.cards)
    return refusal("not cards", { most: choiceLimits.cards });
  const problems = Object.entries(cards).map(([card, points]) =>
    PACK.includes(card)
      ? numberProblem(`the ${face(card)}`, points, choiceLimits.cardPoints)
      : refusal("not a card", { card: quoted(card) }),
  );
  return problems.find(Boolean) ?? null;
}

/** @param {string} variant @param {number} size how many play */
export const suits = (variant, size) => size >= variantSizes[variant].fewest && size <= variantSizes[variant].most;

/** @param {Values} rules @param {number} seats @param {number[]} sizes */
function tableClash(rules, seats, sizes) {
  const variant = variantSizes[rules.variant];
  const unsuited = sizes.find((size) => !suits(rules.variant, size));
  if (unsuited !== undefined)
    return refusal(rules.dealer_sits_out ? "size without dealer" : "table size", { ...variant, seats: unsuited });
  if (seats > choiceLimits.seats) return refusal("too many seats", { most: choiceLimits.seats });
  if (rules.partners && seats !== 4) return refusal("partners", { seats });
  if (rules.partners && rules.dealer_sits_out) return refusal("partners sit in");
  const impossible = rules.passing.find((/** @type {string} */ pass) => sizes.every((size) => passProblem(pass, size)));
  return impossible === undefined ? null : passProblem(impossible, sizes[0]);
}

/** @param {Values} rules */
function ownClash(rules) {
  if (!rules.worth) return refusal("no penalty");
  if ({ ...rules.penalties, ...rules.bonuses }[rules.doubler])
    return refusal("doubler scores", { card: face(rules.doubler) });
  if (rules.reset_to !== null && rules.reset_to >= rules.target) return refusal("drop too high", rules);
  if (rules.reset_to !== null && rules.exact_wins) return refusal("drop and win");
  return new Set(rules.passing).size < rules.passing.length ? refusal("pass twice") : null;
}

/**
 * Whether an option matters under these rules.
 * @param {string} key
 * @param {Values} outline from `outlineOf`
 */
export const applies = (key, outline) =>
  Object.entries(options[key].unless ?? {}).every(([name, off]) => !equal(outline[name], off));

/**
 * The preset, the target and the house rules: “Omnibus · to 50 · no moons”.
 * @param {Values} rules @param {number} seats @param {Move[]} [moves]
 */
export function rulesLine(rules, seats, moves = []) {
  const [own, values] = [portable(rules, seats, moves), { ...variantValues(), ...rules }];
  const [preset, outline] = [presetFor(values), outlineOf(values)];
  const usual = usualValues(preset);
  const house = Object.keys(options).filter(
    (key) => key !== "target" && !equal(own[key], usual[key]) && applies(key, outline),
  );
  // “No tricks is −3” also says that its switch is on.
  const said = house.filter((key) => !house.some((other) => options[other].unless?.[key] === false));
  return [presets[preset].name, ...["target", ...said].map((key) => setting(key, values[key]))].join(" · ");
}

/** @param {string} key @param {any} value */
function setting(key, value) {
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
