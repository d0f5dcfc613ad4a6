// All that a phone keeps of one game, and how each event changes it. Nothing here touches storage, the network or the page.
/** @import { Hand } from "../hearts/hand.js" */
/** @import { Change, KeptGame, NamedHand, Start, Timeline } from "./changes.js" */
/** @import { Loss } from "./lost.js" */
/** @import { Ask } from "./rebase.js" */
/** @import { Seating } from "./participants.js" */
import { samePlay } from "../hearts/hand.js";
import { replay } from "../hearts/sheet.js";
import { applied, attempted, begun, named, newToken } from "./changes.js";
import { carried, castIn, sameCast, seatingOf } from "./participants.js";

/**
 * The host's last word on a game. `seen` names that version, and `rematch` the newest game that followed.
 * `log` has the token of every change so far, and `current` is the game that the table is playing, if that is another.
 * @typedef {Timeline & {uid: string, id: number, version: number, seen: string, log?: string[], rematch?: string, current?: string}} Word
 */

/**
 * A half-entered hand. It keeps the game on which it was begun, so that a copy of hand 5 can't become hand 6.
 * @typedef {{token: string, begunOn: Seating & {hands: NamedHand[]}, entry: unknown}} Draft
 */

/**
 * @typedef {object} Ledger
 * @property {1} format
 * @property {string} uid
 * @property {Word | null} word
 * @property {Change[]} waiting what the host hasn't confirmed, in order
 * @property {number} since when the first of those was made
 * @property {Ask[]} asks
 * @property {Record<string, Draft>} drafts by the screen that they are on
 * @property {string} [stranded] why the host won't take this game at all
 * @property {Loss[]} [lost] what the host has lost of it, the latest first
 * @property {{game: KeptGame, asks: string[]}} [apart] this phone's copy, if those asks may mean that it is another game
 * @property {string} [told] news for the table, until the next change
 */

/**
 * What the host says to a poll or to changes, the first `landed` of which it now has.
 * @typedef {object} Answer
 * @property {"same" | "changed" | "accepted" | "done" | "conflict" | "refused" | "restored" | "unknown"} outcome
 * @property {number} [landed]
 * @property {string[]} [meanwhile] other changes since the version that the phone had
 * @property {string} [why]
 * @property {Word} [word]
 * @property {number} [pause] milliseconds to wait before the next poll
 */

/** @param {string} uid @param {Word | null} [word] @returns {Ledger} */
export const opened = (uid, word = null) => ({ format: 1, uid, word, waiting: [], since: 0, asks: [], drafts: {} });

/** @param {string} uid @param {Start} start @returns {Ledger} */
export function started(uid, start) {
  return { ...opened(uid), waiting: [{ ...start, kind: "start", token: newToken() }], since: Date.now() };
}

/**
 * What the phone shows: the host's last word, then its own waiting changes.
 * @param {Ledger} ledger
 * @param {Change[]} [changes]
 * @returns {Timeline}
 */
export function shown({ word, waiting }, changes = waiting) {
  return changes.reduce(attempted, word ?? begun(/** @type {Start} */ (waiting[0])));
}

/**
 * Throws `Refused`.
 * @param {Ledger} ledger
 * @param {Change[]} changes
 * @returns {Ledger}
 */
export function making(ledger, ...changes) {
  const before = shown(ledger);
  let timeline = before;
  const real = changes.filter((change) => {
    const previous = timeline;
    timeline = applied(timeline, change);
    return timeline !== previous;
  });
  // This phone's own changes never conflict with its entries.
  const drafts = Object.entries(ledger.drafts).map(([screen, draft]) => [
    screen,
    { ...draft, begunOn: keptUp(draft.begunOn, before.game, timeline.game) },
  ]);
  const since = ledger.waiting.length ? ledger.since : Date.now();
  return {
    ...ledger,
    waiting: [...ledger.waiting, ...real],
    since,
    drafts: Object.fromEntries(drafts),
    told: undefined,
  };
}

/**
 * `game` with the hands that were added, changed or removed between `before` and `after`.
 * @param {Draft["begunOn"]} game
 * @param {KeptGame} before
 * @param {KeptGame} after
 */
