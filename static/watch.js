import { $, follow } from "./live.js";

follow(
  () => $("game").dataset.stamp,
  ({ page }) => {
    $("game").replaceWith(page.getElementById("game"));
    $("say").textContent = $("game").dataset.say;
  },
  (trouble) => {
    $("note").hidden = !trouble;
    if ($("note").textContent != trouble) $("note").textContent = trouble;
  },
);
if (isSecureContext) import("./installed.js").then(({ stayAwake }) => stayAwake(() => true));
