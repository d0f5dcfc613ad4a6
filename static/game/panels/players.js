// The Players panel: who takes over, joins or leaves, a wrong name or order, the dealer sitting out, and paper totals.
/** @import { Sheet } from "../../hearts/sheet.js" */
/** @import { Intent } from "../../sync/changes.js" */
/** @import { GameScreen } from "../game_screen.js" */
/** @import { View } from "./panels.js" */
import { sum } from "../../hearts/counting.js";
import { tidy } from "../../hearts/names.js";
import { cycleAt } from "../../hearts/passing.js";
import { Refused } from "../../hearts/problems.js";
import { resolve } from "../../hearts/settings.js";
import { firstTable } from "../../hearts/table.js";
import { rulesLine } from "../../text/rules_line.js";
import { shortened } from "../../text/short_names.js";
import { signed } from "../../text/words.js";
import { all, linkToPanel, make, one, withAttributes } from "../../ui/templates.js";
import { scoreBoxes, scoresIn } from "../entry/points.js";
import { saveForm } from "./forms.js";
import { addTiles, addTurnTiles, turnIn } from "./menus.js";
import { drawSeatOrder } from "./seat_order.js";

/**
 * `intentIn` reads the form as the button that was tapped means it, and may throw `Refused`.
 * @typedef {{title: string, element: HTMLElement, intentIn?: (button: HTMLInputElement) => Intent}} Part
 */

export class PlayersPanel {
  /** @param {GameScreen} screen */
  constructor(screen) {
    this.screen = screen;
    /** What the form was built for. While this is unchanged the form is reused, with what was typed. */
    this.builtFor = "";
    /** @type {View | null} */
    this.drawn = null;
    /**
     * Corrects a spelling in the other games too. Only the pocket edition sets it.
     * @type {((was: string, name: string) => void) | null}
     */
    this.respell = null;
  }

  /**
   * For `players`, `players/join`, `players/order`, `players/paper` and `players/<what>/<name>`.
   * @param {string} route
   */
  view(route) {
    const { sheet, game } = this.screen;
    const [panel, what, name = ""] = route.split("/");
    const builtFor = JSON.stringify([
      route,
      sheet.table,
      !["paper", "order"].includes(what) && sheet.totals,
      sheet.status,
      Boolean(game.seats),
    ]);
    if (builtFor === this.builtFor) return this.drawn;
    const typed = this.drawn?.name === route && one(this.drawn.element, "[name=name]")?.value;
    this.builtFor = builtFor;
    this.drawn = null;
    if (panel !== "players") return null;
    const { players, filled } = sheet.table;
    // Someone who left one seat may since have taken over another.
    const seat = [...filled, ...players.keys()].find((each) => encodeURIComponent(players[each]) === name) ?? -1;
    const { title, element, intentIn } = this.part(what, seat);
    element.addEventListener("submit", async ({ submitter }) => {
      const button = /** @type {HTMLInputElement} */ (submitter);
      const saved = intentIn && (await saveForm(this.screen, element, () => intentIn(button)));
      if (saved && what === "spelling" && seat >= 0) this.respell?.(players[seat], nameIn(element));
    });
    for (const box of typed ? all(element, "[name=name]") : []) box.value = String(typed);
    queueMicrotask(() => one(element, "[name=name]")?.focus());
    this.drawn = { name: route, title, element };
    return this.drawn;
  }

  /** @param {string} what @param {number} seat @returns {Part} */
  part(what, seat) {
    const { sheet, game } = this.screen;
    if (what === "paper") return drawPaperTotals(sheet);
    if (what === "order") return drawSeatOrder(sheet);
    if (what === "join" && sheet.next) return drawJoining(sheet);
    if (seat < 0) return drawEveryone(sheet);
    if (what === "substitute") return drawSubstitute(sheet, seat);
    const everywhere = Boolean(game.seats || this.respell);
    return what === "other" || what === "spelling"
      ? drawRenaming(sheet, seat, what, everywhere)
      : drawPlayer(sheet, seat, Boolean(game.seats), everywhere);
  }
}

/** @param {Sheet} sheet @param {string} what @param {number} seat */
const routeTo = ({ table }, what, seat) => `players/${what}/${encodeURIComponent(table.players[seat])}`;

/** @param {HTMLElement} form */
const nameIn = (form) => tidy(one(form, "[name=name]").value);

/** @param {Sheet} sheet @returns {Part} */
function drawEveryone(sheet) {
  const { game, rules, table, next, rows } = sheet;
  const open = Boolean(next) && !rules.partners;
  const element = make("player-list", {
    open,
    rotates: open && !rows.length,
    rotation: rules.dealer_sits_out ? "Let the dealer play" : "The dealer sits out",
    rotated: open && rows.length > 0 && table.filled.length > 4 && !rules.dealer_sits_out,
  });
  for (const [seat, name] of table.players.entries()) {
    const link = make("player-link", { name, away: !table.filled.includes(seat) });
    one(element, ".menu").append(linkToPanel(link, routeTo(sheet, "who", seat)));
  }
  /** @returns {Intent} */
  function intentIn() {
    const dealer_sits_out = !rules.dealer_sits_out;
    const passing = cycleAt(rules.passing, rules.starters, table.filled.length - Number(dealer_sits_out));
    const chosen = resolve({ ...game.rules, dealer_sits_out, passing }, rules.seats, game.moves);
    return { kind: "rules", rules: chosen, about: rulesLine(chosen, rules.seats, game.moves) };
  }
  return { title: "Players", element, intentIn };
}

/**
 * @param {Sheet} sheet
 * @param {number} seat
 * @param {boolean} knownToHost
 * @param {boolean} everywhere
 * @returns {Part}
 */
