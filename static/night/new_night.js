// The new-night form: tick last time's players at once, and say how many are here.

import { folded } from "../hearts/names.js";
import { plural } from "../text/words.js";
import { all, one, write } from "../ui/templates.js";

/** @param {HTMLElement} form */
export function countPlayers(form) {
  const count = () => {
    const typed = one(form, "#names").value.split("\n").filter(folded);
    const players = typed.length + all(form, "[name=here]:checked").length;
    write(one(form, "#head-count"), players ? plural(players, "player") : "");
  };
  form.querySelector("#same-people")?.addEventListener("click", () => {
    for (const box of all(form, "[data-came]")) box.checked = true;
    count();
  });
  form.addEventListener("input", count);
  addEventListener("pageshow", count);
}
