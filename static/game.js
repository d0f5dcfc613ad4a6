// The game screen: keeps the entry, sends hands in order, and lays updates over the page.
import { describe, turnPass } from "./behind.js";
import * as entry from "./entry.js";
import { $, follow, poll } from "./live.js";
import { keep, load, newToken, send, store, waiting } from "./outbox.js";

let latest = $("game").cloneNode(true); // the newest page from the host
let base; // the version and hand number on which the entry was begun; no update moves them
let refusal; // a waiting hand that wasn't saved, and the host's page about it
let deciding; // that page is on the screen
let late; // a hand has waited long enough to say so
let theirs; // the cards of the hand that has just arrived from another phone
let trouble = "", cause = ""; // why the poll, and why the last save, failed
let sending, savedAt;
const modern = document.documentElement.matches(".modern");
const installed = modern && isSecureContext && import("./installed.js");
// The form on the screen is the host's answer to a hand, not a new entry.
const isAnswer = () => $("hand") && "kept" in $("hand").dataset;

if (installed) {
  const html = `<!doctype html>${document.documentElement.outerHTML}`, fresh = !isAnswer();
  installed.then(({ cache, stayAwake }) => (fresh && cache(latest.dataset.url, html), stayAwake(() => $("pass"))));
}

function upcoming() {
  const last = waiting().at(-1);
  return last ? { version: last.version, number: last.number + 1 } : { version: +latest.dataset.version, number: +latest.dataset.number };
}

// Start on a whole page, with the draft if there is one.
function mount(page) {
  if (page) $("game").replaceWith(page.cloneNode(true)), $("game").classList.add("fresh");
  if ($("outcome")) import("./page.js");
  entry.attach($("hand"), edited);
  const draft = load("draft");
  base = null;
  if (isAnswer()) base = { version: +$("hand").version.value, number: +$("game").dataset.number, token: newToken() };
  else if (draft && draft.base.token == latest.dataset.token) keep("draft", null); // It was saved as written.
  else if (draft && $("hand")) (base = draft.base), entry.restore(draft);
  render();
}

function edited() {
  base = entry.begun() || isAnswer() ? base ?? { ...upcoming(), token: newToken() } : null;
  if (!isAnswer()) keep("draft", base && { base, ...entry.draft() });
  base ? render() : lay();
}

// Bring the screen up to `latest`: whole if its shape changed and no entry is begun, otherwise part by part.
function lay() {
  const game = $("game");
  if (deciding || (isAnswer() && base)) return render();
  if (!base && (isAnswer() || game.dataset.shape != latest.dataset.shape)) return mount(latest);
  for (const part of latest.querySelectorAll("[data-part]")) {
    const old = $(part.id), focused = document.activeElement.id;
    if (old && !old.isEqualNode(part)) old.replaceWith(part.cloneNode(true));
    if (focused) $(focused)?.focus({ preventScroll: true });
  }
  render();
}

function update({ page, html }) {
  const before = latest.dataset, now = (latest = page.getElementById("game")).dataset;
  if (now.rematch && !before.rematch && !base && !waiting().length) return location.assign(now.rematch);
  if (now.version != before.version) theirs = now.number > +before.number && now.theirs;
  $("say").textContent = now.say;
  if (installed) installed.then(({ cache }) => cache(now.url, html));
  lay();
}

function render() {
  const hands = waiting(), behind = hands.length && late && !deciding, form = $("hand");
  let note = trouble;
  if (base && !isAnswer() && !hands.length && base.number != latest.dataset.number) {
    note ||= theirs == entry.whoTookWhat() ? "Another phone has saved this same hand. It counts once." : `The sheet changed while you were entering hand ${base.number}. Save to compare, or Clear.`;
  }
  if (behind) note = [...describe(hands, latest.dataset), cause || trouble].join("\n").trim();
  if (refusal && !deciding) note = `Hand ${refusal.hand.number} wasn’t saved, and needs your decision.`;
  if ($("note").firstChild.textContent != note) $("note").firstChild.textContent = note;
  $("note").hidden = !note;
  $("decide").hidden = !refusal || deciding;
  $("fix").hidden = !behind || !!base || !!refusal || !form;
  $("game").classList.toggle("away", !!(trouble || behind || deciding));
  $("game").classList.toggle("offline", !!trouble && !deciding);
  $("game").classList.toggle("behind", !!behind);
  if (!form) return;
  form.dataset.number = (base ?? upcoming()).number;
  entry.show();
  if (behind) turnPass(upcoming().number, latest.dataset);
}

