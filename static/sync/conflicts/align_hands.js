// A three-way diff of lists of hands: this phone's (`mine`), the host's (`theirs`), and the `base` of both.
/** @import { SavedHand } from "../changes.js" */
import { equal, range } from "../../hearts/counting.js";
import { factsOf, samePlay } from "../../hearts/hand.js";
import { departing } from "../../hearts/passing.js";
import { findHand, isResent } from "../changes.js";

/**
 * One of this phone's hands that can't be merged without asking the players. hand_merge.js makes it a conflict.
 * @typedef {object} Doubt
 * @property {SavedHand} hand
 * @property {string} [counterpart] the saved hand that it was probably meant to be
 * @property {string[]} follows the hands that come before it
 * @property {Reordering} [reordering]
 */

/**
 * The order if this phone scored first and another took over: the hands whose ids are in `names` go `before` that one.
 * @typedef {{names: string[], before: string}} Reordering
 */

/** @param {SavedHand} one @param {SavedHand} other */
export const sameFacts = (one, other) => equal(factsOf(one), factsOf(other));

/**
 * A hand that they entered again alike, after an Undo or a restore, is still that hand. This maps its old id to the new.
 * @param {SavedHand[]} base @param {SavedHand[]} mine @param {SavedHand[]} theirs
 */
export function reenteredIds(base, mine, theirs) {
  const unknown = theirs.filter(({ name }) => !findHand(base, name) && !findHand(mine, name));
  /** @type {Map<string, string>} */
  const newIds = new Map();
  for (const old of base.filter(({ name }) => !findHand(theirs, name))) {
    const index = unknown.findIndex((hand) => samePlay(hand, old));
    if (index >= 0) newIds.set(old.name, unknown.splice(index, 1)[0].name);
  }
  return newIds;
}

/**
 * @param {SavedHand[]} base @param {SavedHand[]} mine @param {SavedHand[]} theirs
 * @param {string[]} [followed] hands that already had a successor when one was deleted
 * @param {boolean} [mineFirst] this phone's new hands are known to have been played before theirs
 * @returns {{hands: SavedHand[], doubts: Doubt[], duplicates: SavedHand[], theirChanges: SavedHand[], undeleted: SavedHand[], aliases: Map<string, string>}}
 * `duplicates` are their hands that this phone had too, and `theirChanges` the rest of their new or changed ones.
 * `undeleted` were deleted here but corrected there, so they stay. `aliases` map this phone's hand ids to theirs.
 */
