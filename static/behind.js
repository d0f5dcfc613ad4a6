// What the screen shows while hands are waiting and the host's page is behind.
import { $ } from "./live.js";

const all = (selector) => [...document.querySelectorAll(selector)];

export function describe(hands, { target }) {
  const most = ({ sides, shot }, side) => (shot ? Math.max(...sides) - sides[side] : sides[side]);
  const reach = (total) => hands.reduce((sum, hand) => sum + most(hand, total.dataset.total), +total.textContent);
  return [
    `Waiting: ${hands.length} hand${hands[1] ? "s" : ""}. Totals are behind.`,
    ...hands.slice(-3).map(({ number, sides, shot }) => `Hand ${number}: ${shot || sides.join(" · ")}`),
    ...(all("[data-total]").some((total) => reach(total) >= target) ? [`Someone may have reached ${target}.`] : []),
  ];
}

export function turnPass(number, page) {
  const ahead = number - page.number;
  if (ahead < 1 || !$("pass")) return;
  const [, ...cycle] = JSON.parse(page.passes), [pass, call, to] = cycle[(ahead - 1) % cycle.length];
  const names = all(".who bdi").map((name) => name.textContent);
  const [arrow, heading, line, spoken] = $("pass").children;
  arrow.dataset.pass = pass;
  heading.textContent = call;
  line.textContent = `Hand ${number} · ${names[(+page.dealer + ahead) % names.length]} deals`;
  spoken.textContent = "";
  all(".who small").forEach((small, seat) => (small.textContent = to ? $("hand").dataset.to + names[to[seat]] : "holds"));
}
