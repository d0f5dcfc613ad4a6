// Everything that waits for the table's decision, on one screen.
/** @import { Row, Sheet } from "../../hearts/sheet.js" */
/** @import { GameState } from "../../sync/changes.js" */
/** @import { Conflict } from "../../sync/conflicts/rebase.js" */
/** @import { LocalGame } from "../../sync/local_game.js" */
import { Refused } from "../../hearts/problems.js";
import { replay } from "../../hearts/sheet.js";
import { movesMade } from "../../hearts/table.js";
import { tryChecked } from "../../sync/change_checks.js";
import { copyApart } from "../../sync/conflicts/another_game.js";
import { putFirst } from "../../sync/conflicts/reorder.js";
import { intentForChoice } from "../../sync/conflicts/resolve.js";
import { timelineOf } from "../../sync/local_game.js";
import { sideNames } from "../../text/short_names.js";
import { moveLine, sentence, signed } from "../../text/words.js";
import { all, fill, make, one, showTotal, withAttributes } from "../../ui/templates.js";
import { drawLoss } from "./lost_changes.js";

/**
 * @param {LocalGame} localGame
 * @param {Sheet} sheet
 * @param {GameState} game
 * @param {boolean} padIsFree
 */
export function drawConflict(localGame, sheet, game, padIsFree) {
  const { word: snapshot, asks: conflicts, stranded: rejected, lost: [loss] = [] } = localGame;
  const copy = copyApart(localGame);
  // What the host has lost is settled first, because the other questions may depend on it.
  const loneQuestion = rejected
    ? make("rejected-game", { why: sentence(rejected), lost: Boolean(snapshot), refused: !snapshot })
    : loss && drawLoss(localGame, loss);
  const many = !loneQuestion && !copy && conflicts.length > 1 && `${conflicts.length} things need your decision.`;
  const panel = make("conflict", { many });
  const questions = loneQuestion
    ? [loneQuestion]
    : conflicts.map((conflict) =>
        fill(drawQuestion(conflict, sheet, game), { first: firstLabel(localGame, conflict) }),
      );
  for (const question of padIsFree ? [] : questions) fill(question, { edit: false });
  for (const button of all(questions[0], "[data-choice]")) button.id ||= button.dataset.choice ?? "";
  const another = !loneQuestion && copy ? [drawAnother(copy, sheet)] : [];
  one(panel, ".questions").append(...(sheet.next ? [...questions, ...another] : [...another, ...questions]));
  one(panel, ".standing").append(
    ...sheet.table.sides.map((side) =>
      showTotal(make("standing", { name: sideNames(sheet.table, 8)[side] }), side, sheet.totals[side]),
    ),
  );
  return panel;
}

/** The choice to keep this phone's copy as a game of its own. @param {GameState} copy @param {Sheet} sheet */
function drawAnother(copy, sheet) {
  const own = replay(copy);
  const question = make("another-game", { over: !sheet.next, playing: Boolean(sheet.next) });
  one(question, "#another").classList.toggle("main", !sheet.next);
  one(question, ".standing").append(
    ...own.table.sides.map((side) =>
      make("own-total", { name: sideNames(own.table, 8)[side], total: signed(own.totals[side]) }),
    ),
  );
  return question;
}

/**
 * The label for putting this phone's hands before the other's. Only the first has one, and only if they fit there.
 * @param {LocalGame} localGame
 * @param {Conflict} conflict
 */
function firstLabel(localGame, conflict) {
  const { reordering } = conflict;
  if (!reordering || localGame.asks.find((other) => other.reordering?.before === reordering.before) !== conflict)
    return false;
  try {
    const [place, last] = [localGame, putFirst(localGame, conflict.token)].map((each) =>
      timelineOf(each).game.hands.findIndex(({ name }) => name === reordering.before),
    );
    const first = place + 1;
    if (first === last) return `Mine came first: add it as hand ${first}`;
    return last === first + 1
      ? `Mine came first: add them as hands ${first} and ${last}`
      : `Mine came first: add them as hands ${first} to ${last}`;
  } catch (error) {
    if (error instanceof Refused) return false;
    throw error;
  }
}