export function alignHands(base, mine, theirs, followed = [], mineFirst = false) {
  /** @param {SavedHand} hand */
  const isNew = (hand) => !findHand(base, hand.name);
  /** @param {SavedHand} hand */
  const isTouched = (hand) => !sameFacts(hand, findHand(base, hand.name) ?? { name: "" });
  /** @param {SavedHand} my @param {SavedHand} their */
  const match = (my, their) => my.name === their.name || (isNew(my) && isNew(their) && samePlay(my, their));

  const anchors = longestCommonSubsequence(mine, theirs, match);
  const partners = new Map(anchors);
  // Equal hands count once even where the two phones have them in different orders.
  for (const my of mine.filter((hand) => !partners.has(hand))) {
    const their = theirs.find((hand) => match(my, hand) && ![...partners.values()].includes(hand));
    if (their) partners.set(my, their);
  }
  const duplicates = [...partners.values()].filter(isNew);
  const theirChanges = theirs.filter((hand) => isTouched(hand) && !duplicates.includes(hand));

  // `order` has a place for every hand of either phone, so that a doubtful hand can record which hands precede it.
  const order = [...theirs];
  /** @type {Map<SavedHand, SavedHand>} */
  const outcomes = new Map(theirs.map((hand) => [hand, hand]));
  /** @type {{hand: SavedHand, counterpart?: SavedHand, reordering?: Reordering}[]} */
  const doubts = [];

  for (const [my, their] of partners) {
    if (isNew(my) && samePlay(my, their)) outcomes.set(their, { ...their, ...departing(my, their) });
    else if (!isTouched(my) || (samePlay(my, their) && isTouched(their))) continue;
    else if (isTouched(their) || theirChanges.some((hand) => samePlay(hand, my)))
      doubts.push({ hand: my, counterpart: their });
    else outcomes.set(their, my);
  }
  const dropped = theirs.filter((hand) => !isNew(hand) && !findHand(mine, hand.name));
  for (const hand of dropped.filter((hand) => !isTouched(hand))) outcomes.delete(hand);

  // Between two hands that both phones have, the phones' other hands are compared in order: first with first.
  // A removed hand keeps its place, since the next one entered there may be a second try at it. That can't be so if
  // the next one was already there when it was removed.
  /** @param {SavedHand} hand */
  const keepsItsPlace = (hand) => isTouched(hand) || !followed.includes(hand.name);
  for (const [index, next] of [...anchors, []].entries()) {
    const [myLast, theirLast] = anchors[index - 1] ?? [];
    const theirRun = handsBetween(theirs, theirLast, next[1]);
    const myPlaces = handsBetween(mine, myLast, next[0]).filter(keepsItsPlace);
    const theirPlaces = theirRun.filter(keepsItsPlace);
    const myNew = myPlaces.filter((hand) => isNew(hand) && !partners.has(hand));
    const theirNew = theirPlaces.filter((hand) => isNew(hand) && theirChanges.includes(hand));
    // Hands that stand before a shared one, or that another phone has put back, are as old as this phone's.
    const arePlayedSince = theirNew.every((hand) => !next[1] && !isResent(hand));
    const removedHere = theirPlaces.filter((hand) => dropped.includes(hand)).length;
    const removedThere = myPlaces.filter((hand) => !isNew(hand) && !partners.has(hand)).length;

    /** @param {SavedHand} hand @param {number} place */
    const counterpartAt = (hand, place) => {
      const opposite = theirPlaces[place];
      if (theirChanges.includes(opposite) && !findHand(mine, opposite.name)) return opposite;
      // A hand entered after a removal may be a second try or the next hand, so each removal widens the search by one.
      const near = theirPlaces
        .slice(Math.max(0, place - removedThere), place + removedHere + 1)
        .filter((their) => isNew(hand) && theirNew.includes(their));
      return removedHere ? near[0] : near.at(-1);
    };

    let previous = theirLast;
    for (const [place, hand] of myPlaces.entries()) {
      if (partners.has(hand) || !isTouched(hand)) continue;
      const equalHand = theirChanges.find((their) => samePlay(their, hand));
      const goesFirst = mineFirst && isNew(hand) && !equalHand && arePlayedSince;
      const counterpart = goesFirst ? undefined : (equalHand ?? counterpartAt(hand, place));
      const opposite = theirPlaces[place];
      const after = [previous, counterpart || !opposite ? theirRun.at(-1) : opposite].map((each) =>
        each ? order.indexOf(each) : -1,
      );
      order.splice(goesFirst && theirNew.length ? order.indexOf(theirNew[0]) : Math.max(...after) + 1, 0, hand);
      previous = hand;
      // They went on to later hands without this one, or deleted the hand that it corrects.
      const passedOver = !isNew(hand) || (next[1] && isNew(next[1]));
      const reordering =
        isNew(hand) && theirNew.length
          ? { before: theirNew[0].name, names: myNew.slice(myNew.indexOf(hand)).map(({ name }) => name) }
          : undefined;
      if (!goesFirst && (counterpart || passedOver)) doubts.push({ hand, counterpart, reordering });
      else outcomes.set(hand, hand);
    }
  }

  return {
    hands: order.flatMap((hand) => outcomes.get(hand) ?? []),
    doubts: doubts.map(({ hand, counterpart, reordering }) => {
      const place = order.includes(hand) ? order.indexOf(hand) : order.indexOf(counterpart ?? hand) + 1;
      return {
        hand,
        counterpart: counterpart?.name,
        follows: order.slice(0, place).map(({ name }) => name),
        reordering,
      };
    }),
    duplicates,
    theirChanges,
    aliases: new Map(
      [...partners, ...doubts.map(({ hand, counterpart = hand }) => [hand, counterpart])].map(([my, their]) => [
        my.name,
        their.name,
      ]),
    ),
    undeleted: dropped.filter((hand) => isTouched(hand) && !doubts.some(({ counterpart }) => counterpart === hand)),
  };
}

/**
 * The hands strictly between two, or a list's end.
 * @param {SavedHand[]} hands
 * @param {SavedHand} [last]
 * @param {SavedHand} [next]
 */
function handsBetween(hands, last, next) {
  return hands.slice(last ? hands.indexOf(last) + 1 : 0, next ? hands.indexOf(next) : hands.length);
}

/**
 * The most pairs that match while keeping both lists' order.
 * @template T @param {T[]} ones @param {T[]} others @param {(one: T, other: T) => boolean} match @returns {[T, T][]}
 */
function longestCommonSubsequence(ones, others, match) {
  const best = range(ones.length + 1).map(() => range(others.length + 1).fill(0));
  for (const i of range(ones.length).reverse()) {
    for (const j of range(others.length).reverse()) {
      best[i][j] = match(ones[i], others[j]) ? best[i + 1][j + 1] + 1 : Math.max(best[i + 1][j], best[i][j + 1]);
    }
  }
  /** @type {[T, T][]} */
  const pairs = [];
  for (let i = 0, j = 0; i < ones.length && j < others.length; ) {
    if (match(ones[i], others[j])) pairs.push([ones[i++], others[j++]]);
    else if (best[i + 1][j] >= best[i][j + 1]) i++;
    else j++;
  }
  return pairs;
}
