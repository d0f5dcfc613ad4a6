// Games on this phone that are in no list: those that were just discarded, and those whose group is in doubt.
/** @import { Discarded } from "../sync/discarded.js" */
/** @import { Ledger } from "../sync/local_game.js" */
/** @import { Hosted } from "./hosted.js" */
import { replay } from "../hearts/sheet.js";
import { shown } from "../sync/local_game.js";
import { ownCopy } from "../sync/own_copy.js";
import { restarted } from "../sync/reconcile.js";
import { listed } from "../text/words.js";
import { make, one } from "../ui/templates.js";
import { drawGameCard } from "./game_card.js";

/** A card that leads nowhere. @param {Ledger} ledger */
export function drawStillCard(ledger) {
  const card = drawGameCard(ownCopy(ledger), "");
  card.removeAttribute("href");
  card.classList.remove("playing");
  return card;
}

/** A notice with an Undo for each. @param {Discarded} discarded @param {() => void} [onUndo] */
export async function drawDiscarded(discarded, onUndo) {
  return (await discarded.recent()).map((ledger) => {
    const players = listed(replay(shown(ledger).game).table.players);
    const notice = make("discarded", { text: `The game of ${players} was discarded.` });
    one(notice, "button").addEventListener("click", async () => {
      await discarded.undo(ledger.uid);
      notice.remove();
      onUndo?.();
    });
    return notice;
  });
}

/** A game that the host lacks is sent whole, without a second question. @param {Hosted} hosted @param {string} uid */
async function adopt({ released, exchange, shelf }, uid) {
  await released.take(uid);
  if ((await shelf.get(uid))?.word) await exchange.poll(uid, true);
  await shelf.update(uid, (ledger) => (ledger?.stranded ? restarted(ledger) : ledger));
}

/** A question about each game that an earlier version kept, and that may be another group's. @param {Hosted} hosted */
export function drawDoubts(hosted) {
  const { released } = hosted;
  return released.doubtful.map((ledger) => {
    const question = make("doubt");
    one(question, "[data-card]").replaceWith(drawStillCard(ledger));
    question.addEventListener("click", async ({ target }) => {
      const { answer } = /** @type {HTMLElement} */ (target).dataset;
      if (!answer) return;
      await (answer === "yes" ? adopt(hosted, ledger.uid) : released.leave(ledger.uid));
      question.replaceWith(...(answer === "yes" ? [] : [make("left-out")]));
    });
    return question;
  });
}
