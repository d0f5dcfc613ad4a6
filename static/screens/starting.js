// Reads the new-game form on the phone, for when there is no host to send it to.
/** @import { Start } from "../sync/changes.js" */
import { resolve, rulesLine, seatingProblems, tidy } from "../hearts/choosing.js";
import { Refused } from "../hearts/sayings.js";
import { sentence } from "../hearts/words.js";
import { options, presets } from "../shipped/choices.js";
import { today } from "./browser.js";
import { all, one, write } from "./kit.js";

/** A blank field follows the preset. @param {HTMLElement} form */
function chosenRules(form) {
  /** @type {Record<string, unknown>} */
  const chosen = {};
  for (const field of all(form, ".rules [name]").filter(({ name }) => name in options)) {
    const text = field.value.trim().replace("−", "-");
    if (field.type === "checkbox" ? field.checked : text)
      chosen[field.name] =
        field.type === "checkbox" || (options[field.name].span && /^-?\d+$/.test(text) ? Number(text) : text);
  }
  const passing = all(form, "[name^=passing-]").flatMap(({ value }) => value || []);
  return {
    ...chosen,
    ...(passing.length ? { passing } : {}),
    ...presets[one(form, "[name=preset]:checked").value].settings,
  };
}

/**
 * Throws `Refused`.
 * @param {HTMLElement} form
 * @returns {Start}
 */
export function startIn(form) {
  const players = all(form, ".names input").map(({ value }) => tidy(value));
  while (players.length > 4 && !players.at(-1)) players.pop();
  for (const [seat, problem] of seatingProblems(players).entries()) {
    if (problem) throw new Refused(`player ${seat + 1}: ${problem}`);
  }
  const rules = resolve(chosenRules(form), players.length);
  return { players, rules, about: rulesLine(rules, players.length), played_on: today() };
}

/** Keeps the line above Start true. @param {HTMLElement} form */
export function describeRules(form) {
  const seats = all(form, ".names input").length;
  try {
    write(one(form, "#rules-line"), rulesLine(resolve(chosenRules(form), seats), seats));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    write(one(form, "#rules-line"), sentence(error.message));
  }
}
