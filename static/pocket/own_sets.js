// The sets of rules that this phone's table has named.
/** @import { Values } from "../hearts/choosing.js" */
import { folded, nameProblem, quoted, refusal } from "../hearts/choosing.js";
import { Refused } from "../hearts/sayings.js";
import { make, marked, one, put } from "../screens/kit.js";
import { choiceLimits, presets } from "../shipped/choices.js";
import { recalled, remember } from "./memory.js";

/** @returns {{name: string, values: Values, about: string}[]} */
const ownSets = () => recalled("sets") ?? [];

/**
 * In place of any that had this name. Throws `Refused`.
 * @param {string} name
 * @param {Values} values
 * @param {string} about
 */
export function keepSet(name, values, about) {
  const isCalled = (/** @type {{name: string}} */ set) => folded(set.name) === folded(name);
  const sets = ownSets().filter((set) => !isCalled(set));
  const problem =
    nameProblem(name) ||
    (Object.values(presets).some(isCalled) && refusal("a preset's name", { name: quoted(name) })) ||
    (sets.length >= choiceLimits.sets && refusal("too many sets", { most: choiceLimits.sets }));
  if (problem) throw new Refused(problem);
  remember("sets", [...sets, { name, values, about }]);
}

/** @param {string} [name] */
export function removeSet(name) {
  remember(
    "sets",
    ownSets().filter((set) => set.name !== name),
  );
}

/** As chips in the form, and as a list further down. @param {HTMLElement} front */
export function drawSets(front) {
  const sets = ownSets();
  const chips = sets.map(({ name, values }) =>
    marked(make("chip", { name }), { "data-rules": JSON.stringify(values) }),
  );
  const rows = sets.map(({ name, about }) => marked(make("own-set", { name, about }), { "data-set": name }));
  put(one(front, ".sets"), ...chips);
  put(one(front, "#sets .stack"), ...rows);
  one(front, "#sets").hidden = !sets.length;
}
