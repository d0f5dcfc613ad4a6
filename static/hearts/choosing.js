// What a new game needs: names that can sit together, and rules that can be played.
/** @import { Settings } from "./rules.js" */
import { passNames, variants } from "../shipped/book.js";
import { longestName, options, presets, refusals, variantDefaults } from "../shipped/choices.js";
import { passProblem } from "./checks.js";
import { equal } from "./counting.js";
import { face } from "./rules.js";
import { filledIn, Refused } from "./sayings.js";
import { signed } from "./words.js";

/** @param {string} key @param {Record<string, unknown>} [values] */
const refusal = (key, values = {}) => filledIn(refusals[key], values);

/** Short, and with a question mark for whatever can't be seen. @param {unknown} value */
function quoted(value) {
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

/** @param {string} variant @param {number} seats */
function defaults(variant, seats) {
  const usual = Object.fromEntries(Object.entries(options).map(([key, option]) => [key, option.default]));
  const passing = seats % 2 ? ["left", "right", "hold"] : ["left", "right", "across", "hold"];
  return /** @type {Settings} */ ({ ...usual, passing, ...variantDefaults[variant] });
}

/**
 * Fill in the defaults for this variant and table, or refuse with the first reason.
 * @param {Record<string, any>} chosen
 * @param {number} seats
 * @returns {Settings}
 */
export function resolve(chosen, seats) {
  const settings = { ...defaults(chosen.variant ?? "classic", seats), ...chosen };
  const problem = Object.entries(chosen).map(valueProblem).find(Boolean) ?? clash(settings, seats);
  if (problem) throw new Refused(problem);
  return settings;
}

/** What is wrong with one setting, whatever the table. @param {[string, any]} setting */
function valueProblem([key, value]) {
  if (!Object.hasOwn(options, key))
    return refusal("not a rule", { key: quoted(key), keys: Object.keys(options).join(", ") });
  const { words, span, default: usual } = options[key];
  const facts = { key, value: quoted(value) };
  if (value === null && usual === null) return null;
  if (words)
    return words.includes(value)
      ? null
      : refusal("not a word", { ...facts, words: [...(usual === null ? ["null"] : []), ...words].join(", ") });
  if (span) {
    const [least, most] = span;
    return Number.isInteger(value) && value >= least && value <= most
      ? null
      : refusal("not a number", { ...facts, least, most });
  }
  if (typeof usual === "boolean") return typeof value === "boolean" ? null : refusal("not a switch", facts);
  return Array.isArray(value) && value.length && value.every((pass) => typeof pass === "string")
    ? null
    : refusal("no passes");
}

/** @param {Settings} rules @param {number} seats */
function clash(rules, seats) {
  const variant = variants[rules.variant];
  if (seats < variant.fewest || seats > variant.most) return refusal("table size", { ...variant, seats });
  if (rules.partners && seats !== 4) return refusal("partners", { seats });
  if (rules.reset_to !== null && rules.reset_to >= rules.target) return refusal("drop too high", rules);
  if (new Set(rules.passing).size < rules.passing.length) return refusal("pass twice");
  return rules.passing.map((pass) => passProblem(pass, seats)).find(Boolean);
}

/**
 * The preset, the target and the house rules: “Omnibus · to 50 · no moons”.
 * @param {Record<string, any>} rules
 * @param {number} seats
 */
export function rulesLine(rules, seats) {
  const { name } = presets[presetOf(rules)];
  const house = Object.keys(houseRules(rules, seats)).filter((key) => key !== "target");
  return [name, ...["target", ...house].map((key) => setting(key, rules[key]))].join(" · ");
}

/** @param {string} key @param {any} value */
function setting(key, value) {
  const { says } = options[key];
  if (Object.hasOwn(says, String(value))) return says[value];
  if (Array.isArray(value)) return filledIn(says["*"], { value: value.map((pass) => passNames[pass]).join(", ") });
  return filledIn(says["*"], { value: typeof value === "number" ? signed(value) : face(value) });
}

/** The last that fits, since the more particular ones come later. @param {Record<string, any>} rules */
export function presetOf(rules) {
  const fitting = Object.keys(presets).filter((key) => equal({ ...rules, ...presets[key].settings }, rules));
  return fitting[fitting.length - 1];
}

/** @param {string} preset @param {number} seats @returns {Record<string, unknown>} */
export function usualSettings(preset, seats) {
  const { settings } = presets[preset];
  return { ...defaults(settings.variant ?? "classic", seats), ...settings };
}

/**
 * Only what departs from the preset.
 * @param {Record<string, any>} rules
 * @param {number} seats
 */
export function houseRules(rules, seats) {
  const usual = usualSettings(presetOf(rules), seats);
  return Object.fromEntries(
    Object.keys(options).flatMap((key) => (equal(rules[key], usual[key]) ? [] : [[key, rules[key]]])),
  );
}
