// Where two copies of one game differ, for a person to choose between them.
/** @import { IncomingGame } from "./incoming_games.js" */
/** @import { FileGame } from "../formats/game_file.js" */

import { equal } from "../hearts/counting.js";
import { isFriendly } from "../hearts/details.js";
import { folded } from "../hearts/names.js";
import { schedule } from "../hearts/table.js";
import { day, plural, turnLine } from "../text/words.js";
import { compareCopies } from "./compare.js";

/** @param {IncomingGame} incoming */
export function differencesLine({ game, ours = game }) {
  const { theirs, mine, hand, turn, disagree } = compareCopies(game, ours);
  const turnIn = (/** @type {FileGame["game"]} */ copy) => {
    const start = schedule(copy)[turn];
    return turnLine(start.turn, start.table);
  };
  const names = [theirs, mine].map(({ players }) => players.map(folded));
  const inPlay = [
    !equal(names[0], names[1]) && "The players or their seats differ.",
    !equal(theirs.rules, mine.rules) && "The rules differ.",
    !equal(theirs.opening ?? null, mine.opening ?? null) && "The totals from paper differ.",
    hand >= 0 && `They first differ in hand ${hand + 1}.`,
  ].filter(Boolean);
  const lines = [
    ...inPlay,
    disagree && !inPlay.length && "They differ in who came and went.",
    game.hands.length !== ours.hands.length &&
      `This phone’s has ${plural(ours.hands.length, "hand")}, and the other ${game.hands.length}.`,
    turn >= 0 && `Hand ${turn + 1} is “${turnIn(mine)}” here, and “${turnIn(theirs)}” in the other.`,
    game.stopped !== ours.stopped && "They end differently.",
    game.played_on !== ours.played_on &&
      `The date is ${day(ours.played_on)} here, and ${day(game.played_on)} in the other.`,
    game.note !== ours.note && `The note is “${ours.note}” here, and “${game.note}” in the other.`,
    isFriendly(game) && !isFriendly(ours) && "It counts here, and is a friendly in the other.",
    isFriendly(ours) && !isFriendly(game) && "It is a friendly here, and counts in the other.",
  ];
  return lines.filter(Boolean).join(" ");
}
