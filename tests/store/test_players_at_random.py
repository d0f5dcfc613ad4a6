"""Whatever is done to a group's players, each seat stays with the person who sat in it."""

import random
from copy import deepcopy
from dataclasses import dataclass, replace

import pytest
from sqlalchemy import select

from scorekeeper.hearts.game import Game
from scorekeeper.hearts.moves import Move
from scorekeeper.hearts.names import folded
from scorekeeper.hearts.refusal import Refused
from scorekeeper.hearts.rules import resolve
from scorekeeper.store.games import changes, edits, loading, seat_edits, starting
from scorekeeper.store.groups import group_undo, groups
from scorekeeper.store.models import ChangeRow, db
from scorekeeper.store.players import player_changes, players
from scorekeeper.store.submissions import Submission

NAMES = [f"{first}{last}" for first in "BDJRT" for last in ("an", "ob", "im")]


@dataclass
class Sitter:
    """Whoever was first seated under a name. Those who are merged share an `heir`, whose name shows."""

    name: str
    heir: int
    via: int | None = None
    """Whom they were merged into first, if that is no longer the heir."""


class Evenings:
    """Does each thing to the store, and to a model that knows only what the person asked for."""

    def __init__(self, seed):
        self.random, self.group = random.Random(seed), groups.create()
        self.sitters, self.games, self.deleted, self.undos, self.seen = [], {}, set(), {}, set()

    def called(self, name):
        return next((index for index, each in enumerate(self.sitters) if each.name == name), None)

    def sitter(self, name):
        if self.called(name) is None:
            self.sitters.append(Sitter(name, len(self.sitters)))
        return self.called(name)

    def id_of(self, index):
        return players.spellings(self.group)[folded(self.sitters[index].name)].id

    def someone(self):
        return self.random.choice(self.sitters).heir

    def join(self, heirs, into):
        for index, each in enumerate(self.sitters):
            if each.heir in heirs and heirs != {into}:
                each.via = None if index in (into, each.heir) else each.heir if each.via is None else each.via
                each.heir = into

    def follow(self, index, heir):
        for other, each in enumerate(self.sitters):
            if each.via == index and each.heir not in (heir, other):
                each.heir = heir
                self.follow(other, heir)

    def edit(self, game_id, editor):
        stored = loading.load(self.group, game_id)
        changes.apply(self.group, stored, Submission(version=stored.version), editor)

    def start(self):
        *names, substitute = self.random.sample(NAMES, 4)
        game_id = starting.start(self.group, Submission(), Game(tuple(names), resolve({}, 3)))
        self.games[game_id] = [self.sitter(name) for name in names]
        if self.random.random() < 0.5:
            self.edit(
                game_id, lambda stored: seat_edits.make_move(stored, self.group, Move(0, 0, substitute))
            )
            self.games[game_id].append(self.sitter(substitute))

    def delete(self):
        self.edit(game_id := self.random.choice(list(self.games)), edits.remove)
        self.deleted.add(game_id)

    def put_back(self):
        for game_id in self.random.sample(sorted(self.deleted), min(len(self.deleted), 1)):
            try:
                self.edit(game_id, edits.restore)
            except Refused as refusal:
                assert self.seats_twice(game_id)
                assert "were merged" in str(refusal)
                raise
            self.deleted.remove(game_id)

    def rename(self):
        heir = self.someone()
        own = [each.name for each in self.sitters if each.heir == heir]
        name = self.random.choice(self.random.choice([own, NAMES, NAMES]))
        holder, answer = self.called(name), None
        try:
            player_changes.rename(self.group, Submission(), self.id_of(heir), name)
            assert holder is None or self.sitters[holder].heir == heir
        except player_changes.NameInDeletedGame:
            answer = self.random.choice(["same", "other"])
            player_changes.rename(self.group, Submission(), self.id_of(heir), name, answer)
            self.seen.add(answer)
        if answer == "other":
            spares = (f"{name} ({number})" for number in range(2, 99))
            self.sitters[holder].name = next(spare for spare in spares if self.called(spare) is None)
        if holder is None or answer == "other":
            self.sitters[heir].name = name
        else:
            self.join({heir, self.sitters[holder].heir}, holder)

    def merge(self):
        heir, into = self.someone(), self.someone()
        player_changes.merge(self.group, Submission(), self.id_of(heir), self.id_of(into))
        self.join({heir}, into)

    def unmerge(self):
        merged = [index for index, each in enumerate(self.sitters) if each.heir != index]
        for index in self.random.sample(merged, min(len(merged), 1)):
            try:
                player_changes.unmerge(self.group, Submission(), self.id_of(index))
            except Refused as refusal:
                raise AssertionError("unmerging always works") from refusal
            self.sitters[index].heir, self.sitters[index].via = index, None
            self.follow(index, index)

    def archive(self):
        player_changes.archive(
            self.group, Submission(), self.id_of(self.someone()), self.random.random() < 0.7
        )

    def undo(self):
        for change_id in self.random.sample(list(self.undos)[-6:], min(len(self.undos), 1)):
            group_undo.undo(self.group, Submission(), change_id)
            for sitter, before, after in zip(self.sitters, *self.undos.pop(change_id), strict=False):
                vars(sitter).update(vars(before).items() - vars(after).items())

    def seats_twice(self, game_id):
        heirs = [self.sitters[index].heir for index in self.games[game_id]]
        return len(set(heirs)) < len(heirs)

    def step(self, act):
        before = deepcopy(self.sitters)
        try:
            act()
            self.seen.add(act.__name__)
        except Refused:
            self.seen.add(f"no {act.__name__}")
        standing = select(ChangeRow.id).filter_by(group_id=self.group.id, kind="players", undone=False)
        for change_id in set(db.session.scalars(standing)) - set(self.undos):
            self.undos[change_id] = before, [replace(each) for each in self.sitters]
        for stored in loading.load_many(list(self.games)):
            heirs = [self.sitters[index].heir for index in self.games[stored.id]]
            assert list(stored.names) == [self.sitters[heir].name for heir in heirs]
            assert stored.deleted == (stored.id in self.deleted)
            assert stored.deleted or not self.seats_twice(stored.id)


@pytest.mark.slow
@pytest.mark.parametrize("database_url", [None])
def test_every_seat_keeps_its_person_and_every_deleted_game_returns(app, phone):
    assert phone.get("/healthz").status == 200
    seen = set()
    with app.app_context():
        for seed in range(12):
            evenings = Evenings(seed)
            acts = {
                "start": 2,
                "delete": 3,
                "put_back": 1,
                "rename": 5,
                "merge": 4,
                "unmerge": 2,
                "archive": 1,
                "undo": 4,
            }
            for act in ["start"] * 3 + evenings.random.choices(list(acts), list(acts.values()), k=50):
                evenings.step(getattr(evenings, act))
            while any(each.heir != index for index, each in enumerate(evenings.sitters)):
                evenings.step(evenings.unmerge)
            for _ in list(evenings.deleted):
                evenings.step(evenings.put_back)
            assert not evenings.deleted
            seen |= evenings.seen
    assert seen >= {*acts, "same", "other", "no merge", "no rename", "no undo", "no put_back"}
