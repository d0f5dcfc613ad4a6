// This phone's changes to who is playing: its moves (someone joins, leaves or takes over), and its corrected names.
/** @import { Move } from "../../hearts/hand.js" */
/** @import { Intent, GameState } from "../changes.js" */
/** @import { Seats } from "../participants.js" */
/** @import { Versions } from "./merge.js" */
import { standingMoves } from "../../hearts/amend.js";
import { countOf } from "../../hearts/counting.js";
import { byNewSides } from "../../hearts/hand.js";
import { folded } from "../../hearts/names.js";
import { joinOf, rulesOf } from "../../hearts/rules.js";
import { replay } from "../../hearts/sheet.js";
import { schedule } from "../../hearts/table.js";
import { moveKind } from "../../text/words.js";
import { placeAfter } from "../changes.js";
import { seatOrder } from "../participants.js";

/**
 * A key for each move, which is equal for the same move in two versions of a game, wherever its seat is.
 * @param {GameState} game
 * @param {GameState} reference
 */
function moveKeys(game, reference) {
  const order = seatOrder(reference, game);
  const keys = (game.moves ?? []).map((move) => {
    if (move.seat === undefined) return moveKind(move);
    const first = reference.players[order[move.seat]] ?? game.players[move.seat];
    return `${moveKind(move)} ${folded(first)} ${folded(move.substitute ?? "")}`;
  });
  return keys.map((key, index) => `${key} ${countOf(keys.slice(0, index), key)}`);
}

/**
 * The moves of `base`, with this phone's corrections of substitutes' names.
 * @param {GameState} base @param {GameState} mine
 */
function renamedMoves(base, mine) {
  const order = seatOrder(base, mine);
  return (base.moves ?? []).map((move, index, moves) => {
    const earlier = moves.slice(0, index).filter(({ seat }) => seat === move.seat);
    const my = mine.moves?.filter(({ seat = -1 }) => order[seat] === move.seat)[earlier.length];
    return move.substitute && my?.substitute && my.after === move.after ? { ...move, substitute: my.substitute } : move;
  });
}

/**
 * The moves that only this phone has, and whether it took back one that they still have.
 * @param {GameState} base @param {GameState} mine @param {GameState} theirs
 */
export function ownMoves(base, mine, theirs) {
  const renamed = { ...base, moves: renamedMoves(base, mine) };
  // Moves that went by themselves when this phone deleted a hand will go in the same way on the host.
  const handIds = base.hands.map(({ name }) => name);
  const standing = standingMoves(
    renamed.moves.map((move) => ({ ...move, after: placeAfter(handIds.slice(0, move.after), mine) })),
  );
  const [before, kept, my, their] = [renamed, { ...base, moves: standing }, mine, theirs].map((game) =>
    moveKeys(game, base),
  );
  const made = (mine.moves ?? []).filter((_, index) => !before.includes(my[index]) && !their.includes(my[index]));
  const gone = standing.filter((_, index) => !my.includes(kept[index]) && their.includes(kept[index]));
  const leavings = gone.filter(
    (move) => move.leaves && move === standing.filter(({ seat }) => seat === move.seat).at(-1),
  );
  const returns = leavings.flatMap((leaving) => returnFrom(leaving, { base, mine, theirs }) ?? []);
  return {
    moves: [...returns, ...made].sort((one, other) => one.after - other.after),
    undone: gone.length > leavings.length,
  };
}

/**
 * A return with no missed hand is stored by dropping the leaving. This is that return, unless they have one too.
 * @param {Move} leaving @param {Versions} versions
 * @returns {Move | undefined}
 */
function returnFrom({ after, seat = 0 }, { base, mine, theirs }) {
  const [mySeat, theirSeat] = [mine, theirs].map((game) => seatOrder(base, game).indexOf(seat));
  if (mySeat < 0 || schedule(theirs)[theirs.hands.length].table.filled.includes(theirSeat)) return undefined;
  return { after, seat: mySeat, joins: replay(base).totals[seat] };
}

/**
 * The changes that make these moves of a game. The dealer's move goes with the join or leave just before it,
 * since the table may suit the variant only after both.
 * @param {Move[]} moves @param {GameState} game
 */
