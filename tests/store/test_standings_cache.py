"""The standings that are joined from remembered blocks equal those of every game replayed."""

import random
from contextlib import suppress
from dataclasses import replace
from datetime import date

import pytest

from scorekeeper.hearts.refusal import Refused
from scorekeeper.importing.storing import imports, redoing
from scorekeeper.season.standings import standings_of
from scorekeeper.settings import Settings
from scorekeeper.store.database.copies import copy
from scorekeeper.store.database.restore import restore
from scorekeeper.store.games import changes, edits, hands, history, loading
from scorekeeper.store.games.history import EVERYTHING, Filter
from scorekeeper.store.games.kinds import Kind
from scorekeeper.store.games.loading import load
from scorekeeper.store.groups import group_undo, groups, import_undo
from scorekeeper.store.models import GameRow, db
from scorekeeper.store.players import player_changes, players
from scorekeeper.store.stats import standings_cache, statistics
from scorekeeper.store.submissions import Submission
from tests.hearts import tables
from tests.support.random_games import any_game, any_hand

DAYS = [None, *(date(year, month, 1) for year in (2024, 2025) for month in (1, 6, 12))]


def from_scratch(group, wanted=EVERYTHING):
    return standings_of(stored.played for stored in history.every_game(group, wanted))


def bring_in(group, games):
    *_, last = imports.store(group, Submission(), games)
    return last.group


def change(group, game_id, edit):
    stored = load(group, game_id)
    changes.apply(group, stored, Submission(version=stored.version), edit)


def finals(chance, count):
    """Four of eight players, on one of a few days."""
    return [
        replace(
            tables.game(opening=(*(chance.randrange(20, 60) for _ in range(3)), 100)),
            players=tuple(chance.sample(tables.NAMES[:8], 4)),
            id=f"{chance.random()}",
            played_on=chance.choice(DAYS),
        )
        for _ in range(count)
    ]


def any_games(chance):
    odd = replace(any_game(chance), id=f"{chance.random()}", played_on=chance.choice(DAYS))
    guest = replace(finals(chance, 1)[0], players=("Ann", "Bob", "Cat", f"Guest {chance.random():.5f}"))
    return [odd, guest, *finals(chance, 2)]


def any_edit(chance, stored):
    if stored.deleted:
        return edits.restore(stored)
    ways = [
        lambda: edits.remove(stored),
        lambda: edits.undo(stored),
        lambda: edits.set_details(stored, chance.choice(DAYS), ""),
        lambda: edits.set_opening(stored, tuple(chance.randrange(110) for _ in stored.sheet.totals)),
    ]
    if stored.sheet.next:
        ways += [lambda: hands.record(stored, any_hand(chance, stored.game))] * 3
    if stored.hand_ids:
        ways += [lambda: hands.delete(stored, chance.choice(stored.hand_ids))] * 3
    return chance.choice(ways)()


def any_write(chance, group):
    ids = db.session.scalars(db.select(GameRow.id).order_by(GameRow.id)).all()
    people = [player.id for player in players.people(group)]
    match chance.choice(["edit", "edit", "edit", "import", "merge", "rename", "undo", "redo", "season"]):
        case "edit":
            change(group, chance.choice(chance.choice([ids, ids[:4]])), lambda game: any_edit(chance, game))
        case "import":
            bring_in(group, any_games(chance))
        case "merge":
            player_changes.merge(group, Submission(), max(people), chance.choice(people))
        case "rename":
            player_changes.rename(
                group, Submission(), chance.choice(people), f"Renamed {chance.random():.5f}"
            )
        case "season":
            groups.set_season_start(group, chance.randint(1, 12))
        case "undo":
            kind = chance.choice([Kind.PLAYERS, Kind.IMPORT])
            # The group's first import stays, so that there are always games.
            for done in group_undo.undoable(group, kind)[: -1 if kind == Kind.IMPORT else None][:1]:
                group_undo.undo(group, Submission(), done.id)
        case "redo":
            for done in import_undo.made(group):
                redoing.redo(group, Submission(), done.id)


