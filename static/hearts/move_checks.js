// Whether a game's moves and opening can be, and if not, why.
/** @import { Game } from "./hand.js" */
import { constants } from "../generated/book.js";
import { pointsProblems, strangers } from "./checks.js";
import { folded, nameProblem, suits } from "./choosing.js";
import { sayFurther } from "./further.js";
import { firstTable, movesMade } from "./table.js";

/** And the opening's. How many play is for `resolve` to check. @param {Game} game */
export function* moveProblems(game) {
  const { moves = [], hands, opening } = game;
  const { rules, players, sides, size } = firstTable(game);
  if (moves.length > constants.mostMoves) yield sayFurther("too many moves", { most: constants.mostMoves });
  yield* strangers(
    "a move",
    moves.map(({ seat }) => seat),
    rules,
  );
  for (const [index, { move, table }] of movesMade(game).entries()) {
    const { after, seat, substitute, joins } = move;
    const name = table.players[seat];
    if (after < 0 || after > hands.length) yield sayFurther("move out of range", { after, hands: hands.length });
    if (rules.partners && substitute === undefined) yield sayFurther("partners stay");
    if (joins === undefined) {
      if (!table.filled.includes(seat)) yield sayFurther("seat empty", { name });
    } else if (moves.slice(0, index).some((other) => other.seat === seat)) yield sayFurther("joins twice", { name });
    else if (joins < -constants.mostPoints || joins >= rules.target)
      yield sayFurther("joins too high", { name, least: -constants.mostPoints, most: rules.target - 1 });
    if (move.leaves) continue;
    const comer = substitute ?? name;
    const isSeated = table.filled.some((other) => folded(table.players[other]) === folded(comer));
    const problem = isSeated ? sayFurther("has a seat", { name: comer }) : nameProblem(comer);
    if (problem) yield problem;
  }
  if (!opening) return;
  const early = opening.findIndex((score, side) => score && !sides.includes(side));
  const [problem = early >= 0 && sayFurther("opens early", { name: players[early] })] = pointsProblems(
    {},
    opening,
    rules,
  );
  if (problem) yield sayFurther("the opening", { problem });
  else if (Math.max(...opening) >= rules.target && !suits(rules.variant, size))
    yield sayFurther("the opening", { problem: sayFurther("ends unseated", { size }) });
}
