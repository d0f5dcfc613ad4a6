// Tonight's wins and who should play next, worked out from this phone's games for when the host can't be asked.
/** @import { LocalGame } from "../../sync/local_game.js" */
import { isFriendly } from "../../hearts/details.js";
import { folded } from "../../hearts/names.js";
import { replay } from "../../hearts/sheet.js";
import { dateAt, eveningAt } from "../../sync/days.js";
import { timelineOf } from "../../sync/local_game.js";

/**
 * @typedef {object} Story
 * @property {string[]} feats what was special about the game
 * @property {[string, number][]} tonight everyone's wins, most first
 * @property {number} games how many games were finished tonight
 * @property {string[]} bench those not at the table, whoever has sat out longest first
 * @property {string[]} longest those at the table, whoever has played longest first
 */

/** A game begun in the small hours belongs to the night before. @param {LocalGame} localGame */
function eveningOf(localGame) {
  const { played_on } = timelineOf(localGame).game;
  return played_on === dateAt(localGame.since) ? eveningAt(localGame.since) : played_on;
}

/** @param {string | null} day */
export const isTonight = (day) => day === dateAt(Date.now()) || day === eveningAt(Date.now());

/**
 * @param {LocalGame} localGame
 * @param {LocalGame[]} earlier the latest first
 * @returns {Story}
 */
export function storyOf(localGame, earlier) {
  const evening = eveningOf(localGame);
  /** Each player's latest spelling, by folded name. @type {Map<string, string>} */
  const spellings = new Map();
  const played = [localGame, ...earlier].flatMap((each) => {
    const { game } = timelineOf(each);
    if (game.deleted) return [];
    const { table, winners, ranked, rules } = replay(game);
    for (const name of table.players) if (!spellings.has(folded(name))) spellings.set(folded(name), name);
    /** @param {number[]} seats */
    const names = (seats) => seats.map((seat) => spellings.get(folded(table.players[seat])) ?? "");
    const worstFirst = names(ranked.flatMap((side) => rules.sides[side])).reverse();
    const tonight = evening ? eveningOf(each) === evening : each === localGame;
    return { tonight, people: worstFirst, winners: names(winners), counts: !isFriendly(game) };
  });
  const tonight = played.filter((each) => each.tonight && each.winners.length);
  const counted = tonight.filter(({ counts }) => counts);
  /** @param {typeof played} games */
  const peopleIn = (games) => [...new Set(games.flatMap(({ people }) => people))];
  /** @param {string} name */
  const inARow = (name) => [...tonight, { people: [""] }].findIndex(({ people }) => !people.includes(name));
  /** @param {string} name @returns {[string, number]} */
  const winsOf = (name) => [name, counted.filter(({ winners }) => winners.includes(name)).length];
  const [{ people: present }] = played;
  const others = new Set([...peopleIn(tonight).reverse(), ...peopleIn(played)]);
  return {
    feats: [],
    tonight: peopleIn(counted)
      .map(winsOf)
      .sort((one, other) => other[1] - one[1]),
    games: counted.length,
    bench: [...others].filter((name) => !present.includes(name)),
    longest: [...present].sort((one, other) => inARow(other) - inARow(one)),
  };
}
