// The simulation identifies a hand by its cards, which survive any change of seats. The four first players each
// take at least one heart, and the joiner takes none. So while the dealer sits out, the joiner deals every hand.

export const JOINER = "Eve";
export const SUBSTITUTES = ["Tom", "Uma"];

/** A hand's cards and penalty as text. It serves as an id, since no two counts in an evening have the same cards. */
export function cardsIn({ hearts, taken, extra }) {
  const [queen] = taken.QS;
  const penalties = extra ? `+${extra.filter((_, seat) => hearts[seat]).join(".")}` : "";
  return `${hearts.filter(Boolean).join(".")}q${hearts.slice(0, queen).filter(Boolean).length}${penalties}`;
}

export function dealt(chance) {
  const hearts = [1, 1, 1, 1];
  for (let heart = 4; heart < 13; heart++) hearts[chance.below(4)]++;
  const extra = chance.percent(15) ? [0, 0, 0].toSpliced(chance.below(4), 0, 5) : undefined;
  return { hearts, taken: { QS: [chance.below(4)] }, extra };
}

/** A four-player hand, with an empty seat added for the joiner if this game has one. */
export function seatedIn({ players }, { hearts, taken, extra }) {
  const seat = players.indexOf(JOINER);
  if (seat < 0) return { hearts, taken, extra };
  return {
    hearts: hearts.toSpliced(seat, 0, 0),
    taken: { QS: taken.QS.map((queen) => queen + (queen >= seat)) },
    extra: extra?.toSpliced(seat, 0, 0),
  };
}

/** Whether the dealer sits out the hand at this index. */
export const sitsOutAt = ({ rules, moves = [] }, index) =>
  Boolean(
    moves.findLast((move) => move.after <= index && "dealer_sits_out" in move)?.dealer_sits_out ??
      rules.dealer_sits_out,
  );

/** The joiner's seat, if the dealer sits out the hand at this index. */
export const dealerAt = (game, index) => (sitsOutAt(game, index) ? game.players.indexOf(JOINER) : undefined);

/** Who plays the hand at this index, worked out apart from the code under test. */
export function peopleAt(game, index) {
  const { players, moves = [] } = game;
  const seats = players.map((name) => (name === JOINER ? null : name));
  for (const move of moves.filter(({ after, seat }) => after <= index && seat !== undefined))
    seats[move.seat] = move.leaves ? null : (move.substitute ?? JOINER);
  const resting = sitsOutAt(game, index) && JOINER;
  return seats
    .filter((name) => name && name !== resting)
    .sort()
    .join();
}

/** The joiner first joins on 0, and comes back on more. */
export function moveName(move) {
  if ("dealer_sits_out" in move) return move.dealer_sits_out ? "dealer sits out" : "dealer plays";
  return move.substitute ?? (move.leaves ? "leaves" : move.joins ? "comes back" : "joins");
}