function keptUp(game, before, after) {
  const touched = after.hands.filter((hand) => !samePlay(hand, named(before.hands, hand.name) ?? {}));
  const kept = game.hands.filter(({ name }) => named(after.hands, name) || !named(before.hands, name));
  const hands = kept.map((hand) => carried(hand, game, after));
  for (const hand of touched) {
    const place = hands.findIndex(({ name }) => name === hand.name);
    const previous = after.hands[after.hands.indexOf(hand) - 1];
    // A hand that arrived after the entry began must still be compared with it, whatever was since built on that hand.
    if (place < 0 && (named(before.hands, hand.name) || (previous && !named(hands, previous.name)))) continue;
    const next = after.hands
      .slice(after.hands.indexOf(hand))
      .map(({ name }) => hands.findIndex((other) => other.name === name))
      .find((index) => index >= 0);
    hands.splice(next ?? hands.length, place < 0 ? 0 : 1, hand);
  }
  // Nor may this phone's change hide that another phone changed who plays.
  const cast = sameCast(game, seatingOf(before)) ? seatingOf(after).cast : castIn(game, after);
  return { ...seatingOf(after), cast, hands };
}

/** @param {Ledger} ledger @param {string} screen @param {Draft | null} draft @returns {Ledger} */
export function drafting(ledger, screen, draft) {
  const { [screen]: _, ...others } = ledger.drafts;
  return { ...ledger, drafts: draft ? { ...others, [screen]: draft } : others };
}

/** What the waiting changes come to: a hand that was saved and then undone is none. @param {Ledger} ledger */
export function unsent(ledger) {
  const [confirmed, now] = [shown(ledger, []), shown(ledger)].map(({ past }) => past.map(({ token }) => token));
  const differing = [...confirmed, ...now].filter((token) => confirmed.includes(token) !== now.includes(token));
  return differing.length + (ledger.word ? 0 : 1);
}

/** A token for each thing that needs the table's decision. @param {Ledger} ledger */
export const questionsIn = ({ stranded, lost = [], asks }) =>
  stranded ? ["stranded"] : [...lost, ...asks].map(({ token }) => token);

/**
 * Take in a word that came in a page, if it has all that the phone's has. A page that was kept, or one from a
 * restored host, may not, and only a poll can tell those apart.
 * @param {Ledger | undefined} ledger
 * @param {Word} word
 * @returns {Ledger}
 */
export function withWordFromPage(ledger, word) {
  if (!ledger) return opened(word.uid, word);
  const { id, seen, log } = ledger.word ?? {};
  const isNewer = word.id === id && word.seen !== seen && log?.every((token, index) => word.log?.[index] === token);
  return (isNewer && hearing(ledger, seen, { outcome: "changed", word })) || ledger;
}

/**
 * Whether nothing has arrived that the next hand must be compared with.
 * @param {Ledger} ledger
 * @param {Draft} draft
 * @param {Hand} hand
 */
export function isUndisturbed(ledger, { token, begunOn }, hand) {
  const { game, past, future } = shown(ledger);
  const last = game.hands.at(-1);
  const spent = [...past, ...future, ...ledger.asks].some((each) => each.token === token);
  const names = [game, begunOn].map(({ hands }) => hands.map(({ name }) => name).join());
  return (
    names[0] === names[1] &&
    sameCast(begunOn, seatingOf(game)) &&
    !spent &&
    !game.deleted &&
    Boolean(replay(game).next) &&
    !(last?.by && samePlay(last, hand))
  );
}

/**
 * Another tab's draft on that screen stays.
 * @param {Ledger} ledger
 * @param {string} screen
 * @param {string} token
 */
export const withoutDraft = (ledger, screen, token) =>
  ledger.drafts[screen]?.token === token ? drafting(ledger, screen, null) : ledger;

/**
 * Take in an answer to a request made at `seen`. One that another tab has overtaken is passed over.
 * Null where the host's word and this phone's entries must first be reconciled.
 * @param {Ledger} ledger @param {string | undefined} seen @param {Answer} answer @returns {Ledger | null}
 */
export function hearing(ledger, seen, { outcome, landed = 0, meanwhile, why, word }) {
  if (seen !== ledger.word?.seen || outcome === "same") return ledger;
  if (!word) return ledger.stranded || isDeletedForGood(ledger) ? ledger : { ...ledger, stranded: why };
  // A poll doesn't say which waiting changes have landed. Sending them does.
  if (outcome === "changed" && ledger.waiting.length) return { ...ledger, stranded: undefined };
  const plain = outcome === "changed" ? !ledger.asks.length : ["accepted", "done"].includes(outcome) && !meanwhile;
  return plain && !ledger.lost?.length
    ? { ...ledger, word, waiting: ledger.waiting.slice(landed), stranded: undefined }
    : null;
}

/** A game that the table deleted is no loss. @param {Ledger} ledger */
const isDeletedForGood = (ledger) =>
  !ledger.waiting.length && !questionsIn(ledger).length && shown(ledger).game.deleted;