@pytest.mark.parametrize(
    ("database_url", "seed"), [("sqlite", 0), ("sqlite", 1), ("postgresql", 2)], indirect=["database_url"]
)
def test_the_standings_are_right_after_any_writes(app, phone, database_url, data_dir, tmp_path, seed):
    chance, backup, seen = random.Random(seed), tmp_path / "backup.db", set()
    phone.get("/healthz")
    with app.app_context():
        key = bring_in(None, [*any_games(chance), *finals(chance, 30)]).key
    for step in range(40):
        if not database_url and step % 10 == 2:
            backup.unlink(missing_ok=True)
            copy(data_dir / "scorekeeper.db", backup)
        if not database_url and step % 10 == 6:
            restore(backup, Settings(data_dir))
        with app.app_context(), suppress(Refused):
            any_write(chance, groups.find(key))
        with app.app_context():
            group = groups.find(key)
            player = chance.choice(players.people(group)).id
            for wanted in (
                EVERYTHING,
                chance.choice([Filter(player=player), Filter(since=DAYS[2], until=DAYS[5])]),
            ):
                # As text, so that the order of every table counts too.
                assert repr(statistics.standings(group, wanted)) == repr(from_scratch(group, wanted))
            seen.add(repr(statistics.standings(group, EVERYTHING)))
    assert len(seen) > 8


@pytest.fixture
def group(make_app):
    app = make_app()
    app.test_client().get("/healthz")
    with app.app_context():
        yield bring_in(None, finals(random.Random(0), 200))


def opening(*totals):
    return lambda stored: edits.set_opening(stored, totals)


def watch_replays(monkeypatch):
    """The ids of the games that are loaded from now on."""
    replayed, load_many = [], loading.load_many
    monkeypatch.setattr(loading, "load_many", lambda ids: replayed.extend(ids) or load_many(ids))
    return replayed


def test_a_history_too_large_for_the_cache_is_still_replayed_only_once(group, monkeypatch):
    monkeypatch.setattr(standings_cache, "_SEASONS", standings_cache._Cache(20))
    monkeypatch.setattr(
        standings_cache, "_BLOCKS", ((64, standings_cache._Cache(20)), (8, standings_cache._Cache(20)))
    )
    first = statistics.standings(group, EVERYTHING)
    replayed = watch_replays(monkeypatch)
    assert (statistics.standings(group, EVERYTHING), replayed) == (first, [])


def test_a_save_during_the_first_view_spoils_only_its_own_block(group, monkeypatch):
    load_many = loading.load_many

    def save_then_load(ids):
        if 100 in ids:
            change(group, 100, opening(1, 2, 3, 100))
        return load_many(ids)

    with monkeypatch.context() as patch:
        patch.setattr(loading, "load_many", save_then_load)
        statistics.standings(group, EVERYTHING)
    replayed = watch_replays(monkeypatch)
    second = statistics.standings(group, EVERYTHING)
    assert 100 in replayed and len(replayed) <= 32
    assert second == from_scratch(group)


def test_a_correction_replays_only_its_neighbours(group, monkeypatch):
    statistics.standings(group, EVERYTHING)
    change(group, 100, opening(1, 2, 3, 100))
    replayed = watch_replays(monkeypatch)
    statistics.standings(group, EVERYTHING)
    statistics.Overview(group)
    assert 100 in replayed
    assert len(replayed) <= 32


def test_a_version_that_comes_round_again_after_a_restore_is_not_mistaken(group, data_dir, tmp_path):
    copy(data_dir / "scorekeeper.db", tmp_path / "backup.db")
    for totals in (1, 2, 3, 100), (100, 3, 2, 1):
        db.session.commit()
        restore(tmp_path / "backup.db", Settings(data_dir))
        change(group, 100, opening(*totals))
        assert statistics.standings(group, EVERYTHING) == from_scratch(group)


def test_a_write_between_the_queries_leaves_nothing_wrong_behind(group, monkeypatch):
    read = standings_cache._Reader.read

    def import_then_read(*arguments):
        monkeypatch.undo()
        bring_in(group, finals(random.Random(1), 20))
        return read(*arguments)

    monkeypatch.setattr(standings_cache._Reader, "read", import_then_read)
    statistics.standings(group, EVERYTHING)
    group_undo.undo(group, Submission(), group_undo.undoable(group, Kind.IMPORT)[0].id)
    assert statistics.standings(group, EVERYTHING) == from_scratch(group)


def test_the_years_their_champions_and_the_last_time(group):
    playing = replace(tables.game(), id="playing", played_on=date(2026, 1, 1))
    bring_in(group, [playing])
    overview = statistics.Overview(group)
    assert (list(overview.seasons), overview.last_time) == ([2026, 2025, 2024], date(2025, 12, 1))
    assert overview.champions == {
        year: from_scratch(group, Filter(since=date(year, 1, 1), until=date(year, 12, 31))).champions
        for year in (2025, 2024)
    }
