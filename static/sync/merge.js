// Carry what this phone did to one version of a game over to another.
/** @import { Hand } from "../hearts/hand.js" */
/** @import { Change, Intent, KeptGame, NamedHand, Step, Timeline } from "./changes.js" */

/** @import { Seating } from "./seating.js" */
import { equal, range } from "../hearts/counting.js";
import { byNewSides, factsOf } from "../hearts/hand.js";
import { rulesOf } from "../hearts/rules.js";
import { Refused } from "../hearts/sayings.js";
import { replay } from "../hearts/sheet.js";
import { named, newToken } from "./changes.js";
import { checked } from "./checking.js";
import { lineUp, sameFacts } from "./lineup.js";
import { carried, castIn, sameCast, seatingOf, seatOrder } from "./seating.js";
import { carriedMove, ownMoves, ownRenamings, withRoomFor } from "./table_changes.js";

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

const OVERTAKEN = "more hands were saved meanwhile";

/**
 * The changes that take `theirs` to where `mine` went from `base`, and asks for those that can't be sure.
 * @param {KeptGame} base @param {KeptGame} mine @param {KeptGame} theirs
 * @param {object} [how]
 * @param {string[]} [how.unspent] tokens that the host has never had, which new hands may keep
 * @param {Step[]} [how.steps] by which `mine` and `theirs` came about
 * @param {string} [how.distrust] a reason to ask about everything
 * @param {Seating} [how.entered] who played this phone's last hand, where `mine` can't tell
 */
