// Two phones that start a rematch must make the same game, so its uid follows from its parent's: `x`, `x+1`, `x+2`.
// Where one such uid has come to mean several games, the later ones are kept as `x+1~1`, `x+1~2` and so on.
// The host does the same in store/games/rematch_uids.py.

const REMATCH_UID = /^(?<first>.*)\+(?<number>[0-9]{1,6})(?<copy>~[0-9a-z]{1,8})?$/s;
const LONGEST_STEM = 190;

/** The uid of this game's rematch. @param {string} uid */
export function rematchUid(uid) {
  const parts = uid.match(REMATCH_UID)?.groups;
  const { first, number } = parts && !parts.copy ? parts : { first: uid, number: 0 };
  return `${[...first].slice(0, LONGEST_STEM).join("")}+${Number(number) + 1}`;
}

/** A rematch's uid without any `~1`, or nothing if this is no rematch's uid. @param {string} uid */
export function rematchStem(uid) {
  const parts = uid.match(REMATCH_UID)?.groups;
  return parts && `${parts.first}+${parts.number}`;
}

/** The uid for a further game that came under this one. @param {string} stem @param {number} number */
export const spareUid = (stem, number) => `${stem.slice(-LONGEST_STEM)}~${number}`;
