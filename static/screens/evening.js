// What this phone's own games say of tonight, for when no host tells the whole story.
/** @import { KeptGame } from "../sync/changes.js" */
import { replay } from "../hearts/sheet.js";

/**
 * @typedef {object} Story
 * @property {string[]} feats what was special about the game
 * @property {[string, number][]} tonight everyone's wins, most first
 * @property {number} games how many those are
 * @property {{name: string}[]} bench those not at the table, whoever has sat out longest first
 * @property {string[]} longest those at the table, whoever has played longest first
 * @property {boolean} [unnamed] the group would like a name
 */

/**
 * @param {KeptGame} game
 * @param {KeptGame[]} earlier the latest first
 * @returns {Story}
 */
export function storyOf(game, earlier) {
  const played = [game, ...earlier.filter(({ deleted }) => !deleted)].map((each) => {
    const { table, winners, ranked, rules } = replay(each);
    /** @param {number[]} seats */
    const names = (seats) => seats.map((seat) => table.players[seat]);
    const worstFirst = names(ranked.flatMap((side) => rules.sides[side])).reverse();
    return { tonight: each.played_on === game.played_on, people: worstFirst, winners: names(winners) };
  });
  const tonight = played.filter((each) => each.tonight && each.winners.length);
  /** @param {typeof played} games */
  const peopleIn = (games) => [...new Set(games.flatMap(({ people }) => people))];
  /** @param {string} name */
  const inARow = (name) => [...tonight, { people: [""] }].findIndex(({ people }) => !people.includes(name));
  /** @param {string} name @returns {[string, number]} */
  const winsOf = (name) => [name, tonight.filter(({ winners }) => winners.includes(name)).length];
  const [{ people: present }] = played;
  const others = new Set([...peopleIn(tonight).reverse(), ...peopleIn(played)]);
  return {
    feats: [],
    tonight: peopleIn(tonight)
      .map(winsOf)
      .sort((one, other) => other[1] - one[1]),
    games: tonight.length,
    bench: [...others].filter((name) => !present.includes(name)).map((name) => ({ name })),
    longest: [...present].sort((one, other) => inARow(other) - inARow(one)),
  };
}
