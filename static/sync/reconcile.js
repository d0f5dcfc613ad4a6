// What happens to a ledger when another phone has acted too.
/** @import { Hand } from "../hearts/hand.js" */
/** @import { Intent, KeptGame, NamedHand } from "./changes.js" */
/** @import { Answer, Draft, Ledger, Word } from "./local_game.js" */
/** @import { Ask } from "./rebase.js" */
import { factsOf, samePlay } from "../hearts/hand.js";
import { cycleAt } from "../hearts/passing.js";
import { Refused } from "../hearts/sayings.js";
import { replay } from "../hearts/sheet.js";
import { firstTable, schedule } from "../hearts/table.js";
import { applied, named, newToken } from "./changes.js";
import { checked, tried } from "./checking.js";
import { makingNow } from "./consequences.js";
import { making, shown, started, withoutDraft } from "./local_game.js";
import { isStillLost, lossIn, withNewNames } from "./lost.js";
import { merge } from "./merge.js";
import { carried, castIn, seatingOf } from "./participants.js";
import { landsWithItsPeople, placeAfter } from "./rebase.js";
import { carriedIntent } from "./table_changes.js";

/**
 * Save an entry, against whatever has arrived since it was begun. Throws `Refused`.
 * @param {Ledger} ledger @param {string} screen @param {Draft} draft @param {Intent & {hand: Hand}} intent
 * @returns {Ledger}
 */
export function saving(ledger, screen, draft, intent) {
  const { game, past, future } = shown(ledger);
  const rest = withoutDraft(ledger, screen, draft.token);
  // Two tabs can hold one draft.
  const saved = named(game.hands, draft.token) ?? ledger.asks.find(({ token }) => token === draft.token)?.hand;
  if (saved && samePlay(saved, intent.hand)) return rest;
  const token = saved || [...past, ...future].some((step) => step.token === draft.token) ? newToken() : draft.token;

  const hands = draft.begunOn.hands.map((hand) => carried(hand, draft.begunOn, game));
  // Each move follows the same hands as it does now, of those on which the entry was begun.
  const names = game.hands.map(({ name }) => name);
  const moves = game.moves?.map((move) => ({ ...move, after: placeAfter(names.slice(0, move.after), { hands }) }));
  const base = { ...game, hands, moves, upcoming: {}, stopped: null, deleted: false };
  const mine = applied({ game: base, past: [], future: [] }, { ...intent, token }).game;
  const { changes, asks, twins } = merge(base, mine, game, {
    unspent: [token],
    steps: past,
    entered: intent.kind === "hand" ? draft.begunOn : undefined,
  });
  const [change] = changes;
  const last = game.hands.at(-1);
  // A phone that has only just joined or reloaded may be entering the hand that another has saved.
  if (change?.kind === "hand" && last?.by && samePlay(last, change.hand)) {
    const ask = {
      token,
      hand: change.hand,
      seating: seatingOf(game),
      rival: last.name,
      follows: names,
    };
    return { ...rest, asks: [...rest.asks, ask] };
  }
  return { ...changes.reduce(makingNow, rest), asks: [...rest.asks, ...asks], told: twinNews(twins, game) };
}

/** @param {NamedHand[]} twins @param {KeptGame} game */
function twinNews(twins, game) {
  const twin = twins.at(-1);
  return (
    twin?.by && `Hand ${game.hands.findIndex(({ name }) => name === twin.name) + 1} was already recorded on ${twin.by}.`
  );
}

/**
 * What a choice would do now, or nothing where it is no choice. “add” keeps a hand with the people for whom it was
 * entered, if it can. “after” then gives it to those who came since.
 * @param {Ask} ask
 * @param {KeptGame} game
 * @param {string} choice
 * @returns {Intent | undefined}
 */
export function intentOf(ask, game, choice) {
  if (!ask.hand)
    return choice === "add" ? ask.intent && carriedIntent(ask.intent, ask.seating ?? game, game) : undefined;
  const hand = factsOf(carried(ask.hand, ask.seating ?? game, game));
  const rival = named(game.hands, ask.rival ?? "");
  if (choice === "replace") {
    return rival && !samePlay(rival, hand)
      ? { kind: "correct", name: rival.name, hand: factsOf({ pass: rival.pass, dealer: rival.dealer, ...hand }) }
      : undefined;
  }
  const index = placeAfter(ask.follows ?? [], game);
  const before = game.hands[index]?.name ?? null;
  const cast = ask.seating ? castIn(ask.seating, game) : [];
  const dealer = game.rules.dealer_sits_out && schedule(game)[index].table.filled.find((seat) => !cast[seat]);
  /** @param {Hand} facts @returns {Intent} */
  const inTurn = (facts) =>
    before || !replay(game).next ? { kind: "insert", before, hand: facts } : { kind: "hand", hand: facts };
  /** @type {Intent[]} */
  const ways = [inTurn(hand), { kind: "insert", before, hand, ahead: true }];
  if (typeof dealer === "number") ways.push(inTurn({ ...hand, dealer }));
  const outcomes = ways.map((way) => tried({ game, past: [], future: [] }, { ...way, token: ask.token })?.game);
  const faithful = outcomes.findIndex((outcome) => outcome && landsWithItsPeople(ask, outcome));
  if (choice === "add") return ways[Math.max(0, faithful)];
  return faithful > 0 && outcomes[0] ? ways[0] : undefined;
}

