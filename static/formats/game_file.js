// The game file on a phone: written with results, and read strictly.
/** @import { Move } from "../hearts/hand.js" */
/** @import { GameState } from "../sync/changes.js" */
/** @import { Revision } from "../pocket/revisions.js" */

import { gameFile, laterDefaults, limits } from "../generated/rules.js";
import { handProblems, moveProblems, turnProblem } from "../hearts/checks.js";
import { equal } from "../hearts/counting.js";
import { isFriendly, noteProblem } from "../hearts/details.js";
import { factsOf } from "../hearts/hand.js";
import { whyImpossible } from "../hearts/impossible_points.js";
import { isPlainText, nameProblem, nameProblemsBySeat, tidy } from "../hearts/names.js";
import { Refused } from "../hearts/problems.js";
import { joinOf } from "../hearts/rules.js";
import { resolve } from "../hearts/settings.js";
import { replay } from "../hearts/sheet.js";
import { receivers, schedule } from "../hearts/table.js";
import { rulesLine } from "../text/rules_line.js";

/** @typedef {{uid: string, game: GameState, revision?: Revision}} FileGame */

/** @param {FileGame[]} games */
export function writeGameFile(games) {
  const lines = games.map((each) => JSON.stringify(entryOf(each))).join(",\n");
  const version = games.reduce((most, { game }) => Math.max(most, versionFor(game)), 1);
  const revisions = JSON.stringify(Object.fromEntries(games.map(({ uid, revision }) => [uid, revision])));
  return `{"format": "${gameFile.format}", "version": ${version}, "games": [\n${lines}\n], "revisions": ${revisions}}\n`;
}

/** The oldest file version that can hold this game. @param {GameState} game */
function versionFor(game) {
  const { hands, moves = [], opening, rules, upcoming } = game;
  const passes = [...rules.passing, ...[...hands, upcoming].map(({ pass }) => pass)];
  const hasLaterMoves = moves.some(
    (move) => move.seat === undefined || ("joins" in move && move !== joinOf({ moves }, move.seat)),
  );
  const hasExtra = hands.some(({ extra }) => extra?.some(Boolean));
  if (isFriendly(game) || passes.includes("scatter") || hasLaterMoves || hasExtra) return 3;
  return moves.length || opening || Object.keys(laterDefaults).some((key) => key in rules) ? 2 : 1;
}

