import { $, follow } from "./live.js";

const modern = document.documentElement.matches(".modern");

if (modern) follow(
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
if (modern && isSecureContext) import("./installed.js").then(({ stayAwake }) => stayAwake(() => true, (refused) => ($("awake").hidden = !refused)));
