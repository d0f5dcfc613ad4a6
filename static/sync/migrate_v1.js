// Picks up the hands that version 1.0's scripts left in localStorage.
/** @import { Hand } from "../hearts/hand.js" */
/** @import { Intent, KeptGame } from "./changes.js" */
/** @import { Exchange } from "./exchange.js" */
/** @import { Ledger } from "./local_game.js" */
/** @import { Seating } from "./participants.js" */
import { factsOf } from "../hearts/hand.js";
import { joinOf } from "../hearts/table.js";
import { attempted, named } from "./changes.js";
import { drafting, making, shown } from "./local_game.js";
import { merge } from "./merge.js";
import { carried, seatingOf } from "./participants.js";

/** @typedef {{seat: number, seating: string, values: Record<string, string | boolean>}} OldEntry Its values are keyed by player id. */
/** @typedef {{token: string, version: number, path: string, draft: OldEntry}} OldHand */
/** @typedef {OldEntry & {base: {token: string, version: number}}} OldDraft */

/** A game that this group doesn't have is left for its own group's pages. @param {Exchange} exchange */
export async function pickUpReleased(exchange) {
  const { shelf } = exchange;
  const uids = releasedUids();
  for (const uid of uids) {
    if (!(await shelf.get(uid))) await exchange.poll(uid, true);
    const [hands, draft] = ["waiting", "draft"].map((name) =>
      JSON.parse(localStorage.getItem(`${name} ${uid}`) ?? "null"),
    );
    if (!isSameSeating(await shelf.get(uid), draft ?? hands?.at(-1)?.draft)) continue;
    const ledger = await shelf.update(
      uid,
      (ledger) => ledger && withDraft(withHands(ledger, hands ?? []), draft, hands ?? []),
    );
    if (!ledger || shelf.unstored.has(uid)) continue;
    for (const name of ["waiting", "draft"]) localStorage.removeItem(`${name} ${uid}`);
  }
  return uids.length > 0;
}

/**
 * Another group may hold a copy of the game under the same uid, but that one has players of its own.
 * @param {Ledger | undefined} ledger
 * @param {OldEntry | undefined} entry
 */
function isSameSeating(ledger, entry) {
  const seats = ledger?.word?.game.seats ?? [];
  return !entry || entry.seating.split(".").some((id) => seats.includes(Number(id)));
}

/**
 * The game without other phones' hands from after this version.
 * @param {KeptGame} game
 * @param {number} version
 * @param {OldHand[]} own
 * @returns {KeptGame}
 */
function asOf(game, version, own) {
  const tokens = own.map(({ token }) => token);
  return {
    ...game,
    stopped: null,
    hands: game.hands.filter(({ id = 0, by, name }) => id <= version || !by || tokens.includes(name)),
  };
}

/**
 * Version 1.0 knew no moves, so its hands are those of the people who began.
 * @param {KeptGame} game
 * @returns {Seating}
 */
const firstSeating = (game) => ({
  ...seatingOf(game),
  cast: game.players.map((_, seat) => (joinOf(game, seat) ? null : true)),
});

/** @param {Ledger} ledger @param {OldHand[]} old */
function withHands(ledger, old) {
  const { game, past, future } = shown(ledger);
  const known = [...past, ...future, ...ledger.asks].map(({ token }) => token);
  const hands = old.filter(({ token }) => !known.includes(token) && !named(game.hands, token));
  if (!hands.length) return ledger;
  const base = asOf(game, hands[0].version, old);
  let mine = { game: base, past, future };
  const unreadable = [];
  for (const { token, path, draft } of hands) {
    const hand = handOf(draft, game);
    const replaced = base.hands.find(({ id }) => path === `/hands/${id}`);
    /** @type {Intent} */
    const intent = replaced ? { kind: "correct", name: replaced.name, hand } : { kind: "hand", hand };
    const next = attempted(mine, { ...intent, token });
    if (next === mine) unreadable.push({ token, hand, follows: mine.game.hands.map(({ name }) => name) });
    mine = next;
  }
  const { changes, asks } = merge(base, mine.game, game, {
    unspent: hands.map(({ token }) => token),
    entered: firstSeating(game),
  });
  return { ...making(ledger, ...changes), asks: [...ledger.asks, ...asks, ...unreadable] };
}

/** @param {Ledger} ledger @param {OldDraft | null} old @param {OldHand[]} own */
function withDraft(ledger, old, own) {
  const { game } = shown(ledger);
  if (!old || ledger.drafts[""] || named(game.hands, old.base.token)) return ledger;
  const hand = handOf(old, game);
  const entry = {
    hand: { ...hand, hearts: hand.hearts?.map((count) => count || null) },
    seating: seatingOf(game),
    seat: old.seat,
  };
  return drafting(ledger, "", {
    token: old.base.token,
    begunOn: { ...firstSeating(game), hands: asOf(game, old.base.version, own).hands },
    entry,
  });
}

/** @param {OldEntry} entry @param {KeptGame} game @returns {Hand} */
function handOf({ seating, values }, game) {
  const ids = seating.split(".");
  /** @type {Record<string, number[]>} */
  const taken = {};
  for (const key of Object.keys(values).filter((key) => values[key] && /^..-\d@/.test(key))) {
    taken[key.slice(0, 2)] = [...(taken[key.slice(0, 2)] ?? []), ids.indexOf(key.split("@")[1])];
  }
  const hand = {
    hearts: ids[0] in values ? ids.map((id) => Number(values[id]) || 0) : undefined,
    taken,
    no_tricks: [...ids.keys()].filter((seat) => values[`no_tricks@${ids[seat]}`]),
    moon: values.moonsubtract ? "subtract" : undefined,
    sun: Boolean(values.suny),
  };
  return factsOf(carried(hand, { players: ids, seats: ids.map(Number) }, game));
}

/** The games for which version 1.0 left something in localStorage. */
function releasedUids() {
  try {
    return [...new Set(Object.keys(localStorage).flatMap((key) => key.match(/^(?:waiting|draft) (.+)/)?.[1] ?? []))];
  } catch {
    return [];
  }
}