/**
 * A decision is a change like any other, and may meet a new conflict.
 * @param {Ledger} ledger
 * @param {string} token
 * @param {string} choice add, after, replace or discard
 * @returns {Ledger}
 */
export function deciding(ledger, token, choice) {
  const ask = ledger.asks.find((each) => each.token === token);
  const rest = { ...ledger, asks: ledger.asks.filter((each) => each !== ask), apart: undefined };
  if (!ask || choice === "discard") return rest;
  const intent = intentOf(ask, shown(ledger).game, choice);
  if (!intent) throw new Refused("the game has changed again; look once more");
  checked(shown(ledger), { ...intent, token });
  return makingNow(rest, { ...intent, token });
}

/**
 * Offer all of a game to the host afresh.
 * @param {Ledger} ledger
 * @param {string} [follows] the game whose rematch it is
 * @param {KeptGame} [game]
 * @returns {Ledger}
 */
export function restarted(ledger, follows, game = shown(ledger).game) {
  const { about, played_on } = game;
  const { filled, rules } = firstTable(game);
  const players = filled.map((seat) => game.players[seat]);
  const passing = cycleAt(rules.passing, rules.starters, players.length - rules.dealer_sits_out);
  const fresh = started(ledger.uid, { players, rules: { ...game.rules, passing }, about, played_on, follows });
  const blank = shown(fresh).game;
  const { ledger: kept, game: copy, renamed } = withNewNames(ledger, game, game.hands);
  const { changes, asks } = merge(blank, copy, blank, { unspent: renamed });
  return { ...making(fresh, ...changes), asks: [...asks, ...kept.asks], drafts: kept.drafts, lost: kept.lost };
}

/**
 * Take in a word that `hearing` couldn't.
 * @param {Ledger} ledger
 * @param {Answer} answer
 * @returns {Ledger}
 */
export function reconciled(ledger, { outcome, landed = 0, why, word }) {
  if (!word) return ledger;
  const loss = outcome === "restored" && lossIn(ledger, word);
  const earlier = ledger.lost?.filter((each) => isStillLost(each, word)) ?? [];
  if (loss) return { ...ledger, word, waiting: [], stranded: undefined, lost: [loss, ...earlier] };
  return { ...merged(ledger, word, landed, outcome === "refused" ? why : undefined), lost: earlier };
}

/**
 * Whether this phone's hands may be those of another game: the two versions have no hand from before they parted and
 * mostly disagree, and either each phone began its own or the other has played to the end.
 * @param {Ledger} ledger
 * @param {Word} word
 * @param {KeptGame} base
 * @param {ReturnType<typeof merge>} outcome
 */
function mayBeAnotherGame(ledger, word, base, { asks, twins }) {
  const doubted = asks.filter(({ hand }) => hand).length;
  if (base.hands.length || !word.game.hands.length || !doubted || doubted < twins.length) return false;
  return ledger.word?.id !== word.id || (word.game.hands.length > 1 && !replay(word.game).next);
}

/**
 * The ledger with its waiting changes carried over to a newer word.
 * @param {Ledger} ledger
 * @param {Word} word
 * @param {number} landed how many of them the host has
 * @param {string} [distrust] a reason to ask about all the rest
 * @returns {Ledger}
 */
function merged(ledger, word, landed, distrust) {
  const base = shown(ledger, ledger.waiting.slice(0, landed)).game;
  const waiting = ledger.waiting.slice(landed);
  const { game: mine, past } = shown(ledger);
  const unspent = waiting.filter(({ kind }) => kind === "hand" || kind === "insert").map(({ token }) => token);
  const how = { unspent, steps: [...past, ...word.past], distrust };
  const usual = merge(base, mine, word.game, how);
  // Nothing goes into a game that may not be this phone's until the table has said that it is.
  const isApart = mayBeAnotherGame(ledger, word, base, usual);
  const { game, changes, asks, twins, arrivals } = isApart
    ? merge(base, mine, word.game, { ...how, distrust: distrust ?? "it may belong to another game" })
    : usual;
  // An ask is settled when its very hand arrives from another phone.
  const standing = ledger.asks.filter(({ hand, seating }) => {
    const index = arrivals.findIndex(
      (arrival) => hand && samePlay(arrival, carried(hand, seating ?? word.game, word.game)),
    );
    twins.push(...(index < 0 ? [] : arrivals.splice(index, 1)));
    return index < 0;
  });
  // An entry begun after this phone's hands now follows their twins and rivals, but nothing else that arrived.
  const unseen = arrivals.filter(({ name }) => !named(base.hands, name) && !asks.some(({ rival }) => rival === name));
  const hands = game.hands.filter(({ name }) => !named(unseen, name));
  const drafts = Object.entries(ledger.drafts).map(([screen, draft]) => {
    const follows = !screen && asks.length > 0 && draft.begunOn.hands.at(-1)?.name === mine.hands.at(-1)?.name;
    return [
      screen,
      follows ? { ...draft, begunOn: { ...seatingOf(game), cast: castIn(draft.begunOn, game), hands } } : draft,
    ];
  });
  return {
    ...ledger,
    word,
    drafts: Object.fromEntries(drafts),
    stranded: undefined,
    waiting: changes,
    asks: [...standing, ...asks],
    apart: isApart ? { game: mine, asks: asks.map(({ token }) => token) } : ledger.apart,
    told: twinNews(twins, word.game),
  };
}
