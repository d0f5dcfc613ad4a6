// Small helpers for arrays and equality, which JavaScript does not have built in.
/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/** @param {(number | null)[]} numbers */
export const sum = (numbers) => numbers.reduce((/** @type {number} */ total, each) => total + (each ?? 0), 0);

/** @template T @param {T[]} values @param {T} wanted */
export const countOf = (values, wanted) => values.filter((value) => value === wanted).length;

/**
 * Whether two plain values hold the same, whatever the order of their keys.
 * @param {any} one
 * @param {any} other
 * @returns {boolean}
 */
export function equal(one, other) {
  if (!one || !other || typeof one !== "object") return (one ?? null) === (other ?? null);
  return Object.keys({ ...one, ...other }).every((key) => equal(one[key], other[key]));
}
