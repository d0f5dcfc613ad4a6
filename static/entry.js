// The pad and its running check. It only counts cards against numbers that the page gives it.
let form, rows = [], hearts, changed, seat, picked, shooting, tried, typing, shot;

const all = (selector, within = form) => [...within.querySelectorAll(selector)];
const box = (row) => row.querySelector(".count");
const held = (row) => all("[type=radio]:checked", row);
const count = (row) => (hearts ? +box(row).value || 0 : held(row).filter(isHeart).length);
const isHeart = (card) => card.name[1] == "H";
const isPenalty = (card) => card.dataset.points > 0;
const untaken = () => all("[type=radio]", rows[0]).filter((card) => !form.elements[card.name].value);
const counted = () => rows.reduce((sum, row) => sum + count(row), 0);
const nameOf = (row) => row.querySelector("bdi").textContent;
const faceOf = (card) => card.nextSibling.textContent;
const points = (row) => all(":checked", row).reduce((sum, card) => sum + +card.dataset.points, hearts && count(row));
const queen = () => rows.findIndex((row) => held(row).some((card) => card.name == "QS-0"));

export const begun = () => rows.some((row) => box(row).value || row.querySelector(":checked"));
export const whoTookWhat = () =>
  rows.map((row) => (hearts && count(row)) + held(row).map((card) => card.name.slice(0, 2)).sort().join("")).join(" ");

export function attach(element, onChange = () => {}) {
  form = element;
  rows = form ? all(".seat") : [];
  if (!form) return;
  hearts = +form.dataset.hearts;
  changed = onChange;
  for (const row of rows) box(row).inputMode = "none";
  form.onclick = tap;
  form.oninput = ({ target }) => {
    if (target.name == "QS-0" && shooting) shoot(+target.value);
    if (target.matches(".count")) shooting = false;
    edited();
  };
  restart();
}

function restart(from = rows.findIndex((row) => !box(row).value)) {
  seat = from < 0 ? rows.length - 1 : from;
  picked = shooting = tried = typing = false;
  reveal();
  show();
}

export function clear() {
  for (const input of all(".seat input, [name=sun]")) input.type == "text" ? (input.value = "") : (input.checked = false);
  for (const input of all("[value=add]")) input.checked = true;
  if (form.contains(document.activeElement)) document.activeElement.blur();
  restart();
}

// By player, so that a draft still fits after the seats are reordered.
const fields = () => all(".seat input, #moon input").map((input) => {
  const id = input.closest(".seat")?.dataset.id;
  return input.type == "text" ? [input, id, "value"] : [input, input.name + (id ? `@${id}` : input.value), "checked"];
});
export const draft = () => ({ seat, seating: form.seating.value, values: Object.fromEntries(fields().map(([input, key, kind]) => [key, input[kind]])) });
export function restore(saved) {
  for (const [input, key, kind] of fields()) if (key in saved.values) input[kind] = saved.values[key];
  restart(saved.seating == form.seating.value ? saved.seat : undefined);
}

function edited() {
  tried = false;
  all("#written")[0].hidden = true;
  changed();
  show();
}

function select(index) {
  seat = Math.max(0, Math.min(index, rows.length - 1));
  typing = false;
  reveal();
}

// Only the seats scroll, never the page, so that the pad stays under the thumb.
function reveal() {
  const list = rows[seat].parentElement;
  list.scrollTop = rows[seat].offsetTop - (list.clientHeight - rows[seat].offsetHeight) / 2;
}

function enter(number) {
  box(rows[seat]).value = number;
  shooting = picked = false;
  select(seat + 1);
}

function shoot(shooter) {
  shooting = true;
  if (shooter < 0) return;
  for (const row of hearts ? rows : []) box(row).value = row == rows[shooter] ? hearts : "";
  for (const card of all("[type=radio]", rows[shooter])) if (isPenalty(card)) card.checked = true;
  select(shooter);
}

function tap({ target }) {
  const key = target.closest(".pad button")?.dataset;
  if (target.closest(".seat") && !target.closest("label")) {
    select(rows.indexOf(target.closest(".seat")));
    picked = true;
  } else if (target.id == "clear") clear();
  else if (!key) return;
  else if (key.count) enter(key.count);
  else if (key.card) {
    form.elements[key.card][seat].checked ^= true;
    shooting = false;
  } else if ("rest" in key) for (const card of untaken().filter(isHeart)) form.elements[card.name][seat].checked = true;
  else shoot(queen() < 0 && (picked || !form.elements["QS-0"]) ? seat : queen());
  edited();
}

