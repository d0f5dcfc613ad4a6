// The named games that tables ask for.
/** @import { Values } from "./settings.js" */
import { options, presets, variants } from "../generated/rules.js";
import { equal } from "./counting.js";

/** @param {string} [variant] @returns {Values} */
export function variantValues(variant = "classic") {
  const usual = Object.fromEntries(Object.entries(options).map(([key, option]) => [key, option.default]));
  return { ...usual, variant, passing: null, ...variants[variant]?.defaults };
}

/** @param {string} preset @returns {Values} */
export function usualValues(preset) {
  const { settings } = presets[preset];
  return { ...variantValues(settings.variant), ...settings };
}

/** The last preset that fits, since the more particular ones come later. @param {Values} values */
export function presetFor(values) {
  const fitting = Object.keys(presets).filter((key) => equal({ ...values, ...presets[key].settings }, values));
  return fitting[fitting.length - 1];
}

/**
 * The rules that change with a change of preset. The table's other rules stay.
 * @param {string} preset
 * @param {string} was
 */
export function broughtBy(preset, was) {
  const [now, old] = [preset, was].map(usualValues);
  // A bonus card and partners are presets too, so choosing another one takes them away.
  return Object.keys(options).filter((key) => !equal(now[key], old[key]) || ["bonus_card", "partners"].includes(key));
}
