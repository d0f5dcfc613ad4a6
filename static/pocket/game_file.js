// The game file on a phone: written with results, and read strictly.
/** @import { KeptGame } from "../sync/changes.js" */
import { handProblem } from "../hearts/checks.js";
import { isPlainText, resolve, rulesLine, seatingProblems, tidy } from "../hearts/choosing.js";
import { equal, range } from "../hearts/counting.js";
import { factsOf } from "../hearts/hand.js";
import { misfit } from "../hearts/misfits.js";
import { rulesOf } from "../hearts/rules.js";
import { Refused } from "../hearts/sayings.js";
import { replay } from "../hearts/sheet.js";
import { receivers } from "../hearts/table.js";
import { constants } from "../shipped/book.js";
import { gameFile } from "../shipped/choices.js";

/** @typedef {{uid: string, game: KeptGame}} Newcomer */

/** @param {Newcomer[]} games */
export function writeGameFile(games) {
  const lines = games.map((each) => JSON.stringify(entryOf(each))).join(",\n");
  return `{"format": "${gameFile.format}", "version": 1, "games": [\n${lines}\n]}\n`;
}

/** @param {Newcomer} each */
function entryOf({ uid, game }) {
  const { rows, counted, totals, status, winners, next, table } = replay(game);
  return {
    id: uid,
    played_on: game.played_on || undefined,
    note: game.note || undefined,
    players: game.players,
    rules: game.rules,
    hands: game.hands.map(factsOf),
    stopped: game.stopped ?? undefined,
    upcoming: equal(game.upcoming, {}) ? undefined : game.upcoming,
    result: {
      points: counted.map(({ points }) => points),
      totals,
      status,
      winners,
      uncounted: rows.length - counted.length,
      next: next && { pass: next.pass, to: receivers(table, next), dealer: next.dealer },
    },
  };
}

/** @param {unknown} value @returns {value is Record<string, any>} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {unknown} value */
const isSwitch = (value) => typeof value === "boolean";
/** @param {unknown} value */
const isNumbers = (value) => Array.isArray(value) && value.every(Number.isInteger);

/** @typedef {Record<string, [(value: any) => boolean, string]>} Shapes */
/** @type {Shapes} */
const TURN = { pass: [isText, "text"], dealer: [Number.isInteger, "a seat's number"] };
/** @type {Shapes} */
const HAND = {
  hearts: [isNumbers, "a list of whole numbers"],
  taken: [(taken) => isObject(taken) && Object.values(taken).every(isNumbers), "a list of seats for each card"],
  moon: [isText, "add or subtract"],
  sun: [isSwitch, "true or false"],
  no_tricks: [isNumbers, "a list of seats"],
  points: [isNumbers, "a list of whole numbers"],
  as_written: [isSwitch, "true or false"],
  ...TURN,
};
/** @type {Shapes} */
const GAME = {
  players: [(names) => Array.isArray(names) && names.length <= 12 && names.every(isText), "a list of up to 12 names"],
  hands: [
    (hands) => Array.isArray(hands) && hands.length <= constants.mostHands,
    `a list of at most ${constants.mostHands} hands`,
  ],
  rules: [isObject, "an object"],
  id: [
    (id) => (isText(id) || Number.isInteger(id)) && isPlain(String(id).trim(), 1, gameFile.longestId),
    `1 to ${gameFile.longestId} characters of plain text`,
  ],
  played_on: [
    (day) => isText(day) && day >= "0001" && new Date(day).toJSON()?.slice(0, 10) === day,
    "a real date written YYYY-MM-DD",
  ],
  note: [
    (note) => isText(note) && isPlain(note.replace(/\s/g, " "), 0, gameFile.longestNote),
    `at most ${gameFile.longestNote} characters of plain text`,
  ],
  stopped: [(how) => ["called", "abandoned"].includes(how), "called or abandoned"],
  upcoming: [isObject, "an object"],
};

/** @param {string} text @param {number} least @param {number} most */
const isPlain = (text, least, most) => isPlainText(text) && text.length >= least && [...text].length <= most;

/**
 * Throws `Refused` with the first thing wrong and its place.
 * @param {string} text
 * @returns {Newcomer[]}
 */