addEventListener("focusin", ({ target }) => {
  if (!rows.some((row) => box(row) == target) || !hearts) return;
  seat = rows.indexOf(target.closest(".seat"));
  show();
});

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!form || event.ctrlKey || event.metaKey || event.altKey || target.closest("select, dialog")) return;
  const free = target == document.body || (key.trim() && key.length == 1);
  const card = all("[type=radio]", rows[seat]).find((card) => !isHeart(card) && card.name[0] == key.toUpperCase());
  if (!free || (target.matches("input.count") && !card && key != "m")) return;
  if (hearts && /^\d$/.test(key)) {
    // A digit joins the one before it only if that many hearts are left.
    const joined = +(box(rows[seat]).value + key), left = hearts - counted() + count(rows[seat]);
    if (typing && joined <= left) enter(joined);
    else {
      if (typing) select(seat + 1);
      box(rows[seat]).value = key;
      if (+key && key * 10 <= hearts - counted() + +key) typing = true;
      else enter(key);
    }
  } else if (card) card.click();
  else if (key == "m") all("[data-moon]")[0].click();
  else if (key == "Enter") all("#save")[0].click();
  else if (key == " ") select(seat + 1);
  else if (key == "Backspace") {
    if (!box(rows[seat]).value) select(seat - 1);
    box(rows[seat]).value = "";
  } else return;
  event.preventDefault();
  if (key != "Enter") edited();
});

export function whole() {
  if ((!hearts || counted() == hearts) && !untaken().length) return true;
  tried = true;
  all("#written")[0].hidden = false;
  show();
}

export function show() {
  if (!form) return;
  const total = hearts || all("[data-card]").length, gap = total - counted();
  const blank = rows.filter((row) => !box(row).value);
  const missing = [...new Set(untaken().filter((card) => !isHeart(card) || (tried && gap < 4)).map(faceOf))].join(", ");
  const takers = rows.filter((row) => count(row) || held(row).some(isPenalty));
  const moon = "moons" in form.dataset && !gap && !untaken().some(isPenalty) && new Set(takers.map((row) => row.dataset.side)).size == 1;
  const wrong = gap < 0 || ((gap || missing) && (tried || (gap && hearts && !blank.length)));

  let text = `${counted()} of ${total} hearts`;
  if (gap && wrong) text += `: ${Math.abs(gap) == 1 ? "one is" : `${Math.abs(gap)} are`} ${gap > 0 ? "missing" : "extra"}`;
  if (missing && (!gap || tried)) text += `. Who took the ${missing}?`;
  if (!gap && !missing) text = `✓ ${text}. All cards are in.`;
  if (!begun() && !tried) text = missing ? `Tap ${form.elements["QS-1"] ? "each" : "the"} ${missing}, then the hearts` : "Tap each player’s hearts";
  if (shooting && gap) text = "Who took them all? Tap their Q♠.";
  const line = all("#count")[0];
  if (line.textContent != text) line.textContent = text;
  line.className = wrong ? "wrong" : gap || missing ? "" : "right";
  form.classList.toggle("full", gap <= 0);
  all("#clear")[0].hidden = !begun();

  for (const row of rows) {
    row.classList.toggle("on", row == rows[seat]);
    const sum = points(row);
    all("i", row)[0].textContent = moon ? (takers.includes(row) ? "moon" : "") : sum ? (sum < 0 ? "−" : "+") + Math.abs(sum) : "";
    if (hearts) box(row).placeholder = gap > 0 ? "♥" : "0";
    else box(row).textContent = count(row) || (gap ? "♥" : 0);
  }
  for (const key of all("[data-count]")) key.className = gap > 0 && key.dataset.count == gap && blank.length == 1 && blank[0] == rows[seat] ? "due" : "";
  for (const key of all("[data-card]")) {
    const taker = rows[form.elements[key.dataset.card].value];
    key.className = !taker ? "" : taker == rows[seat] ? "due" : "given";
    key.lastChild.textContent = taker ? nameOf(taker) : "";
  }
  for (const options of all("#moon")) options.hidden = !moon;
  if (!moon && form.sun) form.sun.checked = false;
  const shooters = rows.filter((row) => row.dataset.side == takers[0]?.dataset.side).map((row) => nameOf(row).replace(/(.{14}).{2,}/u, "$1…"));
  shot = moon && `${shooters.join(" & ")} shot the ${form.sun?.checked ? "sun" : "moon"}`;
  all("#save span")[0].textContent = shot ? `Save: ${shot}` : `Save hand ${form.dataset.number ?? ""}`;
}

// The cards' own points, by side. Only the host scores a moon.
export function tally() {
  const sides = [];
  for (const row of rows) sides[row.dataset.side] = (sides[row.dataset.side] ?? 0) + points(row);
  return { sides, shot };
}
