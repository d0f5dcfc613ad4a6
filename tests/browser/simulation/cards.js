// The simulation identifies a hand by its cards, which survive any change of seats. The four first players each
// take at least one heart, and the joiner takes none.

export const JOINER = "Eve";
export const SUBSTITUTES = ["Tom", "Uma"];

/** A hand's cards as text. It serves as an id, since no two counts in an evening have the same cards. */
export function cardsIn({ hearts, taken }) {
  const [queen] = taken.QS;
  return `${hearts.filter(Boolean).join(".")}q${hearts.slice(0, queen).filter(Boolean).length}`;
}

export function dealt(chance) {
  const hearts = [1, 1, 1, 1];
  for (let heart = 4; heart < 13; heart++) hearts[chance.below(4)]++;
  return { hearts, taken: { QS: [chance.below(4)] } };
}

/** A four-player hand, with an empty seat added for the joiner if this game has one. */
export function seatedIn({ players }, { hearts, taken }) {
  const seat = players.indexOf(JOINER);
  if (seat < 0) return { hearts, taken };
  return { hearts: hearts.toSpliced(seat, 0, 0), taken: { QS: taken.QS.map((queen) => queen + (queen >= seat)) } };
}

/** Who plays the hand at this index, worked out apart from the code under test. */
export function peopleAt({ players, moves = [] }, index) {
  const seats = players.map((name) => (name === JOINER ? null : name));
  for (const move of moves.filter(({ after }) => after <= index))
    seats[move.seat] = move.leaves ? null : (move.substitute ?? JOINER);
  return seats.filter(Boolean).sort().join();
}

export const moveName = (move) => move.substitute ?? (move.leaves ? "leaves" : "joins");
