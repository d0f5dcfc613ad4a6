// Keeps the line above Start true. The host words it, so that the rules live in one place.
const rules = document.querySelector(".rules"), form = rules.closest("form");
const line = document.getElementById("rules-line");
let asked = 0;

export async function describe() {
  const query = new URLSearchParams([...new FormData(form)].filter(([name]) => !name.startsWith("players")));
  query.set("seats", form.dataset.seats ?? form.querySelectorAll(".names input").length);
  const turn = ++asked;
  const answer = await fetch(`${rules.dataset.line}?${query}`).then((response) => response.json()).catch(() => null);
  if (!answer || turn != asked) return;
  line.textContent = answer.line;
  line.className = answer.playable ? "" : "error";
  for (const key of answer.stale) for (const field of rules.querySelectorAll(`[name="${key}"], [name^="${key}-"]`)) field.value = "";
}

rules.addEventListener("input", ({ target }) => {
  form.carried.value = form.carried.value.split(" ").filter((key) => key != target.name.split("-")[0]).join(" ");
  describe();
  // What is applied must be what was previewed.
  document.getElementById("preview")?.classList.add("outdated");
  form.querySelector("[name=confirm]")?.replaceChildren("See what that would change");
});
