// How people answer a phone's questions: with any choice that its screen offers, except to discard a lost copy.

import { Refused } from "/static/any/hearts/problems.js";
import { tryChecked } from "/static/any/sync/change_checks.js";
import { findHand } from "/static/any/sync/changes.js";
import { copyApart, keepApart, resendGame } from "/static/any/sync/conflicts/another_game.js";
import { resendLoss } from "/static/any/sync/conflicts/lost_changes.js";
import { putFirst } from "/static/any/sync/conflicts/reorder.js";
import { intentForChoice, resolveConflict } from "/static/any/sync/conflicts/resolve.js";
import { timelineOf } from "/static/any/sync/local_game.js";
import { cardsIn } from "./cards.js";

export function decide(thumb) {
  const { localGame, chance, tab } = thumb;
  tab.evening.record("conflicts asked");
  if (localGame.stranded) return resendWholeGame(thumb);
  if (localGame.lost?.length) return chooseResend(thumb);
  if (copyApart(localGame) && chance.percent(40)) return keepAsAnotherGame(thumb);
  return answer(thumb, chance.pick(localGame.asks));
}

async function resendWholeGame({ tab, referee }) {
  await resendGame(tab.gameStore, tab.uid);
  referee.resends(timelineOf(tab.localGame).game.hands, []);
  tab.evening.record("games resent", `${tab.name} resends all of ${tab.evening.describe(tab)}`);
}

async function chooseResend(thumb) {
  const { localGame, game, referee, chance, tab } = thumb;
  const [loss] = localGame.lost;
  const mineFirst = chance.percent(70);
  const words = `resend${mineFirst ? "" : " and compare"}`;
  if (!(await thumb.change(words, (now) => resendLoss(now, loss.token, mineFirst))))
    throw new Error("resending was offered, then refused");
  const after = timelineOf(tab.localGame).game;
  referee.resends(
    after.hands.filter(({ name }) => !findHand(game.hands, name)),
    mineFirst ? game.hands : [],
  );
  // The screen also lists the deletions and corrections that will be resent, so they count as chosen.
  const kept = after.hands.map(cardsIn);
  for (const hand of game.hands) if (!kept.includes(cardsIn(hand))) referee.removes(thumb.phone, hand);
  // So does a leaving, even if another phone has taken it back with a return that missed no hand.
  const [leftBefore, leftNow] = [game, after].map(({ moves }) => moves.filter(({ leaves }) => leaves));
  for (const move of leftNow.slice(leftBefore.length)) referee.makesMove(tab.uid, move);
  if (mineFirst && game.hands.length && after.moves.length > game.moves.length) referee.reseats(tab.uid);
  tab.evening.record("losses resent");
}

async function keepAsAnotherGame(thumb) {
  const { localGame, tab, referee } = thumb;
  const uid = await keepApart(tab.gameStore, localGame);
  const later = localGame.asks.flatMap(({ hand }) => hand ?? []);
  referee.movesTo(uid, [...copyApart(localGame).hands, ...later]);
  for (const hand of later) referee.wasAskedAbout(hand);
  for (const each of [localGame.uid, uid]) referee.reseats(each);
  // A half-entered hand moves to the new game too, whichever tab it is in.
  const draft = localGame.drafts[""];
  if (draft) referee.movesTo(uid, [draft.entry.intent.hand]);
  tab.evening.record("games kept apart", `${tab.name} says that ${localGame.uid} is another game`);
  thumb.goTo(uid);
}

function canGoFirst(localGame, conflict) {
  try {
    return putFirst(localGame, conflict.token) !== localGame;
  } catch (error) {
    if (error instanceof Refused) return false;
    throw error;
  }
}

async function chooseMineFirst(thumb, conflict) {
  const { localGame, game, referee, tab } = thumb;
  await thumb.change("mine came first", (now) => putFirst(now, conflict.token));
  for (const name of conflict.reordering.names) {
    const hand = findHand(game.hands, name) ?? localGame.asks.find(({ token }) => token === name)?.hand;
    if (hand) referee.wasAskedAbout(hand);
    if (hand) referee.addsBeside(hand, game.hands);
  }
  tab.evening.record("hands put first");
}

async function answer(thumb, conflict) {
  const { referee, phone, game, chance, localGame } = thumb;
  if (canGoFirst(localGame, conflict) && chance.percent(30)) return chooseMineFirst(thumb, conflict);
  const blank = { game, past: [], future: [] };
  const possible = ["add", "replace"].filter((choice) => {
    const intent = intentForChoice(conflict, game, choice);
    return intent && tryChecked(blank, { ...intent, token: conflict.token })?.past.length;
  });
  const choice = chance.pick([...possible, "discard"]);
  const counterpart = findHand(game.hands, conflict.rival);
  const about = conflict.hand ? referee.reportOf(conflict.hand).name : conflict.intent?.kind;
  if (!(await thumb.change(`${choice} for ${about}`, (now) => resolveConflict(now, conflict.token, choice))))
    throw new Error(`“${choice}” was offered, then refused`);

  if (choice === "add" && conflict.intent?.kind === "delete")
    referee.removes(phone, findHand(game.hands, conflict.intent.name));
  if (!conflict.hand && counterpart) referee.wasAskedAbout(counterpart);
  if (!conflict.hand) return ["move", undefined].includes(conflict.intent?.kind) && referee.reseats(localGame.uid);
  for (const hand of [conflict.hand, counterpart ?? conflict.hand]) referee.wasAskedAbout(hand);
  if (choice === "replace") referee.removes(phone, counterpart);
  if (choice !== "discard") referee.addsBeside(conflict.hand, game.hands);
  // Discarding a duplicate of a hand that is on the sheet doesn't mean that the hand should go.
  else if (!game.hands.some((hand) => cardsIn(hand) === cardsIn(conflict.hand))) referee.removes(phone, conflict.hand);
}
