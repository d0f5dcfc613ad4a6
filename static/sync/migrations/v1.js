// Migrates the hands that version 1.0's scripts left in localStorage.
/** @import { Hand } from "../../hearts/hand.js" */
/** @import { Intent, GameState } from "../changes.js" */
/** @import { Exchange } from "../exchange.js" */
/** @import { LocalGame } from "../local_game.js" */
/** @import { Participants } from "../participants.js" */
import { factsOf } from "../../hearts/hand.js";
import { joinOf } from "../../hearts/rules.js";
import { applyIfPossible, findHand } from "../changes.js";
import { merge } from "../conflicts/merge.js";
import { addChanges, timelineOf, withDraft } from "../local_game.js";
import { carryHand, participantsOf } from "../participants.js";

/** @typedef {{seat: number, seating: string, values: Record<string, string | boolean>}} V1Entry Its values are keyed by player id. */
/** @typedef {{token: string, version: number, path: string, draft: V1Entry}} V1Hand */
/** @typedef {V1Entry & {base: {token: string, version: number}}} V1Draft */

/** A game that this group doesn't have is left for its own group's pages. @param {Exchange} exchange */
export async function migrateV1(exchange) {
  const { gameStore } = exchange;
  const uids = uidsInLocalStorage();
  for (const uid of uids) {
    if (!(await gameStore.get(uid))) await exchange.poll(uid, true);
    const [hands, draft] = ["waiting", "draft"].map((name) =>
      JSON.parse(localStorage.getItem(`${name} ${uid}`) ?? "null"),
    );
    if (!hasSamePlayers(await gameStore.get(uid), draft ?? hands?.at(-1)?.draft)) continue;
    const localGame = await gameStore.update(
      uid,
      (localGame) => localGame && withV1Draft(withV1Hands(localGame, hands ?? []), draft, hands ?? []),
    );
    if (!localGame || gameStore.unstored.has(uid)) continue;
    for (const name of ["waiting", "draft"]) localStorage.removeItem(`${name} ${uid}`);
  }
  return uids.length > 0;
}

/**
 * Another group may hold a copy of the game under the same uid, but that one has players of its own.
 * @param {LocalGame | undefined} localGame
 * @param {V1Entry | undefined} entry
 */
function hasSamePlayers(localGame, entry) {
  const seats = localGame?.word?.game.seats ?? [];
  return !entry || entry.seating.split(".").some((id) => seats.includes(Number(id)));
}

/**
 * The game without other phones' hands from after this version.
 * @param {GameState} game
 * @param {number} version
 * @param {V1Hand[]} own
 * @returns {GameState}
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
 * @param {GameState} game
 * @returns {Participants}
 */
const firstParticipants = (game) => ({
  ...participantsOf(game),
  cast: game.players.map((_, seat) => (joinOf(game, seat) ? null : true)),
});

/** @param {LocalGame} localGame @param {V1Hand[]} old */
function withV1Hands(localGame, old) {
  const { game, past, future } = timelineOf(localGame);
  const known = [...past, ...future, ...localGame.asks].map(({ token }) => token);
  const hands = old.filter(({ token }) => !known.includes(token) && !findHand(game.hands, token));
  if (!hands.length) return localGame;
  const base = asOf(game, hands[0].version, old);
  let mine = { game: base, past, future };
  const unreadable = [];
  for (const { token, path, draft } of hands) {
    const hand = handOf(draft, game);
    const replaced = base.hands.find(({ id }) => path === `/hands/${id}`);
    /** @type {Intent} */
    const intent = replaced ? { kind: "correct", name: replaced.name, hand } : { kind: "hand", hand };
    const next = applyIfPossible(mine, { ...intent, token });
    if (next === mine) unreadable.push({ token, hand, follows: mine.game.hands.map(({ name }) => name) });
    mine = next;
  }
  const { changes, conflicts } = merge(base, mine.game, game, {
    unusedTokens: hands.map(({ token }) => token),
    enteredFor: firstParticipants(game),
  });
  return { ...addChanges(localGame, ...changes), asks: [...localGame.asks, ...conflicts, ...unreadable] };
}

/** @param {LocalGame} localGame @param {V1Draft | null} old @param {V1Hand[]} own */
function withV1Draft(localGame, old, own) {
  const { game } = timelineOf(localGame);
  if (!old || localGame.drafts[""] || findHand(game.hands, old.base.token)) return localGame;
  const hand = handOf(old, game);
  const entry = {
    hand: { ...hand, hearts: hand.hearts?.map((count) => count || null) },
    seating: participantsOf(game),
    seat: old.seat,
  };
  return withDraft(localGame, "", {
    token: old.base.token,
    begunOn: { ...firstParticipants(game), hands: asOf(game, old.base.version, own).hands },
    entry,
  });
}

/** @param {V1Entry} entry @param {GameState} game @returns {Hand} */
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
  return factsOf(carryHand(hand, { players: ids, seats: ids.map(Number) }, game));
}

/** The games for which version 1.0 left something in localStorage. */
function uidsInLocalStorage() {
  try {
    return [...new Set(Object.keys(localStorage).flatMap((key) => key.match(/^(?:waiting|draft) (.+)/)?.[1] ?? []))];
  } catch {
    return [];
  }
}
