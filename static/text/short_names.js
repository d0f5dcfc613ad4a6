// Players' names as a screen shows them.
/** @import { Table } from "../hearts/table.js" */
import { range } from "../hearts/counting.js";

/**
 * Each name in about `room` letters' width, cut only to something that fits nobody else at the table.
 * A name that can't be told apart in that room gets as much more as it needs.
 * @param {string[]} names
 * @param {number} room
 */
export function shortened(names, room) {
  // Accents and the parts of a joined emoji stay with their letter.
  const spelt = names.map((name) => [...(name.match(/.(?:\u200d.|[\p{M}\p{Cf}\p{Sk}])*/gu) ?? [])]);
  /** @type {string[]} */
  const cuts = [];
  for (const [seat, letters] of spelt.entries()) {
    const others = spelt.filter((other) => other !== letters);
    /** @param {number} width @returns {string} */
    const fitted = (width) => {
      // Saving one letter isn't worth a cut.
      if (within(letters, width + 1).length === letters.length) return names[seat];
      const short = cut(letters, others, width);
      return short && !cuts.includes(short) ? short : fitted(width + 1);
    };
    cuts.push(fitted(room));
  }
  return cuts;
}

/**
 * Its beginning, and if another begins alike, the start of its last word, one more letter or else its ending.
 * @param {string[]} letters
 * @param {string[][]} others
 * @param {number} room
 */
function cut(letters, others, room) {
  /** @param {string[]} name */
  const lastWord = (name) => (name.includes(" ") ? name.slice(name.lastIndexOf(" ") + 1) : []);
  /** The head's room, the gap, the tail's length and the tail. @type {[number, string, number, typeof lastWord][]} */
  const ways = [[room - 1, "…", 0, () => []]];
  for (const length of range(room - 1).slice(1))
    ways.push([room - 1 - length, " ", length, (name) => lastWord(name).slice(0, length)]);
  ways.push([room, "…", 0, () => []]);
  for (const length of range(room - 1).slice(2))
    ways.push([room - 1 - length, "…", length, (name) => name.slice(-length)]);
  for (const [headRoom, gap, length, tailOf] of ways) {
    const head = within(letters, headRoom).join("").trimEnd();
    const tail = tailOf(letters).join("");
    const fitsAnother = others.some((other) => other.join("").startsWith(head) && tailOf(other).join("") === tail);
    if (tailOf(letters).length === length && !fitsAnother) return head + gap + tail;
  }
  return null;
}

/**
 * As many as fit, and at least one. East Asian letters and emoji take two places.
 * @param {string[]} letters
 * @param {number} room
 */
function within(letters, room) {
  let used = 0;
  return letters.filter((letter, index) => {
    used += letter >= "\u2e80" ? 2 : 1;
    return index === 0 || used <= room;
  });
}

/** @param {Table} table @param {number} [room] to which each player's name is shortened */
export function sideNames({ players, rules }, room) {
  const names = room ? shortened(players, room) : players;
  return rules.sides.map((seats) => seats.map((seat) => names[seat]).join(" & "));
}
