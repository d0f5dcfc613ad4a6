// A table's rules in sentences. The passages and the deals come from Python (hearts/rulebook.py).
/** @import { Passage } from "../shipped/passages.js" */
/** @import { Game } from "./hand.js" */
import { passNames } from "../shipped/book.js";
import { deals, ruleSections, sideWords } from "../shipped/passages.js";
import { sideNames } from "./names.js";
import { face, QUEEN, rulesOf } from "./rules.js";
import { filledIn } from "./sayings.js";
import { listed, plural, signed } from "./words.js";

/** @param {Game} game */
function tableFacts(game) {
  const rules = rulesOf(game);
  const deal = deals[rules.variant][rules.seats];
  /** @type {Record<string, boolean>} */
  const conditions = {
    "two packs": rules.copies > 1,
    "cards removed": deal.removed.length > 0,
    "spare cards": deal.spare > 0,
    partners: rules.partners,
    passing: rules.passing.some((pass) => pass !== "hold"),
    "passes vary": rules.passing.length > 1,
    holds: rules.passing.includes("hold"),
    queen: QUEEN in rules.cards,
    "hearts by rank": !rules.hearts,
    "no-tricks bonus": rules.no_tricks_bonus,
    "bonus card": rules.bonus_card !== null,
    moons: rules.moon !== "off",
    "moon adds": ["add", "safe"].includes(rules.moon),
    "moon subtracts": rules.moon === "subtract",
    "shooter chooses": rules.moon === "choice",
    "safe moon": rules.moon === "safe",
    sun: rules.sun,
    "moon cap": rules.moon_cap !== null,
    "hand limit": rules.hand_limit !== null,
    reset: rules.reset_to !== null,
    "ties shared": rules.tie === "share",
  };
  const values = {
    seats: rules.seats,
    each: deal.each,
    removed: listed(deal.removed.map(face)),
    spare: plural(deal.spare, "spare card"),
    first_lead: face(deal.first_lead),
    sides: sideNames(game).join(", and "),
    side: sideWords[rules.partners ? "partners" : "alone"],
    passes: rules.passing.map((pass) => passNames[pass]).join(", "),
    worth: rules.worth,
    sun_worth: 2 * rules.worth,
    bonus_card: rules.bonus_card && face(rules.bonus_card),
    moon_cap: plural(rules.moon_cap ?? 0, "moon"),
    target: rules.target,
    hand_limit: plural(rules.hand_limit ?? 0, "hand"),
    reset_to: signed(rules.reset_to ?? 0),
  };
  const cards = Object.entries(rules.cards)
    .filter(([card]) => card[1] !== "H")
    .map(([card, points]) => ({ card: face(card), points: signed(points) }));
  return { conditions, values, cards };
}

/** What is said of this game. A paragraph is a list of runs, plain and bold by turns. @param {Game} game */
export function rulesPage(game) {
  const { conditions, values, cards } = tableFacts(game);
  /** @param {string} condition */
  const holds = (condition) => conditions[condition];
  /** @param {(Passage | null)[]} passages */
  const said = (...passages) =>
    passages
      .flatMap((passage) => (passage?.when.every(holds) && !passage.unless.some(holds) ? passage.text : []))
      .join(" ");
  /** @param {string} text */
  const filled = (text, more = {}) => filledIn(text, { ...values, ...more });

  return ruleSections.map(({ title, prices, paragraphs, tips }) => ({
    title,
    prices: prices
      .filter(({ label }) => said(label))
      .flatMap(({ label, note, points, per_card }) =>
        (per_card ? cards : [{}]).map((card) => ({
          label: filled(label.text, card),
          note: filled(said(note)),
          points: filled(points, card),
        })),
      ),
    // Split before it is filled in, so that a star in a name stays a star.
    paragraphs: paragraphs
      .map((passages) => said(...passages))
      .filter(Boolean)
      .map((text) => text.split("*").map((run) => filled(run))),
    tips: tips.filter((tip) => said(tip)).map((tip) => filled(tip.text)),
  }));
}
