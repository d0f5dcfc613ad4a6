// The variant and the house rules in a form, and the line that sums them up.
/** @import { Settings } from "../hearts/rules.js" */
import { houseRules, presetOf, resolve, rulesLine, usualSettings } from "../hearts/choosing.js";
import { equal } from "../hearts/counting.js";
import { Refused } from "../hearts/sayings.js";
import { sentence } from "../hearts/words.js";
import { options, presets } from "../shipped/choices.js";
import { all, one, write } from "./kit.js";

export class RulesForm {
  /** @param {HTMLElement} form @param {() => number} seats */
  constructor(form, seats) {
    this.form = form;
    this.seats = seats;
    /** The house rules that came from an earlier game and haven't been touched since, and that game's table. */
    this.carried = { keys: one(form, "[name=carried]").value.split(" "), preset: this.preset, seats: seats() };
    // From here on the form itself drops those that no longer apply, so what it shows is what is played.
    one(form, "[name=carried]").value = "";
    one(form, ".rules").addEventListener("input", ({ target }) => {
      const [touched] = /** @type {HTMLInputElement} */ (target).name.split("-");
      this.carried.keys = this.carried.keys.filter((key) => key !== touched);
      this.describe();
    });
  }

  get preset() {
    return one(this.form, "[name=preset]:checked")?.value ?? "classic";
  }

  /** @param {string} key */
  fields(key) {
    return all(this.form, `[name="${key}"], [name^="${key}-"]`);
  }

  /** @param {string} key @param {any} value nothing, to follow the preset */
  set(key, value) {
    for (const [place, field] of this.fields(key).entries()) {
      if (field.type === "checkbox") field.checked = Boolean(value);
      else field.value = (Array.isArray(value) ? value[place] : value) ?? "";
    }
  }

  /**
   * Offer an earlier game's rules again.
   * @param {Settings} rules
   * @param {number} seats
   */
  offer(rules, seats) {
    const house = houseRules(rules, seats);
    one(this.form, `[name=preset][value=${presetOf(rules)}]`).checked = true;
    for (const key of Object.keys(options)) this.set(key, house[key]);
    this.carried = { keys: Object.keys(house), preset: this.preset, seats };
    this.describe();
  }

  /** Throws `Refused`. A blank field follows the preset. @param {number} seats */
  rules(seats) {
    /** @type {Record<string, unknown>} */
    const chosen = {};
    for (const [key, { span }] of Object.entries(options)) {
      const ticked = this.fields(key).filter(({ type, checked }) => type !== "checkbox" || checked);
      const texts = ticked.flatMap(({ value }) => value.trim().replace("−", "-") || []);
      if (!texts.length) continue;
      if (key === "passing") chosen[key] = texts;
      else
        chosen[key] = ticked[0].type === "checkbox" || (span && /^-?\d+$/.test(texts[0]) ? Number(texts[0]) : texts[0]);
    }
    return resolve({ ...chosen, ...presets[this.preset].settings }, seats);
  }

  /** Carried-over house rules that belonged to another variant or table. */
  stale() {
    const { carried, preset } = this;
    const [was, now] = [usualSettings(carried.preset, carried.seats), usualSettings(preset, this.seats())];
    const outdated = Object.keys(options).filter((key) => !equal(was[key], now[key]));
    if (outdated.includes("target")) outdated.push("reset_to", "queen_points");
    if (preset !== carried.preset) outdated.push("bonus_card", "partners");
    if (this.seats() !== carried.seats) outdated.push("passing");
    return carried.keys.filter((key) => outdated.includes(key));
  }

  describe() {
    const line = one(this.form, "#rules-line");
    for (const key of this.stale()) this.set(key, undefined);
    try {
      write(line, rulesLine(this.rules(this.seats()), this.seats()));
      line.className = "";
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      write(line, sentence(error.message));
      line.className = "error";
    }
  }
}