export function readGameFile(text) {
  const file = parsed(text);
  if (!isObject(file) || file.format !== gameFile.format)
    throw new Refused(`this is not a game file, which has "format": "${gameFile.format}"`);
  if (!Number.isInteger(file.version) || file.version < 1) throw new Refused("the file has no version");
  if (file.version > gameFile.version)
    throw new Refused(
      `the file is version ${file.version}, and this scorekeeper reads version ${gameFile.version}; update it`,
    );
  if (!Array.isArray(file.games)) throw new Refused("the file's games must be a list");
  if (file.games.length > gameFile.mostGames)
    throw new Refused(`a file can hold at most ${gameFile.mostGames.toLocaleString("en")} games`);

  /** @type {Map<string, KeptGame>} */
  const games = new Map();
  for (const [index, entry] of file.games.entries()) {
    const place = `game ${index + 1}`;
    const game = readGame(entry, place);
    const uid = String(entry.id ?? contentId(game, games)).trim();
    if (games.has(uid) && !equal(games.get(uid), game))
      throw new Refused(`${place}: its id also belongs to a different game`);
    games.set(uid, game);
  }
  return [...games].map(([uid, game]) => ({ uid, game }));
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    throw new Refused("this is not a game file, or it was cut off; a spreadsheet can be read only by a host");
  }
}

/**
 * Its keys that aren't null.
 * @param {unknown} entry
 * @param {Shapes} shapes
 * @param {string} place
 * @param {boolean} [strict] about unknown keys
 */
function shaped(entry, shapes, place, strict = true) {
  if (!isObject(entry)) throw new Refused(`${place}: it must be an object`);
  const facts = Object.entries(entry).filter(([, value]) => value !== null);
  for (const [key, value] of facts) {
    const [fits, shape] = Object.hasOwn(shapes, key) ? shapes[key] : [];
    if (!fits && strict) throw new Refused(`${place}: “${key.slice(0, 48)}” is not one of its keys`);
    if (fits && !fits(value)) throw new Refused(`${place}: ${key} must be ${shape}`);
  }
  return Object.fromEntries(facts);
}

/** @param {unknown} entry @param {string} place @returns {KeptGame} */
function readGame(entry, place) {
  const facts = shaped(entry, GAME, place, false);
  /** @param {string | null | undefined | false} problem @param {string} [where] */
  const refuse = (problem, where = place) => {
    if (problem) throw new Refused(`${where}: ${problem}`);
  };
  for (const key of ["players", "hands"]) refuse(!facts[key] && `it has no ${key}`);
  const players = facts.players.map(tidy);
  refuse(seatingProblems(players).find(Boolean));
  let settings;
  try {
    settings = resolve(facts.rules ?? {}, players.length);
  } catch (error) {
    throw error instanceof Refused ? new Refused(`${place}: ${error.message}`) : error;
  }
  const rules = rulesOf({ rules: settings, players });
  const hands = range(facts.hands.length).map((index) => {
    const hand = shaped(facts.hands[index], HAND, `${place}, hand ${index + 1}`);
    refuse(handProblem(hand, rules), `${place}, hand ${index + 1}`);
    return { ...factsOf(hand), name: String(index + 1) };
  });
  const upcoming = shaped(facts.upcoming ?? {}, TURN, `${place}, upcoming`);
  refuse(handProblem({ ...upcoming, points: rules.sides.map(() => 0) }, rules), `${place}, upcoming`);
  const { stopped = null, played_on = "", note = "" } = facts;
  const game = {
    players,
    rules: settings,
    about: rulesLine(settings, players.length),
    hands,
    stopped,
    upcoming,
    deleted: false,
    played_on,
    note,
  };
  for (const { hand, moon, number } of replay(game).rows)
    refuse(!moon && misfit(hand, rules), `${place}, hand ${number}`);
  return game;
}

/**
 * A game without an id is known by its players, date and first hand.
 * @param {KeptGame} game
 * @param {Map<string, KeptGame>} taken
 */
function contentId({ players, played_on, hands }, taken) {
  const stem = `file-${digest([players, played_on, hands[0]])}`;
  let copy = 1;
  while (taken.has(`${stem}-${copy}`)) copy++;
  return `${stem}-${copy}`;
}

/** Ids that are stored came from this, so it must never change. @param {unknown} value */
export function digest(value) {
  let hash = 0n;
  for (const letter of JSON.stringify(value))
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 1099511628211n);
  return hash.toString(36);
}
