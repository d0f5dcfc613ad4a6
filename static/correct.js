// The pad on the pages that correct or insert a hand, which send it as a plain form.
import { attach, whole } from "./entry.js";

const form = document.querySelector(".entry");
attach(form);
form?.addEventListener("submit", (event) => {
  if (event.submitter?.id != "written" && !whole()) event.preventDefault();
});
for (const box of document.querySelectorAll(".written")) box.onfocus = () => box.select();
