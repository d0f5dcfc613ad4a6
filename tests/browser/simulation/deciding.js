// How people answer a phone's questions: with any choice that its screen offers, except to discard a lost copy.
import { Refused } from "/static/any/hearts/sayings.js";
import { copyApart, keepApart, resendGame } from "/static/any/sync/another_game.js";
import { named } from "/static/any/sync/changes.js";
import { tried } from "/static/any/sync/checking.js";
import { shown } from "/static/any/sync/local_game.js";
import { resending } from "/static/any/sync/lost.js";
import { deciding, intentOf } from "/static/any/sync/reconcile.js";
import { puttingFirst } from "/static/any/sync/true_order.js";
import { cardsIn } from "./cards.js";

export function decide(thumb) {
  const { ledger, chance, tab } = thumb;
  tab.evening.record("conflicts asked");
  if (ledger.stranded) return resendWholeGame(thumb);
  if (ledger.lost?.length) return resendLoss(thumb);
  if (copyApart(ledger) && chance.percent(40)) return keepAsAnotherGame(thumb);
  return answer(thumb, chance.pick(ledger.asks));
}

async function resendWholeGame({ tab, game, witness }) {
  await resendGame(tab.shelf, tab.uid);
  witness.resends(game.hands, []);
  tab.evening.record("games resent", `${tab.name} resends all of ${tab.evening.describe(tab)}`);
}

async function resendLoss(thumb) {
  const { ledger, game, witness, chance, tab } = thumb;
  const [loss] = ledger.lost;
  const mineFirst = chance.percent(70);
  const words = `resend${mineFirst ? "" : " and compare"}`;
  if (!(await thumb.change(words, (now) => resending(now, loss.token, mineFirst))))
    throw new Error("resending was offered, then refused");
  const after = shown(tab.ledger).game;
  witness.resends(
    after.hands.filter(({ name }) => !named(game.hands, name)),
    mineFirst ? game.hands : [],
  );
  // The screen lists the deletions and corrections that go back too.
  const kept = after.hands.map(cardsIn);
  for (const hand of game.hands) if (!kept.includes(cardsIn(hand))) witness.removes(thumb.phone, hand);
  if (mineFirst && game.hands.length && after.moves.length > game.moves.length) witness.reseats(tab.uid);
  tab.evening.record("losses resent");
}

async function keepAsAnotherGame(thumb) {
  const { ledger, tab, witness } = thumb;
  const uid = await keepApart(tab.shelf, ledger);
  const later = ledger.asks.flatMap(({ hand }) => hand ?? []);
  witness.movesTo(uid, [...copyApart(ledger).hands, ...later]);
  for (const hand of later) witness.wasAskedAbout(hand);
  for (const each of [ledger.uid, uid]) witness.reseats(each);
  // The pad's hand goes along, whichever tab it is in.
  const draft = ledger.drafts[""];
  if (draft) witness.movesTo(uid, [draft.entry.intent.hand]);
  tab.evening.record("games kept apart", `${tab.name} says that ${ledger.uid} is another game`);
  thumb.goTo(uid);
}

function canGoFirst(ledger, ask) {
  try {
    return puttingFirst(ledger, ask.token) !== ledger;
  } catch (error) {
    if (error instanceof Refused) return false;
    throw error;
  }
}

async function putFirst(thumb, ask) {
  const { ledger, game, witness, tab } = thumb;
  await thumb.change("mine came first", (now) => puttingFirst(now, ask.token));
  for (const name of ask.reordering.names) {
    const hand = named(game.hands, name) ?? ledger.asks.find(({ token }) => token === name)?.hand;
    if (hand) witness.wasAskedAbout(hand);
    if (hand) witness.addsBeside(hand, game.hands);
  }
  tab.evening.record("hands put first");
}

async function answer(thumb, ask) {
  const { witness, phone, game, chance, ledger } = thumb;
  if (canGoFirst(ledger, ask) && chance.percent(30)) return putFirst(thumb, ask);
  const blank = { game, past: [], future: [] };
  const possible = ["add", "replace"].filter((choice) => {
    const intent = intentOf(ask, game, choice);
    return intent && tried(blank, { ...intent, token: ask.token })?.past.length;
  });
  const choice = chance.pick([...possible, "discard"]);
  const rival = named(game.hands, ask.rival);
  const about = ask.hand ? witness.reportOf(ask.hand).name : ask.intent?.kind;
  if (!(await thumb.change(`${choice} for ${about}`, (now) => deciding(now, ask.token, choice))))
    throw new Error(`“${choice}” was offered, then refused`);

  if (choice === "add" && ask.intent?.kind === "delete") witness.removes(phone, named(game.hands, ask.intent.name));
  if (!ask.hand) return ["move", undefined].includes(ask.intent?.kind) && witness.reseats(ledger.uid);
  for (const hand of [ask.hand, rival ?? ask.hand]) witness.wasAskedAbout(hand);
  if (choice === "replace") witness.removes(phone, rival);
  if (choice !== "discard") witness.addsBeside(ask.hand, game.hands);
  // Dropping a copy of a hand that is on the sheet is no wish to lose that hand.
  else if (!game.hands.some((hand) => cardsIn(hand) === cardsIn(ask.hand))) witness.removes(phone, ask.hand);
}
