// A hand is known by its cards, wherever its people sit. The four who began each take a heart, and the joiner none.

export const JOINER = "Eve";
export const SUBSTITUTES = ["Tom", "Uma"];

/** Every report in an evening has different cards, so its cards are its name. */
export function cardsIn({ hearts, taken }) {
  const [queen] = taken.QS;
  return `${hearts.filter(Boolean).join(".")}q${hearts.slice(0, queen).filter(Boolean).length}`;
}

export function dealt(chance) {
  const hearts = [1, 1, 1, 1];
  for (let heart = 4; heart < 13; heart++) hearts[chance.below(4)]++;
  return { hearts, taken: { QS: [chance.below(4)] } };
}

/** A hand of the four, with the joiner's seat if this game has one. */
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
