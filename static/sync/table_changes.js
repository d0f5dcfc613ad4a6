// What this phone did to the table itself: its moves, and who was in a seat all along.
/** @import { Move } from "../hearts/hand.js" */
/** @import { Intent, KeptGame } from "./changes.js" */
import { folded } from "../hearts/choosing.js";
import { countOf } from "../hearts/counting.js";
import { moveKind } from "../hearts/words.js";
import { seatOrder } from "./seating.js";

/**
 * Equal for the same move in two versions of a game, wherever its seat is.
 * @param {KeptGame} game
 * @param {KeptGame} names
 */
function moveKeys(game, names) {
  const order = seatOrder(names, game);
  const keys = (game.moves ?? []).map((move) => {
    const first = names.players[order[move.seat]] ?? game.players[move.seat];
    return `${moveKind(move)} ${folded(first)} ${folded(move.substitute ?? "")}`;
  });
  return keys.map((key, index) => `${key} ${countOf(keys.slice(0, index), key)}`);
}

/**
 * The moves that only this phone has, and whether it took back one that they still have.
 * @param {KeptGame} base @param {KeptGame} mine @param {KeptGame} theirs
 */
export function ownMoves(base, mine, theirs) {
  const [before, my, their] = [base, mine, theirs].map((game) => moveKeys(game, base));
  return {
    moves: (mine.moves ?? []).filter((_, index) => !before.includes(my[index]) && !their.includes(my[index])),
    undone: before.some((key) => !my.includes(key) && their.includes(key)),
  };
}

/**
 * One of this phone's moves, in another version's seats. A joiner keeps the neighbour on their right.
 * @param {Move} move @param {KeptGame} mine @param {KeptGame} game @param {string | null} before
 * @returns {Intent}
 */
export function carriedMove({ after: _, ...move }, mine, game, before) {
  const places = mine.players.map((_, seat) => seatOrder(mine, game).indexOf(seat));
  if (!("joins" in move)) return { kind: "move", move: { ...move, seat: places[move.seat] }, before };
  const neighbour =
    places
      .slice(0, move.seat)
      .filter((seat) => seat >= 0)
      .at(-1) ?? -1;
  return { kind: "move", move: { ...move, seat: neighbour + 1 }, joiner: mine.players[move.seat], before };
}

/**
 * The seats that this phone says were someone else's all along.
 * @param {KeptGame} base @param {KeptGame} mine @param {KeptGame} theirs
 * @returns {Intent[]}
 */
export function ownRenamings(base, mine, theirs) {
  return seatOrder(base, mine).flatMap((was, place) => {
    const [name, seat] = [mine.players[place], seatOrder(base, theirs).indexOf(was)];
    return was < 0 || seat < 0 || name === base.players[was] ? [] : [{ kind: "player", seat, name }];
  });
}

/**
 * Their game with seats added for this phone's joiners, so that every hand of either can be written in it.
 * @param {KeptGame} theirs @param {KeptGame} mine @param {Move[]} moves this phone's own
 * @returns {KeptGame}
 */
export function withRoomFor(theirs, mine, moves) {
  const joins = moves.filter((move) => "joins" in move);
  return {
    ...theirs,
    players: [...theirs.players, ...joins.map(({ seat }) => mine.players[seat])],
    moves: [...(theirs.moves ?? []), ...joins.map((move, index) => ({ ...move, seat: theirs.players.length + index }))],
  };
}
