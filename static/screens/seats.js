// The scoreboard's rows, which are also where each player's cards are entered.
/** @import { Sheet } from "../hearts/sheet.js" */
/** @import { Entry } from "./entry.js" */
import { range } from "../hearts/counting.js";
import { cardsOf } from "../hearts/hand.js";
import { shortened, sideNames } from "../hearts/names.js";
import { receivers } from "../hearts/passing.js";
import { face } from "../hearts/rules.js";
import { seatPoints } from "../hearts/scoring.js";
import { signed } from "../hearts/words.js";
import { copiesOf, isBlank, isHeart } from "./entry.js";
import { all, fill, make, marked, one, showTotal, write } from "./kit.js";

/** The buttons on each row, as a card and which copy of it. @param {Sheet["rules"]} rules */
export function rowCards(rules) {
  const named = Object.keys(rules.cards).filter((card) => rules.hearts || !isHeart(card));
  return named.flatMap((card) => range(rules.copies).map((copy) => ({ card, copy })));
}

/** @param {Sheet} sheet @param {boolean} live whether totals and passes are shown */
export function buildSeats({ game, rules }, live) {
  const names = shortened(game.players, 20);
  const rows = game.players.map((name, seat) => {
    const row = marked(make("seat", { name: names[seat] }), { "data-seat": seat });
    one(row, ".who b").classList.toggle("lengthy", name.length > 10);
    if (rules.partners) row.classList.add(`side${rules.sideOf(seat)}`);
    if (rules.partners || !live) one(row, ".total").remove();
    const buttons = rowCards(rules).map(({ card, copy }) => {
      const label = make("card", { face: face(card) });
      label.classList.add(card[1]);
      marked(one(label, "input"), {
        name: `${card}-${copy}`,
        value: seat,
        "aria-label": `${name} took the ${copy ? "second " : ""}${face(card)}`,
      });
      return label;
    });
    if (rules.no_tricks_bonus) {
      buttons.push(make("idle"));
      marked(one(buttons[buttons.length - 1], "input"), { value: seat, "aria-label": `${name} took no tricks` });
    }
    const count = rules.hearts
      ? marked(make("count"), { name: `hearts-${seat}`, "aria-label": `${name}’s hearts` })
      : marked(make("taker"), { "aria-label": `Give hearts to ${name}` });
    one(row, ".taken").append(...buttons, count);
    return row;
  });
  if (!rules.partners || !live) return rows;
  const sides = make("sides");
  sides.append(
    ...sideNames(game, 7).map((name, side) => marked(make("side", { name }), { class: `side side${side}` })),
  );
  return [sides, ...rows];
}

/**
 * The totals, the leader and who passes to whom.
 * @param {HTMLElement} form
 * @param {Sheet} sheet
 */
export function paintStanding(form, { game, rules, totals, leaders, next }) {
  for (const [side, row] of all(form, rules.partners ? ".side" : ".seat").entries()) {
    showTotal(fill(row, { crown: leaders.includes(side) && leaders.length < totals.length }), side, totals[side]);
  }
  const tight = rowCards(rules).length + Number(rules.no_tricks_bonus) > 1;
  const names = shortened(game.players, tight ? 7 : 11);
  const verb = tight || names.some((name) => name.length > 7) ? "to" : "passes to";
  const to = next && receivers(next.pass, rules.seats);
  for (const [seat, row] of all(form, ".seat").entries())
    fill(row, { passes: next && (to ? `${verb} ${names[to[seat]]}` : "holds") });
}

/**
 * @param {HTMLElement} form
 * @param {Entry} entry
 * @param {Sheet["rules"]} rules
 * @param {{full: boolean, shooter: number | null}} state
 */
export function paintSeats(form, { hand, seat: selected }, rules, { full, shooter }) {
  for (const [seat, row] of all(form, ".seat").entries()) {
    row.classList.toggle("on", seat === selected);
    for (const { card, copy } of rowCards(rules)) {
      one(row, `[name="${card}-${copy}"]`).checked = copiesOf(hand, card, rules)[copy] === seat;
    }
    for (const idle of all(row, "[name=no_tricks]")) idle.checked = Boolean(hand.no_tricks?.includes(seat));
    const points = seatPoints(hand, seat, rules);
    const gain = points ? `${points > 0 ? "+" : ""}${signed(points)}` : "";
    write(one(row, ".gain"), shooter === null ? gain : rules.sideOf(seat) === shooter ? "moon" : "");
    const count = one(row, ".count");
    if (rules.hearts)
      Object.assign(count, { value: isBlank(hand, seat) ? "" : hand.hearts?.[seat], placeholder: full ? "0" : "♥" });
    else write(count, cardsOf(hand, seat).filter(isHeart).length || (full ? 0 : "♥"));
  }
}

/** Only the seats scroll, never the page, so that the pad stays under the thumb. @param {HTMLElement} form */
export function revealSeat(form) {
  const [list, row] = [one(form, ".seats"), one(form, ".on")];
  if (row) list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
}

/** @param {HTMLElement} form */
export function hintAtMore(form) {
  const list = one(form, ".seats");
  list.classList.toggle("more-below", list.scrollHeight - list.scrollTop - list.clientHeight > 24);
}
