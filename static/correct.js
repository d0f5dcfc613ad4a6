// The pad on the pages that correct or insert a hand, which send it as a plain form.
import { attach, whole } from "./entry.js";

const form = document.querySelector(".modern .entry");
attach(form);
form?.addEventListener("submit", (event) => {
  if (event.submitter?.id != "written" && !whole()) event.preventDefault();
});

const boxes = [...document.querySelectorAll(".written")];
for (const box of boxes) box.onfocus = () => box.select();
boxes[0]?.form.addEventListener("input", () => {
  const points = boxes.map((box) => (box.previousElementSibling.control.checked ? -Math.abs(box.value) : +box.value) || 0);
  document.querySelector("#sum b").textContent = String(points.reduce((sum, each) => sum + each)).replace("-", "−");
});
