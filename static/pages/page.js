// Every page but a game's and the display's. In a group it also sends what is waiting, and carries on without the host.
/** @import { Ledger } from "../sync/ledger.js" */
import { Refused } from "../hearts/sayings.js";
import { replay } from "../hearts/sheet.js";
import { plural, sentence } from "../hearts/words.js";
import { isModern, today } from "../screens/browser.js";
import { offerComforts } from "../screens/comforts.js";
import { drawGameCard } from "../screens/game_card.js";
import { Hosted } from "../screens/hosted.js";
import { all, fill, make, marked, one } from "../screens/kit.js";
import { NewGame } from "../screens/new_game.js";
import { keepForOutages, reach, settleIn, survivesOutages } from "../screens/outages.js";
import { RulesForm } from "../screens/rules_form.js";
import { newToken } from "../sync/changes.js";
import { shown, started, unsent } from "../sync/ledger.js";
import { reconciled } from "../sync/reconcile.js";

const NEEDS_HOST = "That needs the host, which is out of reach.";

/**
 * In place, beside what was tapped.
 * @param {Element} control
 * @param {string} text
 */
function tell(control, text) {
  document.getElementById("refusal")?.remove();
  const refusal = make("refusal", { text });
  (control.closest("main > *, header") ?? control).after(refusal);
  if (control.id === "new-game") one(control, "#start").before(refusal);
  refusal.scrollIntoView({ block: "nearest" });
}

/**
 * Nothing leaves the page until the host has answered, unless a kept page would open instead.
 * @param {Hosted | null} hosted
 * @param {NewGame | null} newGame
 */
function guard(hosted, newGame) {
  /** @type {Element | null} */
  let cleared = null;
  addEventListener("click", async (event) => {
    const link = /** @type {HTMLAnchorElement | null} */ (
      /** @type {Element} */ (event.target).closest("a[href]:not([download], [href^='#'])")
    );
    if (!link || event.ctrlKey || event.metaKey || link.origin !== location.origin || survivesOutages()) return;
    event.preventDefault();
    if (await reach(hosted)) location.assign(link.href);
    else tell(link, NEEDS_HOST);
  });
  addEventListener("submit", async (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    for (const field of all(form, "[name=today]")) field.value = today();
    if (event.defaultPrevented || cleared === form) return;
    event.preventDefault();
    if (await reach(hosted)) {
      cleared = form;
      (event.submitter ?? one(form, "button")).click();
      cleared = null;
    } else if (form === newGame?.form && hosted && survivesOutages()) startHere(newGame, hosted);
    else tell(form, NEEDS_HOST);
  });
}

/** @param {NewGame} newGame @param {Hosted} hosted */
async function startHere(newGame, hosted) {
  const { form } = newGame;
  try {
    if (newGame.setName)
      throw new Refused("keeping rules under a name needs the host; clear the name to start without");
    // From the form's token, so that a double tap starts one game.
    const uid = one(form, "[name=token]").value;
    const ledger = started(uid, newGame.start());
    await hosted.shelf.update(uid, (there) => there ?? ledger);
    if (hosted.shelf.unstored.has(uid))
      throw new Refused("this phone’s storage is full or turned off, so a game needs the host");
    location.assign(hosted.address(ledger));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    tell(form, sentence(error.message));
  }
}

/** @param {Ledger} ledger */
function waitingLine(ledger) {
  if (ledger.asks.length || ledger.stranded) return "Needs your decision";
  return unsent(ledger) ? `${plural(unsent(ledger), "change")} waiting, safe on this phone` : "";
}

/**
 * The group's games in progress as this phone has them, and on any page, what it still has to send or decide.
 * @param {Hosted} hosted
 * @param {Set<string>} touched games that had changes waiting
 */
function drawWaiting(hosted, touched) {
  const list = document.getElementById("playing");
  const outdated = hosted.courier.state !== "answered";
  for (const ledger of hosted.ledgers.values()) {
    if (waitingLine(ledger)) touched.add(ledger.uid);
    const old = all(document, "a[data-uid]").find(({ dataset }) => dataset.uid === ledger.uid);
    // A page that was kept for an outage may be older than the game.
    const { game } = shown(ledger);
    const newer = old
      ? Number(ledger.word?.version) > Number(old.dataset.version)
      : outdated && !game.deleted && replay(game).next;
    if (!list || !(touched.has(ledger.uid) || newer)) continue;
    const card = marked(drawGameCard(game, hosted.address(ledger), waitingLine(ledger)), {
      "data-uid": ledger.uid,
    });
    if (old) old.replaceWith(card);
    else list.append(card);
    list.hidden = false;
  }
  if (list || !touched.size) return;
  const [undecided] = hosted.undecided;
  const notice = document.getElementById("waiting") ?? make("waiting");
  const sent = hosted.unsent
    ? `${plural(hosted.unsent, "change")} waiting, safe on this phone.`
    : "This phone’s waiting changes have reached the host.";
  fill(notice, { text: !undecided && sent, undecided: Boolean(undecided) });
  if (undecided) marked(one(notice, "a"), { href: hosted.address(undecided) });
  one(document, "main").prepend(notice);
}

/** Choosing a player for a seat moves whoever had it to theirs. @param {HTMLInputElement[]} seats */
function swapSeats(seats) {
  let order = seats.map(({ value }) => value);
  for (const [place, seat] of seats.entries()) {
    seat.addEventListener("change", () => {
      const other = seats.find((each) => each !== seat && each.value === seat.value);
      if (other) other.value = order[place];
      order = seats.map(({ value }) => value);
    });
  }
}

/** What is applied must be what was previewed. @param {HTMLElement} form */
function changeRules(form) {
  new RulesForm(one(form, ".rules"), Number(form.dataset.seats), JSON.parse(form.dataset.moves ?? ""));
  form.addEventListener("input", () => {
    form.querySelector("#preview")?.classList.add("outdated");
    form.querySelector("[name=confirm]")?.replaceChildren("See what that would change");
  });
}

async function enliven() {
  const hosted = document.documentElement.dataset.group
    ? new Hosted(
        () => undefined,
        async () => reconciled,
      )
    : null;
  const [newGame = null] = all(document, "#new-game").map((form) => new NewGame(form));
  guard(hosted, newGame);
  for (const form of all(document, "form[data-seats]")) changeRules(form);
  for (const rules of all(document, "#import .rules")) new RulesForm(rules);
  offerComforts();
  swapSeats(all(document, "[data-swap] select"));
  for (const time of document.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  }
  for (const form of all(document, "#new-game")) {
    // A kept page is shown many times, and each showing is a new form.
    addEventListener("pageshow", () => Object.assign(one(form, "[name=token]"), { value: newToken() }));
  }
  if (!hosted) return keepForOutages(["/"]);
  await hosted.load(all(document, "[data-word]").map(({ dataset }) => JSON.parse(dataset.word ?? "")));
  const touched = new Set();
  hosted.onChange = () => drawWaiting(hosted, touched);
  hosted.onChange();
  hosted.courier.nudge();
  if (survivesOutages() && !(await reach(null))) {
    hosted.courier.state = "away";
    hosted.onChange();
  }
  await settleIn(hosted);
}

// A hand's own page has only a plain form. The pad corrects it in place, on the game screen.
const { inPlace } = document.documentElement.dataset;
if (isModern() && inPlace) location.replace(inPlace);
else if (isModern()) enliven();
