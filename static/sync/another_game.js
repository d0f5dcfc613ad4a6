// Games that this phone sends as a whole: one that the host has lost, and one that only shares its id with the host's.
/** @import { KeptGame } from "./changes.js" */
/** @import { Ledger } from "./local_game.js" */
/** @import { Shelf } from "./game_store.js" */
import { samePlay } from "../hearts/hand.js";
import { Refused } from "../hearts/sayings.js";
import { rematchUid } from "./changes.js";
import { drafting, opened, shown } from "./local_game.js";
import { withoutLoss } from "./lost.js";
import { seatingOf } from "./participants.js";
import { deciding, restarted } from "./reconcile.js";

/**
 * Sends a stranded game again, after any stranded game whose rematch it is, so that the host links them as before.
 * @param {Shelf} shelf
 * @param {string} uid
 */
export async function resendGame(shelf, uid) {
  const parent = (await shelf.all()).find((other) => rematchUid(other.word?.uid ?? other.uid) === uid);
  if (parent?.stranded) await resendGame(shelf, parent.uid);
  await shelf.update(uid, (ledger) => (ledger?.stranded ? restarted(ledger, parent?.uid) : ledger));
}

/** This phone's copy, for as long as nothing says that it is the host's game. @param {Ledger} ledger */
export const copyApart = ({ apart, asks }) =>
  apart?.asks.every((token) => asks.some((ask) => ask.token === token)) ? apart.game : undefined;

/**
 * Makes this phone's copy the rematch of the host's game, and takes back the questions about it.
 * @param {Shelf} shelf
 * @param {Ledger} ledger
 * @returns {Promise<string | undefined>} its new uid, or nothing if it has already been dealt with
 */
export async function keepApart(shelf, ledger) {
  const [loss] = ledger.lost ?? [];
  const game = loss?.game ?? copyApart(ledger);
  if (!game) return undefined;
  // Another phone with the same copy picks the same uid, so that the two count once.
  let follows = ledger.word?.uid ?? ledger.uid;
  for (let next = await shelf.get(rematchUid(follows)); next && !beginsWith(next, game); ) {
    follows = next.uid;
    next = await shelf.get(rematchUid(follows));
  }
  const uid = rematchUid(follows);
  await shelf.update(uid, (there) => {
    if (there) return there;
    const own = restarted(opened(uid), follows, game);
    return loss ? own : withLaterEntries(own, ledger);
  });
  await shelf.update(ledger.uid, (now) => {
    if (!now || loss) return now && withoutLoss(now, loss.token);
    return { ...drafting(now, "", null), asks: [], apart: undefined };
  });
  return uid;
}

/** Whether a ledger's game begins with all of this copy's hands. @param {Ledger} ledger @param {KeptGame} copy */
function beginsWith(ledger, copy) {
  const { hands, deleted } = shown(ledger).game;
  return !deleted && copy.hands.every((hand, index) => samePlay(hand, hands[index] ?? {}));
}

/**
 * What was entered while the question stood belongs to this phone's game too.
 * @param {Ledger} own
 * @param {Ledger} asked
 */
function withLaterEntries(own, { asks, apart, drafts }) {
  let ledger = own;
  for (const ask of asks.filter(({ token }) => !apart?.asks.includes(token))) {
    const follows = shown(ledger).game.hands.map(({ name }) => name);
    ledger = { ...ledger, asks: [...ledger.asks, { ...ask, follows, rival: undefined, reordering: undefined }] };
    try {
      if (ask.hand) ledger = deciding(ledger, ask.token, "add");
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }
  const { game } = shown(ledger);
  const draft = drafts[""];
  return draft ? drafting(ledger, "", { ...draft, begunOn: { ...seatingOf(game), hands: game.hands } }) : ledger;
}
