// A misspelt name is corrected in every game on this phone, as a host corrects it in every game of a group.
/** @import { GameState } from "../sync/changes.js" */
/** @import { Library, PocketGame } from "./library.js" */
import { folded } from "../hearts/names.js";
import { newToken } from "../sync/changes.js";
import { addChanges, timelineOf } from "../sync/local_game.js";

/**
 * Repeats one game's correction in the others, and says whether it did. Where the new name is another player's, the
 * two may be different people, so the other games stay as they are.
 * @param {Library} library
 * @param {string} corrected that game's uid
 * @param {string} was
 * @param {string} name
 */
export async function respellElsewhere(library, corrected, was, name) {
  const others = (await library.everyGame()).filter(({ uid }) => uid !== corrected);
  /** @param {string} person */
  const gamesOf = (person) => others.filter((pocketGame) => placesOf(person, timelineOf(pocketGame).game).length);
  if (folded(was) !== folded(name) && gamesOf(name).length) return false;
  const uids = gamesOf(was).map(({ uid }) => uid);
  await library.updateMany(uids, (pocketGame) => pocketGame && respellIn(pocketGame, was, name));
  return true;
}

/** Each seat that this person began in, and each move by which they took one over. @param {string} person @param {GameState} game */
function placesOf(person, { players, moves = [] }) {
  const isTheirs = (name = "") => folded(name) === folded(person);
  return [
    ...players.flatMap((name, seat) => (isTheirs(name) ? [{ seat }] : [])),
    ...moves.flatMap(({ seat = 0, substitute }, move) => (isTheirs(substitute) ? [{ seat, move }] : [])),
  ];
}

/** @param {PocketGame} pocketGame @param {string} was @param {string} name @returns {PocketGame} */
function respellIn(pocketGame, was, name) {
  return placesOf(was, timelineOf(pocketGame).game).reduce(
    (localGame, place) => addChanges(localGame, { kind: "player", ...place, name, token: newToken() }),
    pocketGame,
  );
}
