// The part of a merge that sets this phone's hands, and its moves between them, among another version's.
/** @import { Hand, Move } from "../../hearts/hand.js" */
/** @import { SavedHand, Step } from "../changes.js" */
/** @import { Versions } from "./merge.js" */
/** @import { Conflict, Rebase } from "./rebase.js" */
/** @import { Participants } from "../participants.js" */
import { factsOf } from "../../hearts/hand.js";
import { replay } from "../../hearts/sheet.js";
import { schedule } from "../../hearts/table.js";
import { findHand, newToken } from "../changes.js";
import { carryHand, occupantsIn, participantsOf } from "../participants.js";
import { alignHands, sameFacts } from "./align_hands.js";
import { placeAfter } from "./rebase.js";
import { withRoomFor } from "./table_changes.js";

/**
 * @typedef {object} Circumstances
 * @property {string[]} [unspent] tokens that the host has never had, which new hands may keep
 * @property {Step[]} [steps] by which the two versions came about
 * @property {Participants} [entered] who played this phone's new hands, where its version can't tell
 * @property {boolean} [mineFirst] this phone's new hands were played before the other version's
 */

export const OVERTAKEN = "more hands were saved meanwhile";

export class HandMerge {
  /**
   * @param {Rebase} offers
   * @param {Versions} versions
   * @param {Move[]} moves those that only this phone has
   * @param {Circumstances} how
   */
  constructor(offers, versions, moves, { unspent = [], steps = [], entered, mineFirst }) {
    const { base, mine } = versions;
    this.offers = offers;
    this.versions = versions;
    this.entered = entered;
    this.mineFirst = mineFirst;
    /** Those not yet offered. */
    this.moves = [...moves];
    /** The seats in which all hands are compared. */
    this.table = withRoomFor(offers.game, mine);
    const [baseHands, myHands, theirHands] = [base, mine, offers.game].map((game) =>
      game.hands.map((hand) => carryHand(hand, game, this.table)),
    );
    const followed = steps
      .flatMap(({ kind, to }) => (kind === "delete" && to.hands?.slice(0, -1)) || [])
      .map(({ name }) => name);
    this.theirHands = theirHands;
    this.lineup = alignHands(baseHands, myHands, theirHands, followed, mineFirst);
    /** Those not yet asked about. */
    this.doubts = this.lineup.doubts;
    /** Under which each hand is sent or asked about. */
    this.tokens = new Map(
      [...this.lineup.hands, ...this.lineup.doubts.map(({ hand }) => hand)].map(({ name }) => [
        name,
        unspent.includes(name) && !findHand(theirHands, name) ? name : newToken(),
      ]),
    );
  }

  /** Gives the other version's hands that this phone had too, and the rest of its new or changed ones. */
  offerAll() {
    const { offers, table, versions } = this;
    const { hands, spared, twins, arrivals } = this.lineup;
    for (const { name } of this.theirHands) if (!findHand(hands, name)) offers.offer({ kind: "delete", name });
    for (const { name } of spared)
      offers.offer({ kind: "delete", name }, "another phone corrected the hand that you deleted");
    for (const [index, hand] of hands.entries()) {
      this.offerMoves(this.placeHere(hand.name));
      this.askAboutDoubts(this.placeHere(hand.name));
      this.offerHand(hand, hands.slice(0, index), hands.slice(index + 1));
    }
    this.offerMoves(versions.mine.hands.length);
    this.askAboutDoubts(versions.mine.hands.length);
    return { twins, arrivals: arrivals.map((hand) => carryHand(hand, table, versions.theirs)) };
  }