export function moveIntents(moves, game) {
  /** @type {{after: number, intent: Intent & {kind: "move"}}[]} */
  const found = [];
  for (const made of moves) {
    const { after, ...move } = made;
    const last = found.at(-1);
    const followsJoinOrLeave = last?.after === after && ["joins", "leaves"].includes(moveKind(last.intent.move));
    if (move.seat === undefined && followsJoinOrLeave && last.intent.sitsOut === undefined)
      last.intent.sitsOut = move.dealer_sits_out;
    else {
      const joiner = move.seat !== undefined && joinOf(game, move.seat) === made ? game.players[move.seat] : undefined;
      found.push({ after, intent: { kind: "move", move, joiner } });
    }
  }
  return found;
}

/**
 * The changes by which this phone corrected the names in `base`.
 * @param {GameState} base @param {GameState} mine
 * @returns {Intent[]}
 */
export function ownRenamings(base, mine) {
  const firsts = seatOrder(base, mine).flatMap((seat, place) => {
    const name = mine.players[place];
    return seat < 0 || name === base.players[seat] ? [] : [{ seat, name }];
  });
  const substitutes = renamedMoves(base, mine).flatMap(({ seat, substitute: name }, move) =>
    !name || seat === undefined || name === base.moves?.[move].substitute ? [] : [{ seat, move, name }],
  );
  return [...firsts, ...substitutes].map((renaming) => ({ kind: "player", ...renaming }));
}

/**
 * A change other than a hand, in another version's seats. Nothing, if that version lacks the person whom it names.
 * @param {Intent} intent @param {Seats} from @param {GameState} game
 * @returns {Intent | undefined}
 */
export function carryIntent(intent, from, game) {
  const order = seatOrder(from, game);
  const places = from.players.map((_, seat) => order.indexOf(seat));
  switch (intent.kind) {
    case "move": {
      const { move, joiner } = intent;
      if (move.seat === undefined) return intent;
      // A joiner keeps the neighbour on their right.
      const neighbours = places.slice(0, move.seat).filter((seat) => seat >= 0);
      const seat = joiner ? (neighbours.at(-1) ?? -1) + 1 : places[move.seat];
      return seat < 0 ? undefined : { ...intent, move: { ...move, seat } };
    }
    case "player": {
      const seat = places[intent.seat];
      if (intent.move === undefined) return seat < 0 ? undefined : { ...intent, seat };
      const reference = [from.moves?.[intent.move].substitute, intent.name];
      const theirs = (game.moves ?? []).map((move) => move.seat === seat && reference.includes(move.substitute));
      return theirs.includes(true) ? { ...intent, seat, move: theirs.lastIndexOf(true) } : undefined;
    }
    case "seats": {
      const wanted = intent.order.map((seat) => places[seat]).filter((seat) => seat >= 0);
      // Whoever has joined since keeps the neighbour on their right.
      for (const seat of game.players.keys())
        if (!wanted.includes(seat)) wanted.splice(wanted.indexOf(seat - 1) + 1, 0, seat);
      return { ...intent, order: wanted };
    }
    case "turn": {
      const dealer = places[intent.turn.dealer];
      return dealer < 0 ? undefined : { ...intent, turn: { ...intent.turn, dealer } };
    }
    case "opening":
      return { ...intent, opening: intent.opening && byNewSides(intent.opening, order, rulesOf(game)) };
    default:
      return intent;
  }
}

/**
 * Their game with seats added for the joiners that only this phone has, so that every hand of either can be written in it.
 * @param {GameState} theirs @param {GameState} mine
 * @returns {GameState}
 */
export function withRoomFor(theirs, mine) {
  const seated = seatOrder(mine, theirs);
  const joins = [...mine.players.keys()].flatMap((seat) => (!seated.includes(seat) && joinOf(mine, seat)) || []);
  return {
    ...theirs,
    players: [...theirs.players, ...joins.map(({ seat = 0 }) => mine.players[seat])],
    moves: [...(theirs.moves ?? []), ...joins.map((move, index) => ({ ...move, seat: theirs.players.length + index }))],
  };
}