// It keeps its token, in case the host did get it.
function takeBack() {
  const hands = waiting(), { version, number, token, draft } = hands.pop();
  keep("draft", { base: { version, number, token }, ...draft });
  store(hands);
  mount(latest);
}

// Whatever was entered after `hand` now follows `version`.
function settle(hand, version) {
  const draft = load("draft"), rest = waiting().filter(({ token }) => token != hand.token);
  for (const later of [...rest, base, draft?.base]) if (later?.version == hand.version) later.version = version;
  keep("draft", draft);
  store(rest);
}

async function flush() {
  const [hand] = waiting();
  if (!hand) late = cause = "";
  if (!hand || sending || refusal) return;
  sending = true;
  const slow = setTimeout(() => ((late = true), render()), 600), reply = await send(hand);
  clearTimeout(slow);
  sending = false;
  if (reply.headers?.has("Landed")) {
    settle(hand, hand.follow ?? +reply.headers.get("Landed"));
    cause = trouble = "";
    update(reply);
    poll();
    return flush();
  }
  late = true;
  if ([409, 422].includes(reply.status) && reply.page.getElementById("game")) {
    refusal = { hand, page: reply.page.getElementById("game") };
    if (!base) return decide();
  } else {
    cause = reply.page?.querySelector(".problems, .lead")?.textContent.trim();
    setTimeout(flush, 1500);
  }
  render();
}

function decide() {
  deciding = true;
  mount(refusal.page);
  ($("conflict") ?? $("problems")).focus();
}

function save(path, follow) {
  const hand = { ...base, ...entry.tally(), draft: entry.draft(), path, follow, fields: [...new FormData($("hand"))] };
  if (deciding) settle(refusal.hand, hand.version);
  store(deciding ? [hand, ...waiting()] : [...waiting(), hand]);
  if (!deciding) keep("draft", null);
  savedAt = Date.now();
  theirs = null;
  close();
}

function close() {
  if (!isAnswer()) entry.clear();
  if (deciding) refusal = null;
  base = deciding = null;
  lay();
  flush();
}

addEventListener("submit", (event) => {
  const { target, submitter } = event;
  if (target.id != "hand" || !modern) return;
  if (submitter?.id == "written") {
    if (base) (target.token.value = base.token), (target.version.value = base.version);
    return;
  }
  // A page that came from a plain POST stays plain.
  if (isAnswer() && !deciding) return keep("draft", null);
  event.preventDefault();
  if ((!entry.begun() && Date.now() - savedAt < 1500) || !entry.whole()) return;
  if (theirs == entry.whoTookWhat() && !deciding && !waiting().length && base.version == latest.dataset.version) return $("repeat").showModal();
  const action = submitter?.getAttribute("formaction") ?? $("add")?.getAttribute("formaction") ?? target.getAttribute("action");
  save(action.slice(latest.dataset.url.length), submitter?.id == "replace" ? $("conflict").dataset.follow : null);
});

addEventListener("click", (event) => {
  const { id } = event.target;
  if (event.target.closest(".sheet tbody td") && !trouble) event.target.closest("tr").querySelector("a")?.click();
  if (id == "decide") decide();
  if (id == "fix") takeBack();
  if (id == "again") save("/hands");
  if (id == "same") keep("draft", null), close();
  if (id == "discard" && deciding) {
    event.preventDefault();
    settle(refusal.hand, $("conflict")?.dataset.follow ?? base.version);
    close();
  }
});

// Another tab may send, or decide on, the same waiting hands.
addEventListener("storage", () => {
  if (!refusal || waiting().some(({ token }) => token == refusal.hand.token)) return lay();
  if (deciding) return close();
  refusal = null;
  lay();
});

if (modern) {
  mount();
  late = waiting().length;
  follow(() => latest.dataset.stamp, update, (message) => {
    if (trouble != message) (trouble = message), render();
    flush();
  });
  render();
  flush();
}
