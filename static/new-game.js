// Adds and removes seats, and fills them from the group's players.
import { describe } from "./rules.js";

const form = document.getElementById("new-game"), list = form.querySelector(".names");
const modern = document.documentElement.matches(".modern");
if (modern) form.querySelector(".plain").remove();
const boxes = () => [...list.querySelectorAll("input")];
const boxOf = (name) => boxes().find((box) => box.value.trim().toLowerCase() == name.toLowerCase());

function refresh() {
  boxes().forEach((box, seat) => {
    box.id = box.name = box.previousElementSibling.htmlFor = `players-${seat}`;
    box.parentElement.querySelector("[data-number]").textContent = seat + 1;
    box.nextElementSibling.disabled = boxes().length <= form.dataset.fewest;
  });
  form.querySelector("[data-add]").hidden = boxes().length >= form.dataset.most;
  for (const chip of form.querySelectorAll("[data-name]")) chip.setAttribute("aria-pressed", !!boxOf(chip.dataset.name));
}

function addSeat() {
  if (boxes().length >= form.dataset.most) return null;
  const row = list.appendChild(list.lastElementChild.cloneNode(true)), box = row.querySelector("input");
  row.querySelector(".error")?.remove();
  for (const name of ["aria-invalid", "aria-describedby"]) box.removeAttribute(name);
  box.value = "";
  return box;
}

form.addEventListener("click", ({ target }) => {
  const button = target.closest("[type=button]");
  if (!button) return;
  const { name, names } = button.dataset;
  if (names) {
    const table = JSON.parse(names);
    while (boxes().length > table.length) list.lastElementChild.remove();
    table.forEach((player, seat) => ((boxes()[seat] ?? addSeat()).value = player));
  } else if (name && boxOf(name)) boxOf(name).value = "";
  else if (name) (boxOf("") ?? addSeat() ?? {}).value = name;
  else if ("add" in button.dataset) addSeat().focus();
  else button.parentElement.remove();
  refresh();
  describe();
});

// A phone's "next" key is Enter, which would otherwise start a game with one name.
list.addEventListener("keydown", (event) => {
  const next = boxes().slice(boxes().indexOf(event.target) + 1).find((box) => !box.value);
  if (event.key != "Enter" || event.isComposing || !event.target.matches("input") || !next) return;
  event.preventDefault();
  next.focus();
});
list.addEventListener("input", refresh);
if (modern) refresh();