/** @param {FileGame} each */
function entryOf({ uid, game }) {
  const { rows, counted, totals, status, winners, next, table } = replay(game);
  return {
    id: uid,
    played_on: game.played_on || undefined,
    note: game.note || undefined,
    counts: isFriendly(game) ? false : undefined,
    players: game.players,
    rules: game.rules,
    // A change of rules can leave points that no longer fit. `as_written` lets the file be read again.
    hands: rows.map((row) => factsOf(whyImpossible(row) ? { ...row.hand, as_written: true } : row.hand)),
    moves: game.moves?.length ? game.moves : undefined,
    opening: game.opening ?? undefined,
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
const isBoolean = (value) => typeof value === "boolean";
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
  sun: [isBoolean, "true or false"],
  no_tricks: [isNumbers, "a list of seats"],
  points: [isNumbers, "a list of whole numbers"],
  as_written: [isBoolean, "true or false"],
  extra: [isNumbers, "a list of whole numbers"],
  ...TURN,
};
/** @type {Shapes} */
const MOVE = {
  after: [Number.isInteger, "a number of hands"],
  seat: TURN.dealer,
  substitute: [isText, "a name"],
  joins: [Number.isInteger, "a whole number"],
  leaves: HAND.sun,
  dealer_sits_out: HAND.sun,
};
/** @type {Shapes} */
const GAME = {
  players: [(names) => Array.isArray(names) && names.length <= 12 && names.every(isText), "a list of up to 12 names"],
  hands: [
    (hands) => Array.isArray(hands) && hands.length <= limits.mostHands,
    `a list of at most ${limits.mostHands} hands`,
  ],
  rules: [isObject, "an object"],
  moves: [
    (moves) => Array.isArray(moves) && moves.length <= limits.mostMoves,
    `a list of at most ${limits.mostMoves} moves`,
  ],
  opening: HAND.points,
  id: [
    (id) => (isText(id) || Number.isInteger(id)) && isId(String(id).trim()),
    `1 to ${gameFile.longestId} characters of plain text`,
  ],
  played_on: [
    (day) => isText(day) && day >= "0001" && new Date(day).toJSON()?.slice(0, 10) === day,
    "a real date written YYYY-MM-DD",
  ],
  note: [(note) => isText(note) && !noteProblem(note), `at most ${limits.longestNote} characters of plain text`],
  counts: [isBoolean, "true or false"],
  stopped: [(how) => ["called", "abandoned"].includes(how), "called or abandoned"],
  upcoming: [isObject, "an object"],
};

/** @param {string} text */
const isId = (text) => text !== "" && isPlainText(text) && [...text].length <= gameFile.longestId;

/**
 * Throws `Refused` with the first thing wrong and its place. A hand of points that no cards give is marked as written,
 * and `doubts` has its place and cause, for the player to accept first.
 * @param {string} text
 * @returns {{fileGames: FileGame[], doubts: string[], hasNights: boolean}}
 */
export function readGameFile(text) {
  const file = parseJson(text);
  if (!isObject(file) || file.format !== gameFile.format)
    throw new Refused(`this is not a game file, which has "format": "${gameFile.format}"`);
  if (!Number.isInteger(file.version) || file.version < 1) throw new Refused("the file has no version");
  if (file.version > gameFile.version)
    throw new Refused(
      `the file is version ${file.version}, and this scorekeeper reads up to version ${gameFile.version}; update it`,
    );
  if (!Array.isArray(file.games)) throw new Refused("the file's games must be a list");
  if (file.games.length > gameFile.mostGames)
    throw new Refused(`a file can hold at most ${gameFile.mostGames.toLocaleString("en")} games`);

  /** @type {Map<string, GameState>} */
  const games = new Map();
  /** @type {string[]} */
  const doubts = [];
  for (const [index, entry] of file.games.entries()) {
    const place = `game ${index + 1}`;
    const unmarked = readGame(entry, place);
    const uid = String(entry.id ?? contentId(unmarked, games)).trim();
    const causes = replay(unmarked).rows.map(whyImpossible);
    const hands = unmarked.hands.map((hand, index) => (causes[index] ? { ...hand, as_written: true } : hand));
    const game = { ...unmarked, hands };
    doubts.push(...causes.flatMap((cause, index) => (cause ? `${place}, hand ${index + 1}: ${cause}` : [])));
    if (games.has(uid) && !equal(games.get(uid), game))
      throw new Refused(`${place}: its id also belongs to a different game`);
    games.set(uid, game);
  }
  const revisions = readRevisions(file.revisions ?? {});
  const fileGames = [...games].map(([uid, game]) => ({ uid, game, revision: revisions.get(uid) }));
  return { fileGames, doubts, hasNights: Array.isArray(file.nights) && file.nights.length > 0 };
}

/** Each game's revision, by its id. @param {unknown} entries @returns {Map<string, Revision>} */
function readRevisions(entries) {
  /** @param {unknown} entry */
  const isRevision = (entry) =>
    isObject(entry) &&
    isObject(entry.changes) &&
    isNumbers(Object.values(entry.changes)) &&
    [...Object.keys(entry.changes), entry.start ?? "0"].every((key) => isText(key) && /^[0-9a-z]{1,16}$/.test(key));
  if (!isObject(entries) || !Object.values(entries).every(isRevision))
    throw new Refused("the file's revisions are damaged; take them out, or download it again");
  return new Map(Object.entries(entries).map(([uid, { changes, start }]) => [uid, { changes, start }]));
}

/** @param {string} text */
function parseJson(text) {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    throw new Refused("this is not a game file, or it was cut off; a spreadsheet can be read only by a host");
  }
}

/**
 * Checks an object's values, and returns it without those that are null. Throws `Refused`.
 * @param {unknown} entry
 * @param {Shapes} shapes
 * @param {string} place
 * @param {boolean} [strict] about unknown keys
 */
