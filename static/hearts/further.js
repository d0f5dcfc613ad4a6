import { furtherSayings } from "../generated/further.js";
import { filledIn } from "./sayings.js";

/**
 * As `say`, for the sentences that the pad never needs.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export const sayFurther = (key, values = {}) => filledIn(furtherSayings[key], values);
