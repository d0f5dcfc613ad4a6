// A hand as it is being tapped in. Each function returns the entry after one tap, and none touches the page.
// The rules here also have `playing`, the seats that play this hand.
/** @import { Hand } from "../../hearts/hand.js" */
/** @import { Rules } from "../../hearts/rules.js" */
/** @import { Seats } from "../../sync/participants.js" */
import { range, sum } from "../../hearts/counting.js";
import { factsOf, takersOf } from "../../hearts/hand.js";
import { findShooter } from "../../hearts/moons.js";
import { isHeart, QUEEN } from "../../hearts/rules.js";

/**
 * Drafts are stored with these keys, so they can't be renamed without a migration.
 * @typedef {object} Entry
 * @property {Hand} hand in which a count or score not yet given is null, and a card not yet given has the taker FREE
 * @property {Seats} seating
 * @property {number} seat the row that the keys go to
 * @property {string | null} [before] the hand before which a forgotten one goes
 * @property {boolean} [ahead] whether it also goes before the changes of players at that place
 * @property {boolean} [picked] the selected row was just tapped
 * @property {boolean} [shooting] Moon was the last key, so the next queen or row takes everything
 * @property {boolean} [typing] the digit just typed may be the first of two
 * @property {boolean} [setAside] this phone ended the game meanwhile, so the hand waits behind the result
 * @property {boolean} [tried] Save was tapped on an entry that isn't whole
 */

/** The taker of a card that nobody has been given yet. */
export const FREE = -1;

const MOST_ON_A_ROW = 3;

/**
 * The cards that are entered with a key and not on a row: Spot's hearts, and a table's own if the rows are full.
 * @param {Rules} rules
 */
export function keyCards({ named, cards, doubler, variant, copies }) {
  const onRows = Object.keys(named).filter((card) => variant !== "spot" || !isHeart(card));
  const crowded = onRows.length * copies > MOST_ON_A_ROW;
  /** @param {string} card */
  const isOwn = (card) => card !== QUEEN && (card in cards || card === doubler);
  return Object.keys(named).filter((card) => !onRows.includes(card) || (crowded && isOwn(card)));
}

/** The buttons on each row, as a card and which copy of it. @param {Rules} rules */
export function rowCards(rules) {
  const keys = keyCards(rules);
  const named = Object.keys(rules.named).filter((card) => !keys.includes(card));
  return named.flatMap((card) => range(rules.copies).map((copy) => ({ card, copy })));
}

/**
 * The taker of each copy.
 * @param {Hand} hand
 * @param {string} card
 * @param {Rules} rules
 */
export const copiesOf = (hand, card, rules) => range(rules.copies).map((copy) => takersOf(hand, card)[copy] ?? FREE);

/** @param {Hand} hand @param {Rules} rules */
const untaken = (hand, rules) => Object.keys(rules.named).filter((card) => copiesOf(hand, card, rules).includes(FREE));

/** @param {Hand} hand @param {Rules} rules */
export const freeKeyCards = (hand, rules) =>
  keyCards(rules).filter((card) => copiesOf(hand, card, rules).includes(FREE));

/** Negative if too many have been counted. @param {Hand} hand @param {Rules} rules */
export const missingHearts = (hand, rules) => rules.hearts - sum(hand.hearts ?? []);

/** Whether Moon was tapped and nobody has been named yet. @param {Entry} entry @param {Rules} rules */
export const lacksShooter = ({ hand, shooting }, rules) =>
  Boolean(shooting) &&
  (missingHearts(hand, rules) !== 0 || untaken(hand, rules).some((card) => rules.moonCards.includes(card)));

/** @param {Hand} hand @param {number} seat */
export const isBlank = (hand, seat) => typeof hand.hearts?.[seat] !== "number";

/** @param {Entry} entry */
export function isBegun({ hand }) {
  const takers = Object.values(hand.taken ?? {}).flat();
  return Boolean(
    hand.points ||
      hand.extra?.some(Boolean) ||
      hand.no_tricks?.length ||
      takers.some((seat) => seat !== FREE) ||
      hand.hearts?.some(Number.isInteger),
  );
}

/**
 * The hand that would be saved. Blanks are zeros, and a moon's options count only in a moon.
 * @param {Entry} entry
 * @param {Rules} rules
 * @returns {Hand}
 */
export function handToSave({ hand }, rules) {
  const { extra, pass, dealer } = hand;
  const takers = Object.keys(rules.named).map((card) => [card, takersOf(hand, card).filter((seat) => seat !== FREE)]);
  const hearts = rules.hearts ? range(rules.seats).map((seat) => hand.hearts?.[seat] ?? 0) : undefined;
  const cards = {
    hearts,
    taken: Object.fromEntries(takers.filter(([, seats]) => seats.length)),
    no_tricks: hand.no_tricks,
    extra,
    pass,
    dealer,
  };
  const moon = rules.moon === "choice" ? (hand.moon ?? "add") : undefined;
  return factsOf(findShooter(cards, rules) === null ? cards : { ...cards, moon, sun: hand.sun });
}

