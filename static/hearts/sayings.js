import { sayings } from "../generated/book.js";

/** Bad input. Its message is a lower-case clause that a player can act on. */
export class Refused extends Error {}

/** @param {string} saying @param {Record<string, unknown>} values */
export function filledIn(saying, values) {
  return saying.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * One of the sentences that the host says too.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function say(key, values = {}) {
  return filledIn(sayings[key], values);
}
