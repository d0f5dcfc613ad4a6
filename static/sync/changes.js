// What each change does to a game. The host does the same, and its result wins.
/** @import { Departure, Hand } from "../hearts/hand.js" */
/** @import { Turn } from "../hearts/passing.js" */
/** @import { Settings } from "../hearts/rules.js" */
import { playingOn, stopped, withoutHand, withRules, withTurn } from "../hearts/amend.js";
import { equal } from "../hearts/counting.js";
import { departing } from "../hearts/passing.js";
import { Refused, say } from "../hearts/sayings.js";
import { replay } from "../hearts/sheet.js";
import { constants } from "../shipped/book.js";

/**
 * `name` is the token that made the hand, `by` the other phone that did, and `id` the version at which it did.
 * @typedef {Hand & {name: string, by?: string, id?: number}} NamedHand
 */

/**
 * A game as a phone holds it.
 * @typedef {object} KeptGame
 * @property {string[]} players
 * @property {number[]} [seats] the host's ids for those players
 * @property {Settings} rules
 * @property {string} about those rules in a line
 * @property {Settings | null} [chosen] the rules for a rematch, where a tiebreak changed them
 * @property {NamedHand[]} hands
 * @property {string | null} stopped
 * @property {Departure} upcoming
 * @property {boolean} deleted
 * @property {string} played_on
 * @property {string} note
 */

/** @typedef {Pick<KeptGame, "players" | "seats" | "rules" | "about" | "played_on"> & {follows?: string}} Start */

/**
 * @typedef {({kind: "start"} & Start)
 *   | {kind: "hand", hand: Hand}
 *   | {kind: "insert", hand: Hand, before: string | null}
 *   | {kind: "correct", hand: Hand, name: string}
 *   | {kind: "delete", name: string}
 *   | {kind: "turn", turn: Turn}
 *   | {kind: "stop", how: string}
 *   | {kind: "rules", rules: Settings, about: string}
 *   | {kind: "undo" | "redo", of: string}
 *   | {kind: "reopen" | "play_on" | "remove" | "restore"}} Intent
 */

/** @typedef {Intent & {token: string}} Change The token makes it safe to send any number of times. */

/**
 * A change that Undo or Redo can cross. `to` holds what differs on its other side: `keep` hands stay, and its own follow.
 * @typedef {{token: string, kind: string, title: string, by?: string, to: Partial<KeptGame> & {keep?: number}}} Step
 */

/** @typedef {{game: KeptGame, past: Step[], future: Step[]}} Timeline */

export function newToken() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => (byte % 36).toString(36)).join("");
}

/** @param {Start} start @returns {Timeline} */
export function begun({ players, seats, rules, about, played_on }) {
  const game = {
    players,
    seats,
    rules,
    about,
    played_on,
    hands: [],
    stopped: null,
    upcoming: {},
    deleted: false,
    note: "",
  };
  return { game, past: [], future: [] };
}

/**
 * Throws `Refused`. A change that changes nothing returns the same timeline.
 * @param {Timeline} timeline
 * @param {Change} change
 * @returns {Timeline}
 */
export function applied(timeline, change) {
  const { game, past, future } = timeline;
  if (change.kind === "start") return timeline;
  if ("of" in change) {
    const [from, onto] = change.kind === "undo" ? [past, future] : [future, past];
    const step = from.at(-1);
    if (step?.token !== change.of) throw new Refused(say("nothing to reverse", { verb: change.kind }));
    const { keep = 0, hands = [], ...rest } = step.to;
    const crossed = { ...game, ...rest, hands: [...game.hands.slice(0, keep), ...hands] };
    const [fewer, more] = [from.slice(0, -1), [...onto, { ...step, to: game }]];
    return change.kind === "undo"
      ? { game: crossed, past: fewer, future: more }
      : { game: crossed, past: more, future: fewer };
  }
  if (game.deleted && change.kind !== "restore") throw new Refused(say("deleted"));
  const [changed, title] = edited(game, change);
  if (equal(changed, game)) return timeline;
  return { game: changed, past: [...past, { token: change.token, kind: change.kind, title, to: game }], future: [] };
}

/**
 * As `applied`, but what can't be done is passed over.
 * @param {Timeline} timeline
 * @param {Change} change
 */
export function attempted(timeline, change) {
  try {
    return applied(timeline, change);
  } catch (error) {
    if (error instanceof Refused) return timeline;
    throw error;
  }
}

/**
 * @param {KeptGame} game
 * @param {Change} change
 * @returns {[KeptGame, string]} the game, and words to complete “Undo …”
 */
function edited(game, change) {
  /** @param {string} name */
  const indexOf = (name) => {
    const index = game.hands.findIndex((hand) => hand.name === name);
    if (index < 0) throw new Refused(say("hand gone"));
    return index;
  };
  /** @param {number} index @param {number} replaced @param {NamedHand} hand @returns {[KeptGame, string]} */
  const withHand = (index, replaced, hand) => {
    if (game.hands.length - replaced >= constants.mostHands)
      throw new Refused(say("too many hands", { most: constants.mostHands }));
    const hands = [...game.hands.slice(0, index), hand, ...game.hands.slice(index + replaced)];
    return [{ ...game, hands }, say(`title ${change.kind}`, { number: index + 1 })];
  };
  const title = () => say(`title ${"how" in change ? change.how : change.kind}`);

  switch (change.kind) {
    case "hand": {
      if (!replay(game).next) throw new Refused(say("already over"));
      const hand = { ...change.hand, ...departing(game.upcoming, change.hand), name: change.token };
      const [played, words] = withHand(game.hands.length, 0, hand);
      return [{ ...played, upcoming: {} }, words];
    }
    case "insert":
      return withHand(change.before ? indexOf(change.before) : game.hands.length, 0, {
        ...change.hand,
        name: change.token,
      });
    case "correct": {
      const { name, by, id } = game.hands[indexOf(change.name)];
      return withHand(indexOf(name), 1, { ...change.hand, name, by, id });
    }
    case "delete":
      return [withoutHand(game, indexOf(change.name)), say("title delete", { number: indexOf(change.name) + 1 })];
    case "turn":
      return [
        withTurn(game, change.turn),
        say("title turn", { what: replay(game).next?.pass === change.turn.pass ? "dealer" : "pass" }),
      ];
    case "stop":
      return [stopped(game, change.how), title()];
    case "reopen":
      return [{ ...game, stopped: null }, title()];
    case "rules":
      return [{ ...withRules(game, change.rules), about: change.about, chosen: undefined }, title()];
    case "play_on":
      return [{ ...playingOn(game), chosen: game.chosen ?? game.rules }, title()];
    default:
      return [{ ...game, deleted: change.kind === "remove" }, title()];
  }
}

/** Two phones that start a rematch make the same game: `x` is followed by `x+1`, then `x+2`. @param {string} uid */
export function rematchUid(uid) {
  const [, stem, number] = uid.match(/^(.*)\+([0-9]{1,6})$/s) ?? [uid, uid, "0"];
  return `${[...stem].slice(0, 190).join("")}+${Number(number) + 1}`;
}

/** @param {NamedHand[]} hands @param {string} name */
export const named = (hands, name) => hands.find((hand) => hand.name === name);