function drawPlayer(sheet, seat, knownToHost, everywhere) {
  const { rules, table, next } = sheet;
  const name = table.players[seat];
  const seated = Boolean(next) && table.filled.includes(seat);
  const element = make("player-moves", {
    name,
    everywhere,
    seated,
    leaves: seated && !rules.partners,
    fewer: rules.dealer_sits_out && `, and ${table.size - 1} play each hand while the dealer sits out`,
  });
  for (const what of ["substitute", "other"]) linkToPanel(one(element, `#${what}`), routeTo(sheet, what, seat));
  // Only the host can correct a spelling in all of a group's games, and only once it has this game.
  if (!knownToHost) linkToPanel(one(element, "#spelling"), routeTo(sheet, "spelling", seat));
  else
    withAttributes(one(element, "#spelling"), {
      "data-host": `players?${new URLSearchParams({ was: name })}`,
    });
  return { title: name, element, intentIn: () => ({ kind: "move", move: { seat, leaves: true } }) };
}

/** @param {Sheet} sheet @param {number} seat @returns {Part} */
function drawSubstitute({ game, table, totals, rules, rows }, seat) {
  const was = table.players[seat];
  const element = make("substitute", { was, total: signed(totals[rules.sideOf(seat)]), earlier: rows.length > 0 });
  const since = Math.max(0, ...(game.moves ?? []).filter((move) => move.seat === seat).map(({ after }) => after));
  const hands = /** @type {import("../../sync/changes.js").SavedHand[]} */ (game.hands);
  const options = hands.map(({ name }, index) =>
    withAttributes(make("option", { text: `Hand ${index + 1}, already saved` }), { value: name }),
  );
  const next = withAttributes(make("option", { text: `Hand ${hands.length + 1}, the next` }), { value: "" });
  one(element, "select").append(next, ...options.slice(since).reverse());
  /** @returns {Intent} */
  const intentIn = () => ({
    kind: "move",
    move: { seat, substitute: nameIn(element) },
    before: one(element, "select").value || null,
  });
  return { title: "Someone takes over", element, intentIn };
}

/**
 * @param {Sheet} sheet
 * @param {number} seat
 * @param {string} what
 * @param {boolean} everywhere
 * @returns {Part}
 */
function drawRenaming({ game, table, moves }, seat, what, everywhere) {
  const was = table.players[seat];
  const element = make("renaming", {
    was,
    other: what === "other",
    spelling: what !== "other",
    everywhere,
    here: !everywhere,
  });
  if (what !== "other") one(element, "[name=name]").value = was;
  const last = moves.filter((move) => move.seat === seat && move.substitute === was).at(-1);
  const move = last && was !== game.players[seat] ? moves.indexOf(last) : undefined;
  const title = what === "other" ? "Someone else all along" : "A misspelt name";
  return { title, element, intentIn: () => ({ kind: "player", seat, move, name: nameIn(element) }) };
}

/** @param {Sheet} sheet @returns {Part} */
function drawJoining({ table, totals, rules }) {
  const { filled } = table;
  const names = shortened(table.players, 8);
  // A tiebreak may have totals past the target, which nobody can join on.
  const scores = filled.map((seat) => Math.min(totals[seat], rules.target - 1));
  const starts = { highest: Math.max(...scores), average: Math.round(sum(scores) / scores.length) };
  const element = make("joining", { highest: signed(starts.highest), average: signed(starts.average) });
  /** @type {[number, string][]} */
  const gaps = filled.map((seat, place) => [
    seat + 1,
    `${names[seat]} and ${names[filled[(place + 1) % filled.length]]}`,
  ]);
  addTiles(element, "between", gaps, gaps[gaps.length - 1][0]);
  /** @param {HTMLInputElement} button @returns {Intent} */
  function intentIn({ value }) {
    const joiner = nameIn(element);
    const typed = one(element, "[name=total]").value.trim().replace("−", "-");
    if (!joiner) throw new Refused("type the name of whoever joins");
    // Enter submits with the hidden first button, so it uses a typed total and never assumes the highest.
    if (value !== "highest" && value !== "average" && !/^-?\d{1,9}$/.test(typed))
      throw new Refused(typed ? `“${typed}” isn’t a whole number` : `choose the total that ${joiner} starts on`);
    const joins = value === "highest" || value === "average" ? starts[value] : Number(typed);
    return { kind: "move", move: { seat: Number(one(element, "[name=between]:checked").value), joins }, joiner };
  }
  return { title: "Someone joins", element, intentIn };
}

/** @param {Sheet} sheet @returns {Part} */
function drawPaperTotals(sheet) {
  const { game, next, rows } = sheet;
  const [first, fresh] = [firstTable(game), Boolean(next) && !rows.length];
  const element = addTurnTiles(make("paper-totals", { fresh, given: Boolean(game.opening) }), sheet);
  one(element, ".seats").append(...scoreBoxes(first, first.sides, game.opening));
  /** @param {HTMLInputElement} button @returns {Intent} */
  function intentIn({ value }) {
    if (value === "none") return { kind: "opening", opening: null };
    const mistyped = all(element, ".written").find((box) => !/^\s*[-−]?\d{0,4}\s*$/.test(box.value));
    if (mistyped) throw new Refused(`“${mistyped.value}” isn’t a whole number of up to four digits`);
    const opening = scoresIn(element, first).map((score) => score ?? 0);
    if (!opening.some(Boolean)) throw new Refused("nobody has any points yet; type each total from the paper");
    return { kind: "opening", opening, turn: fresh ? turnIn(element) : undefined };
  }
  return { title: "We began on paper", element, intentIn };
}