/** @param {Conflict} conflict @param {Sheet} sheet @param {GameState} game */
function drawQuestion(conflict, sheet, game) {
  const [add, replace, later] = ["add", "replace", "after"].map((choice) => intentForChoice(conflict, game, choice));
  /** @param {typeof add} intent */
  const outcomeOf = (intent) =>
    intent && tryChecked({ game, past: [], future: [] }, { ...intent, token: conflict.token });
  const after = outcomeOf(add);
  const why = conflict.why && sentence(conflict.why);
  if (add?.kind === "delete" && conflict.rival) {
    const [saved, mine] = [conflict.rival, add.name].map(
      (handId) => sheet.rows[game.hands.findIndex(({ name }) => name === handId)],
    );
    if (saved && mine) return drawTwoCounts(conflict, saved, mine);
  }
  if (!add || !("hand" in add)) {
    const heading = after?.past[0] ? `Not done yet: ${after.past[0].title}` : "One of your changes wasn’t made";
    return withAttributes(
      make("question", {
        heading,
        why,
        compared: false,
        add: Boolean(after?.past.length) && "Do it anyway",
        after: false,
        replace: false,
        edit: false,
      }),
      { "data-conflict": conflict.token },
    );
  }

  const index = game.hands.findIndex(({ name }) => name === conflict.rival);
  const saved = sheet.rows[index];
  const mine = after && replay(after.game).rows[after.game.hands.findIndex(({ name }) => name === conflict.token)];
  const same = saved && !replace;
  let heading = mine?.counted === false ? "The game is over without your hand" : "One of your hands isn’t on the sheet";
  const which = same ? "This very hand" : `Hand ${saved?.number}`;
  if (saved) heading = `${which} was already saved on ${game.hands[index].by ?? "this phone"}`;
  const moved =
    add.kind === "insert" && add.ahead && mine && movesMade(game).find(({ move }) => move.after === mine.number - 1);
  const move = moved && moveLine(moved.move, moved.table);
  if (move && !saved) heading = later ? "Which came first?" : "Your hand came before another phone’s change";
  const question = make("question", {
    heading,
    why: move ? `On another phone: ${move}.` : (why ?? (!saved && "Another phone went on without it.")),
    compared: Boolean(mine),
    saved: Boolean(saved),
    add:
      mine &&
      (!mine.counted
        ? "Keep mine as an extra hand"
        : `${same ? "It happened twice: add it" : "Add mine"} as hand ${mine.number}${move ? ", before that" : ""}`),
    after: Boolean(later) && (move ? "It came after: add it for those now playing" : "Add it, with the dealer in turn"),
    replace: outcomeOf(replace) && `Replace hand ${saved.number} with mine`,
    edit: !after && !add.hand.points,
    discard: same
      ? "It’s the same one: count it once"
      : saved
        ? "Keep the saved one, and discard mine"
        : "Discard mine",
  });
  if (mine) one(question, "tbody").append(...drawCompared(saved, mine));
  return withAttributes(question, { "data-conflict": conflict.token });
}

/** Two hands on the sheet that may be one. @param {Conflict} conflict @param {Row} saved @param {Row} mine */
function drawTwoCounts(conflict, saved, mine) {
  const question = make("question", {
    heading: "Was one hand saved twice?",
    why: `Hand ${saved.number} from another phone and your hand ${mine.number} may be two counts of the same hand.`,
    compared: true,
    saved: true,
    add: `It’s the same one: delete hand ${mine.number}`,
    discard: "They are two hands: keep both",
    after: false,
    replace: false,
    edit: false,
  });
  one(question, "tbody").append(...drawCompared(saved, mine));
  return withAttributes(question, { "data-conflict": conflict.token });
}

/** @param {Row | undefined} saved @param {Row} mine */
function drawCompared(saved, mine) {
  return mine.table.sides.map((side) => {
    const row = make("compared", {
      name: sideNames(mine.table)[side],
      saved: saved && signed(saved.points[side]),
      mine: signed(mine.points[side]),
    });
    const differs = saved !== undefined && saved.points[side] !== mine.points[side];
    one(row, "[data-slot=mine]").classList.toggle("differs", differs);
    return row;
  });
}