/** @param {Entry} entry @param {Hand} facts @returns {Entry} */
export const withFacts = (entry, facts) => ({ ...entry, hand: { ...entry.hand, ...facts }, tried: false });

/**
 * The hand without whatever was given to someone who turns out not to play.
 * @param {Hand} hand
 * @param {Rules} rules
 * @returns {Hand}
 */
export function onlyForThosePlaying(hand, { playing, partners }) {
  /** @param {number} seat */
  const plays = (seat) => playing.includes(seat);
  /** @param {number[] | undefined} counts */
  const theirs = (counts) =>
    /** @type {number[]} */ (counts?.map((count, seat) => (partners || plays(seat) ? count : null)));
  const taken = Object.entries(hand.taken ?? {}).map(([card, takers]) => [
    card,
    takers.map((seat) => (plays(seat) ? seat : FREE)),
  ]);
  const { hearts, points, extra, no_tricks } = hand;
  return {
    ...hand,
    hearts: theirs(hearts),
    points: theirs(points),
    extra: theirs(extra),
    taken: Object.fromEntries(taken),
    no_tricks: no_tricks?.filter(plays),
  };
}

/**
 * Selects that seat, or the next one that plays.
 * @param {Entry} entry
 * @param {number} seat
 * @param {Rules} rules
 * @returns {Entry}
 */
export function selectSeat(entry, seat, { playing }) {
  return {
    ...entry,
    seat: playing.find((/** @type {number} */ each) => each >= seat) ?? playing.at(-1),
    typing: false,
    picked: false,
  };
}

/**
 * A tap on a row selects it. Straight after the Moon key, it names the shooter.
 * @param {Entry} entry
 * @param {number} seat
 * @param {Rules} rules
 * @returns {Entry}
 */
export function tapSeat(entry, seat, rules) {
  if (lacksShooter(entry, rules)) return shootMoon(entry, seat, rules);
  return { ...selectSeat(entry, seat, rules), picked: true };
}

/**
 * @param {Entry} entry
 * @param {number | null} count
 * @param {Rules} rules
 * @returns {Entry}
 */
export function setHearts(entry, count, rules) {
  const hearts = range(rules.seats).map((seat) => (seat === entry.seat ? count : (entry.hand.hearts?.[seat] ?? null)));
  return { ...withFacts(entry, { hearts: /** @type {number[]} */ (hearts) }), shooting: false };
}

/**
 * Gives the selected row this count of hearts, and selects the next row round the table that still needs one.
 * A recount goes straight down the rows.
 * @param {Entry} entry
 * @param {number} count
 * @param {Rules} rules
 */
export function pressCountKey(entry, count, rules) {
  const counted = setHearts(entry, count, rules);
  const goesOn = isBlank(entry.hand, entry.seat) && missingHearts(counted.hand, rules) > 0;
  /** @type {number[]} */
  const blanks = goesOn ? rules.playing.filter((/** @type {number} */ seat) => isBlank(counted.hand, seat)) : [];
  return selectSeat(counted, blanks.find((seat) => seat > entry.seat) ?? blanks[0] ?? entry.seat + 1, rules);
}

/** @param {Entry} entry @param {string} card @param {number[]} takers */
const withTakers = (entry, card, takers) => withFacts(entry, { taken: { ...entry.hand.taken, [card]: takers } });

/**
 * Gives a card to a seat. With two packs a free copy is given first, and a second tap takes it back.
 * @param {Entry} entry @param {string} card @param {number} copy @param {number} seat @param {Rules} rules @returns {Entry}
 */
export function giveCard(entry, card, copy, seat, rules) {
  if (entry.shooting && card === QUEEN) return shootMoon(entry, seat, rules);
  const takers = copiesOf(entry.hand, card, rules);
  const takesBack = takers[copy] === seat && rules.copies > 1;
  if (!takesBack && takers.includes(FREE)) takers[takers.indexOf(FREE)] = takers[copy];
  takers[copy] = takesBack ? FREE : seat;
  const given = { ...withTakers(entry, card, takers), picked: entry.picked && seat === entry.seat };
  // Where hearts are counted the selection goes down the rows in turn. Otherwise it follows the last card given.
  return rules.hearts ? given : { ...given, seat };
}