export function merge(base, mine, theirs, { unspent = [], steps = [], distrust, entered } = {}) {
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
      if (["hand", "insert"].includes(intent.kind) && !landsWithItsPeople(ask, next.game))
        throw new Refused("the players changed on another phone after you began this hand");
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
  const { moves, undone } = ownMoves(base, mine, theirs);
  // A move before the first hand refits the passes by itself.
  const refitted = moves.length > 0 && equal({ ...mine.rules, passing: null }, { ...base.rules, passing: null });
  if (iChanged("rules") && !refitted) {
    offer(
      { kind: "rules", rules: mine.rules, about: mine.about },
      equal(base.rules, theirs.rules) ? distrust : "the rules were changed on another phone too",
    );
  }
  for (const intent of ownRenamings(base, mine, theirs)) offer(intent);
  const kept = seatOrder(base, mine).filter((seat) => seat >= 0);
  if (undone || !equal([kept, mine.played_on, mine.note], [range(kept.length), base.played_on, base.note])) {
    asks.push({ token: newToken(), why: "the game changed before your Undo of the players, date or note arrived" });
  }

  const table = withRoomFor(timeline.game, mine, moves);
  const [baseOpening, myOpening, theirOpening] = [base, mine, timeline.game].map(
    (game) => game.opening && byNewSides(game.opening, seatOrder(game, timeline.game), rulesOf(timeline.game)),
  );
  if (!equal(myOpening, baseOpening)) {
    const contested = !equal(theirOpening, baseOpening) && "another phone gave other totals from paper";
    offer({ kind: "opening", opening: myOpening ?? null }, contested || distrust);
  }

  const [baseHands, myHands, theirHands] = [base, mine, timeline.game].map((game) =>
    game.hands.map((hand) => carried(hand, game, table)),
  );
  const followed = steps
    .flatMap(({ kind, to }) => (kind === "delete" && to.hands?.slice(0, -1)) || [])
    .map(({ name }) => name);
  const { hands, doubts, twins, arrivals, spared, aliases } = lineUp(baseHands, myHands, theirHands, followed);
  const tokens = new Map(
    [...hands, ...doubts.map(({ hand }) => hand)].map(({ name }) => [
      name,
      unspent.includes(name) && !named(theirHands, name) ? name : newToken(),
    ]),
  );
  /** What one of this phone's hands is called once it has landed. @param {string} name */
  const landedName = (name) => (named(theirHands, name) ? name : (tokens.get(name) ?? name));
  /** @param {string} name */
  const placeHere = (name) => mine.hands.findIndex((hand) => hand.name === name);
  /** @param {NamedHand} hand @param {string[]} earlier @param {string} [rival] @returns {Ask} */
  const askFor = (hand, earlier, rival) => {
    const played = entered ?? seatingOf(mine, Math.max(0, placeHere(hand.name)));
    const { players, seats, moves } = table;
    return {
      token: tokens.get(hand.name) ?? newToken(),
      hand: factsOf(hand),
      seating: { players, seats, moves, cast: castIn(played, table) },
      rival,
      follows: earlier.map(landedName),
    };
  };
  /** Makes this phone's moves that came after at most so many of its hands. @param {number} count */
  function offerMoves(count) {
    while (moves.length && moves[0].after <= count) {
      const [move] = moves.splice(0, 1);
      const { game } = timeline;
      const earlier = mine.hands.slice(0, move.after).map(({ name }) => landedName(aliases.get(name) ?? name));
      const later = game.hands.slice(placeAfter(earlier, game));
      const overtaken = later.some(({ name }) => named(arrivals, name) && !named(base.hands, name));
      offer(carriedMove(move, mine, game, later[0]?.name ?? null), overtaken ? OVERTAKEN : distrust);
    }
  }

  for (const { name } of theirHands.filter(({ name }) => !named(hands, name))) offer({ kind: "delete", name });
  for (const { name } of spared) offer({ kind: "delete", name }, "another phone corrected the hand that you deleted");
  for (const [index, hand] of hands.entries()) {
    offerMoves(placeHere(hand.name));
    const earlier = hands.slice(0, index).map(({ name }) => name);
    const saved = named(theirHands, hand.name);
    const before = hands.slice(index).find(({ name }) => named(theirHands, name))?.name ?? null;
    const [facts, ask] = [factsOf(carried(hand, table, timeline.game)), askFor(hand, earlier)];
    if (saved) {
      if (!sameFacts(saved, hand))
        offer({ kind: "correct", name: hand.name, hand: facts }, distrust, {
          ...askFor(hand, [...earlier, hand.name], hand.name),
          token: newToken(),
        });
      continue;
    }
    // This phone itself put it ahead of a move that both have.
    const ahead = (mine.moves ?? []).some((move) => move.after === placeHere(hand.name) + 1 && !moves.includes(move));
    if (before || isExtra(mine, hand.name) || ahead)
      offer({ kind: "insert", before, hand: facts, ahead }, distrust, ask);
    else offer({ kind: "hand", hand: facts }, distrust, ask);
  }
  offerMoves(mine.hands.length);
  asks.push(...doubts.map(({ hand, follows, rival }) => askFor(hand, follows, rival)));

  const stale = arrivals.some(({ name }) => !named(base.hands, name)) ? OVERTAKEN : distrust;
  const added = mine.hands.some(({ name }) => !named(base.hands, name));
  const { next } = replay(mine);
  if (next && replay(timeline.game).next && !equal(mine.upcoming, added ? {} : base.upcoming)) {
    offer({ kind: "turn", turn: { ...next, dealer: seatOrder(mine, timeline.game).indexOf(next.dealer) } }, stale);
  }
  if (iChanged("stopped") && mine.stopped && replay(timeline.game).next)
    offer({ kind: "stop", how: mine.stopped }, stale);
  if (iChanged("deleted") && mine.deleted) offer({ kind: "remove" }, stale);
  return { game: timeline.game, changes, asks, twins, arrivals: arrivals.map((hand) => carried(hand, table, theirs)) };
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
 * The index just after the last of these hands that the game has.
 * @param {string[]} names
 * @param {KeptGame} game
 */
export const placeAfter = (names, game) =>
  Math.max(-1, ...names.map((name) => game.hands.findIndex((hand) => hand.name === name))) + 1;

/**
 * Whether, in this game, the ask's hand belongs to those for whom it was entered.
 * @param {Partial<Ask>} ask
 * @param {KeptGame} game
 */
export function landsWithItsPeople({ token, seating }, game) {
  const index = game.hands.findIndex(({ name }) => name === token);
  return !seating || sameCast(seating, seatingOf(game, index));
}
