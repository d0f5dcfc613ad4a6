// The scoreboard's rows, which are also where each player's cards are entered.
/** @import { Rules } from "../../hearts/rules.js" */
/** @import { Sheet } from "../../hearts/sheet.js" */
/** @import { Table } from "../../hearts/table.js" */
/** @import { Entry } from "./entry_state.js" */
import { range } from "../../hearts/counting.js";
import { cardsOf } from "../../hearts/hand.js";
import { face } from "../../hearts/rules.js";
import { holdingOf, termsOf, totalOf } from "../../hearts/scoring.js";
import { receivers } from "../../hearts/table.js";
import { shortened, sideNames } from "../../text/short_names.js";
import { signed } from "../../text/words.js";
import { all, fill, make, one, showTotal, withAttributes, write } from "../../ui/templates.js";
import { copiesOf, isBlank, keyCards } from "./entry_state.js";

/** The buttons on each row, as a card and which copy of it. @param {Rules} rules */
export function rowCards(rules) {
  const named = Object.keys(rules.named).filter((card) => !keyCards(rules).includes(card));
  return named.flatMap((card) => range(rules.copies).map((copy) => ({ card, copy })));
}

/** @param {Table} table @param {boolean} showsTotals whether totals and passes are shown */
export function buildSeats(table, showsTotals) {
  const { rules, players, filled } = table;
  const names = shortened(players, 20);
  const rows = filled.map((seat) => {
    const row = withAttributes(make("seat", { name: names[seat] }), { "data-seat": seat });
    one(row, ".who b").classList.toggle("long-text", players[seat].length > 10);
    if (rules.partners) row.classList.add(`side${rules.sideOf(seat)}`);
    if (rules.partners || !showsTotals) one(row, ".total").remove();
    const plays = rules.playing.includes(seat);
    row.classList.toggle("out", !plays);
    one(row, ".taken").append(...(plays ? rowControls(players[seat], seat, rules) : [make("sits-out")]));
    return row;
  });
  if (!rules.partners || !showsTotals) return rows;
  const sides = make("sides");
  sides.append(
    ...sideNames(table, 7).map((name, side) =>
      withAttributes(make("side", { name }), { class: `side side${side}`, "data-seat": side }),
    ),
  );
  return [sides, ...rows];
}

/** @param {string} name @param {number} seat @param {Rules} rules */
function rowControls(name, seat, rules) {
  const buttons = rowCards(rules).map(({ card, copy }) => {
    const label = make("card", { face: face(card) });
    label.classList.add(card[1]);
    withAttributes(one(label, "input"), {
      name: `${card}-${copy}`,
      value: seat,
      "aria-label": `${name} took the ${copy ? "second " : ""}${face(card)}`,
    });
    return label;
  });
  if (rules.no_tricks_bonus) {
    buttons.push(make("no-tricks"));
    withAttributes(one(buttons[buttons.length - 1], "input"), { value: seat, "aria-label": `${name} took no tricks` });
  }
  if (rules.hearts)
    buttons.push(withAttributes(make("count"), { name: `hearts-${seat}`, "aria-label": `${name}’s hearts` }));
  else if (keyCards(rules).length)
    buttons.push(withAttributes(make("card-count"), { "aria-label": `Give cards to ${name}` }));
  return buttons;
}

/**
 * Shows the totals, the leader and who passes to whom.
 * @param {HTMLElement} form
 * @param {Sheet} sheet
 */
export function paintTotalsAndPasses(form, { table, rules, totals, leaders, next }) {
  for (const row of all(form, rules.partners ? ".side" : ".seat")) {
    const side = Number(row.dataset.seat);
    showTotal(fill(row, { crown: leaders.includes(side) && leaders.length < table.sides.length }), side, totals[side]);
  }
  const tight = rowCards(rules).length + Number(rules.no_tricks_bonus) > 1;
  const names = shortened(table.players, tight ? 7 : 11);
  const verb = tight || names.some((name) => name.length > 7) ? "to" : "passes to";
  const to = next && receivers(table, next);
  for (const row of all(form, ".seat:not(.out)")) {
    const receiver = names[to?.[Number(row.dataset.seat)] ?? -1];
    fill(row, { passes: next && (to ? receiver && `${verb} ${receiver}` : "holds") });
  }
}

/**
 * @param {HTMLElement} form
 * @param {Entry} entry
 * @param {Rules} rules
 * @param {{full: boolean, shooter: number | null}} state
 */
export function paintSeats(form, { hand, seat: selected }, rules, { full, shooter }) {
  const keys = keyCards(rules);
  for (const row of all(form, ".seat:not(.out)")) {
    const seat = Number(row.dataset.seat);
    row.classList.toggle("on", seat === selected);
    for (const { card, copy } of rowCards(rules)) {
      one(row, `[name="${card}-${copy}"]`).checked = copiesOf(hand, card, rules)[copy] === seat;
    }
    for (const trickless of all(row, "[name=no_tricks]")) trickless.checked = Boolean(hand.no_tricks?.includes(seat));
    const points = totalOf(termsOf(holdingOf(hand, [seat]), rules));
    const gain = points ? `${points > 0 ? "+" : ""}${signed(points)}` : "";
    write(one(row, ".gain"), shooter === null ? gain : rules.sideOf(seat) === shooter ? "moon" : "");
    for (const count of all(row, ".count")) {
      if (rules.hearts)
        Object.assign(count, { value: isBlank(hand, seat) ? "" : hand.hearts?.[seat], placeholder: full ? "0" : "♥" });
      else write(count, cardsOf(hand, seat).filter((card) => keys.includes(card)).length || (full ? 0 : "♥"));
    }
  }
}