/** @param {Entry} entry @param {string} card @param {number} copy @param {Rules} rules @returns {Entry} */
export function freeCard(entry, card, copy, rules) {
  const takers = copiesOf(entry.hand, card, rules).map((seat, each) => (each === copy ? FREE : seat));
  return { ...withTakers(entry, card, takers), shooting: false, picked: false };
}

/**
 * A card's key gives the chosen row a copy, a free one first. Once the row has them all, it takes them back.
 * @param {Entry} entry @param {string} card @param {Rules} rules
 */
export function pressCardKey(entry, card, rules) {
  const takers = copiesOf(entry.hand, card, rules);
  const copy = takers.includes(FREE) ? takers.indexOf(FREE) : takers.findIndex((seat) => seat !== entry.seat);
  const given = takers.map((seat, each) => (copy < 0 ? FREE : each === copy ? entry.seat : seat));
  const next = withTakers(entry, card, given);
  // Giving the last free card ends the turn of a row that was tapped.
  return takers.includes(FREE) && !freeKeyCards(next.hand, rules).length ? { ...next, picked: false } : next;
}

/**
 * Gives the selected row every key's card that is still free. It is offered where hearts aren't counted.
 * @param {Entry} entry
 * @param {Rules} rules
 */
export function giveTheRest(entry, rules) {
  /** @param {string} card */
  const filled = (card) => copiesOf(entry.hand, card, rules).map((seat) => (seat === FREE ? entry.seat : seat));
  return { ...keyCards(rules).reduce((next, card) => withTakers(next, card, filled(card)), entry), picked: false };
}

/** Selects the next player round the table. @param {Entry} entry @param {Rules} rules */
export const nextPlayer = (entry, rules) =>
  selectSeat(entry, entry.seat === rules.playing.at(-1) ? 0 : entry.seat + 1, rules);

/**
 * Leaves a row that was just tapped, or else takes back the last answer in the order in which they are asked for.
 * @param {Entry} entry
 * @param {Rules} rules
 * @returns {Entry}
 */
export function stepBack(entry, rules) {
  if (entry.picked || lacksShooter(entry, rules)) return { ...entry, picked: false, shooting: false };
  const { hand } = entry;
  const counted = rules.playing.filter((/** @type {number} */ seat) => !isBlank(hand, seat)).at(-1);
  if (counted !== undefined) {
    const cleared = setHearts({ ...entry, seat: counted }, null, rules);
    const firstBlank = rules.playing.find((/** @type {number} */ seat) => isBlank(cleared.hand, seat));
    return selectSeat(cleared, firstBlank, rules);
  }
  const keys = keyCards(rules).flatMap((card) => range(rules.copies).map((copy) => ({ card, copy })));
  const given = [...rowCards(rules), ...keys]
    .map(({ card, copy }) => ({ card, copy, seat: copiesOf(hand, card, rules)[copy] }))
    .filter(({ seat }) => seat !== FREE);
  const theirs = given.filter(({ card, seat }) => seat === entry.seat && keyCards(rules).includes(card));
  const last = theirs.at(-1) ?? given.at(-1);
  return last
    ? { ...freeCard(entry, last.card, last.copy, rules), seat: rules.hearts ? entry.seat : last.seat }
    : entry;
}

/** Whom the Moon key is for: the row that was just tapped, or else the queen's holder. @param {Entry} entry */
export const moonTaker = ({ hand, picked, seat }) =>
  picked ? seat : takersOf(hand, QUEEN).find((taker) => taker !== FREE);

/** If the key is for nobody yet, the next tap decides. @param {Entry} entry @param {Rules} rules */
export function pressMoonKey(entry, rules) {
  const shooter = moonTaker(entry);
  return shooter === undefined ? { ...entry, shooting: true } : shootMoon(entry, shooter, rules);
}

/**
 * @param {Entry} entry
 * @param {number} shooter
 * @param {Rules} rules
 * @returns {Entry}
 */
function shootMoon(entry, shooter, rules) {
  const cards = rules.moonCards.map((card) => [card, range(rules.copies).fill(shooter)]);
  const hearts = /** @type {number[]} */ (range(rules.seats).map((seat) => (seat === shooter ? rules.hearts : null)));
  const swept = withFacts(entry, {
    hearts: rules.hearts ? hearts : undefined,
    taken: { ...entry.hand.taken, ...Object.fromEntries(cards) },
  });
  return { ...selectSeat(swept, shooter, rules), shooting: true };
}

/** @param {Entry} entry @param {number} seat */
export function toggleNoTricks(entry, seat) {
  const trickless = entry.hand.no_tricks ?? [];
  return withFacts(entry, {
    no_tricks: trickless.includes(seat) ? trickless.filter((other) => other !== seat) : [...trickless, seat],
  });
}