  /** @param {SavedHand} hand @param {SavedHand[]} earlier @param {SavedHand[]} later */
  offerHand(hand, earlier, later) {
    const { offers, theirHands } = this;
    const { name } = hand;
    const saved = findHand(theirHands, name);
    if (saved && sameFacts(saved, hand)) return;
    const follows = earlier.map((each) => each.name);
    const facts = factsOf(carryHand(hand, this.table, offers.game));
    if (saved) {
      const conflict = { ...this.askFor(hand, [...follows, name], name), token: newToken() };
      return offers.offer({ kind: "correct", name, hand: facts }, this.sitterDoubt(saved, facts), conflict);
    }
    const { mine } = this.versions;
    const place = this.placeHere(name);
    const before = later.find((each) => findHand(theirHands, each.name))?.name ?? null;
    // This phone itself had it ahead of a move that both have, or after the end.
    const ahead = (mine.moves ?? []).some((move) => move.after === place + 1 && !this.moves.includes(move));
    const extra = !replay(mine).rows[place]?.counted;
    offers.offer(
      before || ahead || extra ? { kind: "insert", before, hand: facts, ahead } : { kind: "hand", hand: facts },
      false,
      this.askFor(hand, follows),
    );
  }

  /** Those among so many of this phone's first hands, so that the asks are in the order of play. @param {number} count */
  askAboutDoubts(count) {
    const due = this.doubts.filter(({ hand }) => this.placeHere(hand.name) < count);
    this.doubts = this.doubts.filter((doubt) => !due.includes(doubt));
    for (const { hand, follows, rival: counterpart, reordering } of due) {
      this.offers.asks.push({
        ...this.askFor(hand, follows, counterpart),
        reordering: reordering && { ...reordering, names: reordering.names.map((name) => this.landedName(name)) },
      });
    }
  }

  /**
   * Two phones can count a hand alike and still disagree on who dealt it, and so sat it out.
   * @param {SavedHand} saved
   * @param {Hand} mine
   */
  sitterDoubt(saved, { dealer }) {
    const { game } = this.offers;
    if (!game.rules.dealer_sits_out || dealer === undefined || !findHand(this.lineup.twins, saved.name)) return false;
    const { turn } = schedule(game)[game.hands.findIndex(({ name }) => name === saved.name)];
    return turn.dealer !== dealer && "another phone has someone else sitting this hand out";
  }

  /** This phone's moves that came after at most so many of its hands. @param {number} count */
  offerMoves(count) {
    const { offers, moves } = this;
    const { base, mine } = this.versions;
    const { aliases, arrivals } = this.lineup;
    for (const { after, ...move } of moves.splice(0, moves.filter((each) => each.after <= count).length)) {
      const earlier = mine.hands.slice(0, after).map(({ name }) => this.landedName(aliases.get(name) ?? name));
      const later = offers.game.hands.slice(placeAfter(earlier, offers.game));
      // Later hands stay as they were counted under a substitute, but not with one player more or fewer.
      const harmless = this.mineFirst && move.substitute;
      const overtaken = !harmless && later.some(({ name }) => findHand(arrivals, name) && !findHand(base.hands, name));
      const joiner = "joins" in move ? mine.players[move.seat] : undefined;
      offers.offerFrom({ kind: "move", move, joiner, before: later[0]?.name ?? null }, mine, overtaken && OVERTAKEN);
    }
  }

  /** @param {SavedHand} hand @param {string[]} earlier @param {string} [counterpart] @returns {Conflict} */
  askFor(hand, earlier, counterpart) {
    const { players, seats, moves } = this.table;
    const place = Math.max(0, this.placeHere(hand.name));
    const played = this.entered ?? participantsOf(this.versions.mine, place);
    return {
      token: this.tokens.get(hand.name) ?? newToken(),
      hand: factsOf(hand),
      seating: { players, seats, moves, cast: occupantsIn(played, this.table) },
      rival: counterpart,
      follows: earlier.map((name) => this.landedName(name)),
    };
  }

  /** What one of this phone's hands is called once it has landed. @param {string} name */
  landedName(name) {
    return findHand(this.theirHands, name) ? name : (this.tokens.get(name) ?? name);
  }

  /** @param {string} name */
  placeHere(name) {
    return this.versions.mine.hands.findIndex((hand) => hand.name === name);
  }
}
