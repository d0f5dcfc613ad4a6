// Carry what this phone did to one version of a game over to another.
/** @import { Hand } from "../hearts/hand.js" */
/** @import { Change, Intent, KeptGame, NamedHand, Step, Timeline } from "./changes.js" */

/** @import { Seating } from "./seating.js" */
import { handProblem } from "../hearts/checks.js";
import { equal } from "../hearts/counting.js";
import { factsOf } from "../hearts/hand.js";
import { rulesOf } from "../hearts/rules.js";
import { Refused, say } from "../hearts/sayings.js";
import { replay } from "../hearts/sheet.js";
import { applied, named, newToken } from "./changes.js";
import { lineUp, sameFacts } from "./lineup.js";
import { carried, seatingOf, seatOrder } from "./seating.js";

/**
 * Something entered on this phone that is set aside until the table decides: a hand, or any other change.
 * @typedef {object} Ask
 * @property {string} token
 * @property {string} [why] a clause, where the reason isn't simply another phone's hand
 * @property {Hand} [hand]
 * @property {Seating} [seating] in which `hand` was entered
 * @property {string} [rival] the saved hand that `hand` was probably meant to be
 * @property {string[]} [follows] the hands that come before `hand`
 * @property {Intent} [intent]
 */

/**
 * The changes that take `theirs` to where `mine` went from `base`, and asks for those that can't be sure.
 * @param {KeptGame} base @param {KeptGame} mine @param {KeptGame} theirs
 * @param {object} [how]
 * @param {string[]} [how.unspent] tokens that the host has never had, which new hands may keep
 * @param {Step[]} [how.steps] by which `mine` and `theirs` came about
 * @param {string} [how.distrust] a reason to ask about everything
 */
export function merge(base, mine, theirs, { unspent = [], steps = [], distrust } = {}) {
  /** @type {Timeline} */
  let timeline = { game: theirs, past: [], future: [] };
  /** @type {Change[]} */
  const changes = [];
  /** @type {Ask[]} */
  const asks = [];

  /**
   * Makes the change, unless there is a reason to ask.
   * @param {Intent} intent
   * @param {string} [why]
   * @param {Partial<Ask>} [ask]
   */
  function offer(intent, why = distrust, ask = { intent }) {
    const change = { ...intent, token: ask.token ?? newToken() };
    try {
      const next = checked(timeline, change);
      if (next === timeline) return;
      if (why) throw new Refused(why);
      timeline = next;
      changes.push(change);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      asks.push({ ...ask, token: change.token, why: error.message });
    }
  }
  /** @param {"rules" | "stopped" | "deleted"} fact */
  const iChanged = (fact) => !equal(mine[fact], base[fact]) && !equal(mine[fact], theirs[fact]);

  if (iChanged("deleted") && !mine.deleted) offer({ kind: "restore" });
  if (iChanged("stopped") && base.stopped) offer({ kind: "reopen" });
  if (iChanged("rules")) {
    offer(
      { kind: "rules", rules: mine.rules, about: mine.about },
      equal(base.rules, theirs.rules) ? distrust : "the rules were changed on another phone too",
    );
  }
  if (!equal([mine.players, mine.played_on, mine.note], [base.players, base.played_on, base.note])) {
    asks.push({ token: newToken(), why: "the game changed before your Undo of the seats, date or note arrived" });
  }

  const table = timeline.game;
  const seating = seatingOf(table);
  const [baseHands, myHands] = [base, mine].map((game) => game.hands.map((hand) => carried(hand, game, table)));
  const followed = steps
    .flatMap(({ kind, to }) => (kind === "delete" && to.hands?.slice(0, -1)) || [])
    .map(({ name }) => name);
  const { hands, doubts, twins, arrivals, spared } = lineUp(baseHands, myHands, table.hands, followed);
  const tokens = new Map(
    [...hands, ...doubts.map(({ hand }) => hand)].map(({ name }) => [
      name,
      unspent.includes(name) && !named(table.hands, name) ? name : newToken(),
    ]),
  );
  /** @param {NamedHand} hand @param {string[]} earlier @param {string} [rival] @returns {Ask} */
  const askFor = (hand, earlier, rival) => ({
    token: tokens.get(hand.name) ?? newToken(),
    hand: factsOf(hand),
    seating,
    rival,
    follows: earlier.map((name) => (named(table.hands, name) ? name : (tokens.get(name) ?? name))),
  });

  for (const { name } of table.hands.filter(({ name }) => !named(hands, name))) offer({ kind: "delete", name });
  for (const { name } of spared) offer({ kind: "delete", name }, "another phone corrected the hand that you deleted");
  for (const [index, hand] of hands.entries()) {
    const earlier = hands.slice(0, index).map(({ name }) => name);
    const saved = named(table.hands, hand.name);
    const before = hands.slice(index).find(({ name }) => named(table.hands, name))?.name;
    if (saved) {
      if (!sameFacts(saved, hand))
        offer({ kind: "correct", name: hand.name, hand: factsOf(hand) }, distrust, {
          ...askFor(hand, [...earlier, hand.name], hand.name),
          token: newToken(),
        });
    } else if (before) offer({ kind: "insert", before, hand: factsOf(hand) }, distrust, askFor(hand, earlier));
    else if (isExtra(mine, hand.name))
      offer({ kind: "insert", before: null, hand: factsOf(hand) }, distrust, askFor(hand, earlier));
    else offer({ kind: "hand", hand: factsOf(hand) }, distrust, askFor(hand, earlier));
  }
  asks.push(...doubts.map(({ hand, follows, rival }) => askFor(hand, follows, rival)));

  const stale = arrivals.some(({ name }) => !named(base.hands, name)) ? "more hands were saved meanwhile" : distrust;
  const added = mine.hands.some(({ name }) => !named(base.hands, name));
  const { next } = replay(mine);
  if (next && replay(timeline.game).next && !equal(mine.upcoming, added ? {} : base.upcoming)) {
    offer({ kind: "turn", turn: { ...next, dealer: seatOrder(mine, table).indexOf(next.dealer) } }, stale);
  }
  if (iChanged("stopped") && mine.stopped && replay(timeline.game).next)
    offer({ kind: "stop", how: mine.stopped }, stale);
  if (iChanged("deleted") && mine.deleted) offer({ kind: "remove" }, stale);
  return { game: timeline.game, changes, asks, twins, arrivals };
}

/**
 * Whether this phone itself had the hand after the end.
 * @param {KeptGame} game
 * @param {string} name
 */
function isExtra(game, name) {
  return !replay(game).rows[game.hands.findIndex((hand) => hand.name === name)]?.counted;
}

/**
 * As `applied`, for a change that was entered under other rules or seats.
 * @param {Timeline} timeline
 * @param {Change} change
 */
export function checked(timeline, change) {
  const problem = "hand" in change && handProblem(change.hand, rulesOf(timeline.game));
  if (problem) throw new Refused(problem);
  const next = applied(timeline, change);
  for (const [index, hand] of change.kind === "rules" ? next.game.hands.entries() : []) {
    const lack = handProblem(hand, rulesOf(next.game));
    if (lack) throw new Refused(say("hand lacks facts", { number: index + 1, problem: lack }));
  }
  return next;
}