function checkShape(entry, shapes, place, strict = true) {
  if (!isObject(entry)) throw new Refused(`${place}: it must be an object`);
  const facts = Object.entries(entry).filter(([, value]) => value !== null);
  for (const [key, value] of facts) {
    const [fits, shape] = Object.hasOwn(shapes, key) ? shapes[key] : [];
    if (!fits && strict) throw new Refused(`${place}: “${key.slice(0, 48)}” is not one of its keys`);
    if (fits && !fits(value)) throw new Refused(`${place}: ${key} must be ${shape}`);
  }
  return Object.fromEntries(facts);
}

/** @param {string} place @param {string | null | false | void} problem */
function refuseAt(place, problem) {
  if (problem) throw new Refused(`${place}: ${problem}`);
}

/** @param {unknown} entry @param {string} place @returns {Move} */
function readMove(entry, place) {
  const { after, seat, leaves, ...action } = checkShape(entry, MOVE, place);
  if (leaves) action.leaves = true;
  refuseAt(
    place,
    (after === undefined || (seat === undefined) !== "dealer_sits_out" in action || Object.keys(action).length !== 1) &&
      "a move has after, and either dealer_sits_out or a seat with exactly one of substitute, joins and leaves",
  );
  if ("substitute" in action) {
    action.substitute = tidy(action.substitute);
    refuseAt(place, nameProblem(action.substitute));
  }
  return seat === undefined ? { after, ...action } : { after, seat, ...action };
}

/** @param {unknown} entry @param {string} place @returns {GameState} */
function readGame(entry, place) {
  const facts = checkShape(entry, GAME, place, false);
  for (const key of ["players", "hands"]) refuseAt(place, !facts[key] && `it has no ${key}`);
  const players = facts.players.map(tidy);
  refuseAt(place, nameProblemsBySeat(players).find(Boolean));
  const moves = [...(facts.moves ?? [])]
    .map((move, index) => readMove(move, `${place}, move ${index + 1}`))
    .sort((one, other) => one.after - other.after);
  let rules;
  try {
    rules = resolve(facts.rules ?? {}, players.length, moves);
  } catch (error) {
    throw error instanceof Refused ? new Refused(`${place}: ${error.message}`) : error;
  }
  /** @param {number} index */
  const handPlace = (index) => `${place}, hand ${index + 1}`;
  const hands = [...facts.hands].map((hand, index) => checkShape(hand, HAND, handPlace(index)));
  const { stopped = null, played_on = "", note = "", opening = null } = facts;
  const game = {
    players,
    rules,
    about: rulesLine(rules, players.length, moves),
    hands: hands.map((hand, index) => ({ ...factsOf(hand), name: String(index + 1) })),
    stopped,
    upcoming: checkShape(facts.upcoming ?? {}, TURN, `${place}, upcoming`),
    deleted: false,
    played_on,
    note,
    // Stored ids are digests of this object, so a game that counts gains no key.
    ...(isFriendly(facts) && { counts: false }),
    moves,
    opening,
  };
  refuseAt(place, moveProblems(game).next().value);
  for (const [index, problem] of handProblems({ ...game, hands }).entries()) refuseAt(handPlace(index), problem);
  refuseAt(`${place}, upcoming`, turnProblem(game.upcoming, schedule(game)[hands.length].table));
  return game;
}

/**
 * A game without an id is known by its players, date, first hand and any opening.
 * @param {GameState} game
 * @param {Map<string, GameState>} taken
 */
function contentId({ players, played_on, hands, opening }, taken) {
  const stem = `file-${digest([players, played_on, hands[0], ...(opening ?? [])])}`;
  let copy = 1;
  while (taken.has(`${stem}-${copy}`)) copy++;
  return `${stem}-${copy}`;
}

/** Stored ids were derived from this, so it must never change. @param {unknown} value */
export function digest(value) {
  let hash = 0n;
  for (const letter of JSON.stringify(value))
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 1099511628211n);
  return hash.toString(36);
}
