// A game after a correction, which changes what it says and nothing else.
/** @import { Game } from "./hand.js" */
/** @import { Turn } from "./passing.js" */
/** @import { Settings } from "./rules.js" */
import { trimmed } from "./hand.js";
import { departing, departure, following } from "./passing.js";
import { rulesOf } from "./rules.js";
import { Refused, say } from "./sayings.js";
import { replay } from "./sheet.js";

/**
 * For rules that the recorded hands have the facts for.
 * @template {Game} G
 * @param {G} game
 * @param {Settings} settings
 * @returns {G}
 */
export function withRules(game, settings) {
  const rules = rulesOf({ ...game, rules: settings });
  let usual = { pass: rules.passing[0], dealer: 0 };
  const hands = replay(game).rows.map(({ hand, turn }) => {
    const kept = { ...trimmed(hand, rules), ...departure(turn, usual), read: undefined };
    usual = following(turn, rules.passing, rules.seats);
    return kept;
  });
  return { ...game, rules: settings, hands };
}

/**
 * A pass or dealer stored on it goes to the hand that takes its place.
 * @template {Game} G
 * @param {G} game
 * @param {number} index
 * @returns {G}
 */
export function withoutHand(game, index) {
  const [gone, heir, ...later] = game.hands.slice(index);
  const earlier = game.hands.slice(0, index);
  if (!heir) return { ...game, hands: earlier, upcoming: departing(gone, game.upcoming) };
  return { ...game, hands: [...earlier, { ...heir, ...departing(gone, heir) }, ...later] };
}

/** @template {Game} G @param {G} game @param {Turn} turn how the hand now being played began @returns {G} */
export function withTurn(game, turn) {
  const usual = replay({ ...game, upcoming: {} }).next;
  if (!usual) throw new Refused(say("already over"));
  return { ...game, upcoming: departure(turn, usual) };
}

/** @template {Game} G @param {G} game @param {string} how @returns {G} */
export function stopped(game, how) {
  if (!replay(game).next) throw new Refused(say("already over"));
  if (how === "called" && !game.hands.length) throw new Refused(say("nothing to call"));
  return { ...game, stopped: how };
}

/**
 * A tied game goes on until the tie breaks. If it was called, that hand becomes its limit.
 * @template {Game} G
 * @param {G} game
 * @returns {G}
 */
export function playingOn(game) {
  const sheet = replay(game);
  if (sheet.status !== "finished" || sheet.leaders.length === 1) throw new Refused(say("no tie"));
  const hand_limit = sheet.ending ? game.rules.hand_limit : sheet.rows.length;
  return { ...game, rules: { ...game.rules, tie: "play_on", hand_limit }, stopped: null };
}
