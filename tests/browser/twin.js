// Puts test_twin.py's questions to the phone's scorer. Both ways go as one JSON text, which is far quicker.
export default async function ask(text) {
  const names = "amend checks choosing hand names passing rules sayings sheet sums words".split(" ");
  const paths = [...names.map((name) => `hearts/${name}`), "sync/changes", "screens/rules_page"];
  const { edition } = document.documentElement.dataset;
  const twin = Object.assign({}, ...(await Promise.all(paths.map((path) => import(`/static/${edition}/${path}.js`)))));

  function refusable(work) {
    try {
      return work();
    } catch (error) {
      if (error instanceof twin.Refused) return { refused: error.message };
      throw error;
    }
  }

  const facts = ({ rules, hands, stopped, upcoming }) => ({ rules, hands: hands.map(twin.factsOf), stopped, upcoming });

  const answers = {
    /** A game as a file gives it. */
    worked({ players, rules: chosen, hands, stopped }) {
      const seating = twin.seatingProblems(players.map(twin.tidy)).find(Boolean);
      if (seating) return { refused: seating };
      const game = { players, rules: twin.resolve(chosen, players.length), hands, stopped };
      const problem = hands.map((hand) => twin.handProblem(hand, twin.rulesOf(game))).find(Boolean);
      if (problem) return { refused: problem };
      const { rows, counted, totals, status, winners, next } = twin.replay(game);
      return {
        points: counted.map((row) => row.points),
        uncounted: rows.length - counted.length,
        next: next && { ...next, to: twin.receivers(next.pass, players.length) },
        totals,
        status,
        winners,
      };
    },

    sheet(game) {
      const sheet = twin.replay(game);
      const { game: _game, rules: _rules, counted: _counted, rows, ...standing } = sheet;
      return {
        ...standing,
        rows: rows.map(({ hand: _hand, ...row }) => row),
        sums: rows.map((row) => twin.explained(row, game)),
        moons: rows.map((row) => twin.moonLine(row, game)),
        verdict: twin.verdict(sheet),
        pointsLine: twin.pointsLine(sheet.totals, game),
        turnLine: sheet.next && twin.turnLine(sheet.next, game),
        receivers: sheet.next && twin.receivers(sheet.next.pass, game.players.length),
        rulesLine: twin.rulesLine(game.rules, game.players.length),
      };
    },

    /** Read back from what is drawn. */
    drawnRules(game) {
      const each = (parent, selector, read) => [...parent.querySelectorAll(selector)].map(read);
      const text = (node) => node.textContent;
      return each(twin.drawRules(game), "section.panel", (panel) => ({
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

    amend: (name, game, ...rest) => facts(twin[name](game, ...rest)),
    problemOf(hand, game) {
      const refused = twin.handProblem(hand, twin.rulesOf(game));
      return refused && { refused };
    },
    reseated: (hand, order, game) => twin.factsOf(twin.reseated(hand, order, twin.rulesOf(game))),
    seating: (typed) => [typed.map(twin.tidy), twin.seatingProblems(typed.map(twin.tidy))],
  };

  const questions = JSON.parse(text);
  return JSON.stringify(questions.map(([name, ...given]) => refusable(() => (answers[name] ?? twin[name])(...given))));
}
