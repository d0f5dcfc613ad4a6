// Puts test_twin.py's questions to the phone's scorer. Both ways go as one JSON text, which is far quicker.
export default async function answer(text) {
  const names =
    "after_result amend checks deal hand impossible_points names passing problems rules settings sheet table".split(
      " ",
    );
  const paths = [
    ...names.map((name) => `hearts/${name}`),
    "text/deal_news",
    "text/short_names",
    "text/rules_line",
    "text/sums",
    "text/words",
    "sync/changes",
    "game/panels/rules_page",
  ];
  const twin = Object.assign({}, ...(await Promise.all(paths.map((path) => import(`/static/any/${path}.js`)))));

  function refusable(work) {
    try {
      return work();
    } catch (error) {
      if (error instanceof twin.Refused) return { refused: error.message };
      throw error;
    }
  }

  const facts = (game) => ({ ...game, hands: game.hands.map(twin.factsOf) });
  const tableFacts = ({ rules: _rules, ...table }) => table;

  function sound(game) {
    const [problem = twin.handProblems(game).find(Boolean)] = twin.moveProblems(game);
    if (problem) throw new twin.Refused(problem);
    return game;
  }

  const answers = {
    /** A game as a file gives it. */
    worked({ players, rules: chosen, moves, ...rest }) {
      const seating = twin.nameProblemsBySeat(players.map(twin.tidy)).find(Boolean);
      if (seating) return { refused: seating };
      const game = sound({ ...rest, players, moves, rules: twin.resolve(chosen, players.length, moves) });
      const { rows, counted, totals, status, winners, next, table } = twin.replay(game);
      const whyImpossible = rows.map(twin.whyImpossible).find(Boolean);
      if (whyImpossible) return { refused: whyImpossible };
      return {
        points: counted.map((row) => row.points),
        uncounted: rows.length - counted.length,
        next: next && { ...next, to: twin.receivers(table, next) },
        totals,
        status,
        winners,
      };
    },

    sheet(game) {
      const sheet = twin.replay(game);
      const { game: _game, rules: _rules, counted: _counted, rows, table, places, ...standing } = sheet;
      return {
        ...standing,
        rows: rows.map(({ hand: _hand, ...row }) => ({ ...row, table: tableFacts(row.table) })),
        table: tableFacts(table),
        places: sheet.ranked.map((side) => places[side]),
        moveLines: twin.movesMade(game).map((made) => twin.moveLine(made.move, made.table)),
        ended: twin.howItEnded(sheet),
        rematch: twin.rematchOf(sheet, game.rules),
        sums: rows.map((row) => twin.explained(row)),
        moons: rows.map((row) => twin.moonLine(row)),
        verdict: twin.verdict(sheet),
        pointsLine: twin.pointsLine(sheet.totals, table),
        turnLine: sheet.next && twin.turnLine(sheet.next, table),
        receivers: sheet.next && twin.receivers(table, sheet.next),
        rulesLine: twin.rulesLine(game.rules, game.players.length, game.moves),
      };
    },

    /** Read back from what is drawn. */
    drawnRules(game) {
      const each = (parent, selector, read) => [...parent.querySelectorAll(selector)].map(read);
      const text = (node) => node.textContent;
      return each(twin.drawRules(twin.replay(game).table), "section.panel", (panel) => ({
        title: text(panel.querySelector("h2")),
        prices: each(panel, "table.figures tr", (row) => {
          const [label, note, points] = each(row, "span, small, td", text);
          return { label, note, points };
        }),
        paragraphs: each(panel, "p", (paragraph) =>
          [...paragraph.childNodes].map((run) => [run.nodeName === "B", text(run)]),
        ),
        tips: each(panel, "ul li", text),
      }));
    },

    /** The host checks as it amends, and the phone afterwards. */
    amend(name, game, ...rest) {
      const amended = twin[name](game, ...rest);
      const [problem] = twin.moveProblems(amended);
      if (!problem) twin.resolve(amended.rules, amended.players.length, amended.moves);
      return facts(sound(amended));
    },
    keptTurn: (...given) => twin.keepingTurn(...given).upcoming,
    dealNews: (...games) => twin.dealNews(...games.map(twin.replay)),
    readings: (game) => twin.replay(game).rows.map((row) => [row.moon, twin.whyImpossible(row)]),
    problemOf: (game) => sound(game) && null,
    reseated: (hand, order, game) => twin.factsOf(twin.reseated(hand, order, twin.rulesOf(game))),
    seating: (typed) => [typed.map(twin.tidy), twin.nameProblemsBySeat(typed.map(twin.tidy))],
  };

  const questions = JSON.parse(text);
  return JSON.stringify(questions.map(([name, ...given]) => refusable(() => (answers[name] ?? twin[name])(...given))));
}
