// Carry what this phone did to one version of a game over to another.
/** @import { KeptGame } from "./changes.js" */
/** @import { Circumstances } from "./hand_merge.js" */
import { equal, range } from "../hearts/counting.js";
import { byNewSides } from "../hearts/hand.js";
import { cycleAt } from "../hearts/passing.js";
import { headCounts, rulesOf } from "../hearts/rules.js";
import { replay } from "../hearts/sheet.js";
import { named, newToken } from "./changes.js";
import { HandMerge, OVERTAKEN } from "./hand_merge.js";
import { Offers } from "./offers.js";
import { carried, seatOrder } from "./seating.js";
import { ownMoves, ownRenamings } from "./table_changes.js";

/** @typedef {{base: KeptGame, mine: KeptGame, theirs: KeptGame}} Versions */

/**
 * The changes that take `theirs` to where `mine` went from `base`, and asks for those that can't be sure.
 * @param {KeptGame} base @param {KeptGame} mine @param {KeptGame} theirs
 * @param {Circumstances & {distrust?: string}} [how] `distrust` is a reason to ask about everything
 */
export function merge(base, mine, theirs, how = {}) {
  const versions = { base, mine, theirs };
  const offers = new Offers(theirs, how.distrust);
  const { moves, undone } = ownMoves(base, mine, theirs);

  if (iChanged(versions, "deleted") && !mine.deleted) offers.offer({ kind: "restore" });
  if (iChanged(versions, "stopped") && base.stopped) offers.offer({ kind: "reopen" });
  offerRules(offers, versions);
  for (const intent of ownRenamings(base, mine)) offers.offerFrom(intent, base);
  if (undone || undidDetails(versions)) {
    const why = "the game changed before your Undo of the players, date or note arrived";
    offers.asks.push({ token: newToken(), why });
  }
  offerOpening(offers, versions);

  const { twins, arrivals } = new HandMerge(offers, versions, moves, how).offerAll();
  offerEnding(offers, versions, arrivals.some(({ name }) => !named(base.hands, name)) && OVERTAKEN);
  return { game: offers.game, changes: offers.changes, asks: offers.asks, twins, arrivals };
}

/** @param {Versions} versions @param {"rules" | "stopped" | "deleted"} fact */
const iChanged = ({ base, mine, theirs }, fact) => !equal(mine[fact], base[fact]) && !equal(mine[fact], theirs[fact]);

/** Those that only the host can change, so that a phone's part is an Undo or a Redo. @param {Versions} versions */
function undidDetails({ base, mine }) {
  const kept = seatOrder(base, mine).filter((seat) => seat >= 0);
  return !equal([kept, mine.played_on, mine.note], [range(kept.length), base.played_on, base.note]);
}

/**
 * A move refits the passes by itself, and that is no change of rules.
 * @param {Offers} offers
 * @param {Versions} versions
 */
function offerRules(offers, versions) {
  const { base, mine, theirs } = versions;
  const [before, my, their] = [base, mine, theirs].map((game) => rulesAtTableOf(game, base));
  if (!iChanged(versions, "rules") || equal(my, before)) return;
  offers.offer(
    { kind: "rules", rules: rulesAtTableOf(mine, theirs), about: mine.about },
    !equal(their, before) && "the rules were changed on another phone too",
  );
}

/**
 * One version's rules, with passes that suit another's players.
 * @param {KeptGame} game
 * @param {KeptGame} other
 */
function rulesAtTableOf(game, { players, moves = [] }) {
  const { passing, starters, dealer_sits_out } = rulesOf(game);
  const sizes = headCounts(players.length, moves).map((count) => count - dealer_sits_out);
  return { ...game.rules, passing: cycleAt(passing, starters, sizes[0], sizes) };
}

/** @param {Offers} offers @param {Versions} versions */
function offerOpening(offers, { base, mine }) {
  const { game } = offers;
  const [before, my, their] = [base, mine, game].map(
    (version) => version.opening && byNewSides(version.opening, seatOrder(version, game), rulesOf(game)),
  );
  if (equal(my, before)) return;
  const doubt = !equal(their, before) && "another phone gave other totals from paper";
  offers.offerFrom({ kind: "opening", opening: my ?? null }, game, doubt);
}

/**
 * What this phone said after its last hand.
 * @param {Offers} offers @param {Versions} versions @param {string | false} doubt
 */
function offerEnding(offers, versions, doubt) {
  const { base, mine } = versions;
  const added = mine.hands.some(({ name }) => !named(base.hands, name));
  const { next } = replay(mine);
  const upcoming = added ? {} : carried(base.upcoming, base, mine);
  if (next && replay(offers.game).next && !equal(mine.upcoming, upcoming))
    offers.offerFrom({ kind: "turn", turn: next }, mine, doubt);
  if (iChanged(versions, "stopped") && mine.stopped && replay(offers.game).next)
    offers.offer({ kind: "stop", how: mine.stopped }, doubt);
  if (iChanged(versions, "deleted") && mine.deleted) offers.offer({ kind: "remove" }, doubt);
}
