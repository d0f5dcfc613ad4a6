"""A group's players: seat, rename, merge and archive them, and take that back."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, exists, or_, select

from ..hearts.names import folded
from ..hearts.refusal import Refused, quoted
from .game_rows import load_many
from .kinds import Kind
from .models import ChangeRow, GameRow, Group, Player, Seat, db
from .substitutes import seats_twice
from .tickets import Ticket, note_for_group, repeated
from .transactions import Missing, writing

Changed = dict[int, dict[str, Any]]


def spellings(group: Group) -> dict[str, Player]:
    """Every name that the group has known, merged ones too, by its folded form."""
    return {
        player.folded: player for player in db.session.scalars(select(Player).filter_by(group_id=group.id))
    }


def people(group: Group) -> list[Player]:
    """Those who sit in some game, by name. A name mistyped in a game that was deleted drops out."""
    seated = exists().where(Seat.player_id == Player.id, Seat.game_id == GameRow.id, ~GameRow.deleted)
    rows = db.session.execute(select(Player, seated).where(Player.group_id == group.id)).all()
    wanted = {player.person for player, has_game in rows if has_game}
    return sorted((player for player, _ in rows if player.id in wanted), key=lambda player: player.folded)


def find(group: Group, player_id: int) -> Player:
    """The person, whichever of their spellings has this id."""
    player = db.session.get(Player, player_id)
    if player is None or player.group_id != group.id:
        raise Missing
    return db.session.get_one(Player, player.person)


def called(group: Group, name: str) -> Player | None:
    """The person who sits in some game under this name, or under a spelling merged into theirs."""
    spelling = spellings(group).get(folded(name))
    return next((person for person in people(group) if spelling and person.id == spelling.person), None)


def known_as(group: Group, name: str) -> Player | None:
    """The person whom this name would seat, unless it is new."""
    spelling = spellings(group).get(folded(name))
    return spelling and db.session.get_one(Player, spelling.person)


def games_of(person: int) -> Select[int]:
    return select(Seat.game_id).join(Player).where(_is(person))


def _is(person: int) -> ColumnElement[bool]:
    return or_(Player.id == person, Player.merged_into == person)


def seat(group: Group, names: Iterable[str]) -> list[Player]:
    """The players with these names, made where new. Call it under the group's lock."""
    known, seated = spellings(group), []
    for name in names:
        if (key := folded(name)) not in known:
            known[key] = Player(group_id=group.id, name=name, folded=key)
            db.session.add(known[key])
        seated.append(known[key])
    db.session.flush()
    return seated


def require_different(seated: Sequence[Player]) -> None:
    first: dict[int, Player] = {}
    for player in seated:
        if (other := first.setdefault(player.person, player)) is not player:
            raise Refused(
                f"{quoted(other.name)} and {quoted(player.name)} were merged, so they are one person"
            )


def rename(group: Group, ticket: Ticket, player_id: int, name: str) -> None:
    with writing(group):
        player, other = find(group, player_id), spellings(group).get(folded(name))
        changed: Changed = {player.id: {"name": name}}
        if other and other is not player:
            if other.person != player.id:
                if called(group, name):
                    raise Refused(
                        f"the group already has {quoted(other.name)}; if they are one person, merge them"
                    )
                changed |= _merging(other.person, player.id)  # The name is left over from a deleted game.
            # The two spellings trade names, so that both are still recognised.
            changed.setdefault(other.id, {})["name"] = player.name
        _change(group, ticket, changed, f"renaming {player.name} to {name}")


def archive(group: Group, ticket: Ticket, player_id: int, archived: bool) -> None:
    with writing(group):
        player = find(group, player_id)
        title = f"{'archiving' if archived else 'bringing back'} {player.name}"
        _change(group, ticket, {player.id: {"archived": archived}}, title)


def merge(group: Group, ticket: Ticket, player_id: int, into_id: int) -> None:
    with writing(group):
        player, into = find(group, player_id), find(group, into_id)
        if player is into:
            return
        shared = select(GameRow.id).where(
            GameRow.id.in_(games_of(player.id)), GameRow.id.in_(games_of(into.id)), ~GameRow.deleted
        )
        for game_id in db.session.scalars(shared).all():
            [stored] = load_many([game_id])
            if seats_twice(stored.game, [into.id if each == player.id else each for each in stored.people]):
                both, day = f"{quoted(player.name)} and {quoted(into.name)}", stored.game.played_on or ""
                raise Refused(
                    f"{both} both sat in one game{day and f' on {day}'}, so they can't be one person"
                )
        _change(group, ticket, _merging(player.id, into.id), f"merging {player.name} into {into.name}")


def _merging(person: int, into: int) -> Changed:
    return {
        spelling: {"merged_into": into}
        for spelling in db.session.scalars(select(Player.id).where(_is(person)))
    }


def take_back(group: Group, change: ChangeRow) -> None:
    """Reverse a rename, merge or archiving, under the group's lock."""
    before, after = (
        {int(id): values for id, values in side.items()} for side in (change.before, change.after)
    )
    if _values(after) != after:
        raise Refused("those players were changed again since; undo the later change first")
    known = spellings(group)
    for values in before.values():
        if (other := known.get(folded(values.get("name", "")))) and other.id not in before:
            raise Refused(f"another player is now called {quoted(other.name)}")
    _write(before)


def _values(changed: Changed) -> Changed:
    return {
        id: {key: getattr(db.session.get(Player, id), key, None) for key in changed[id]} for id in changed
    }


def _change(group: Group, ticket: Ticket, changed: Changed, title: str) -> None:
    if (before := _values(changed)) != changed and not repeated(ticket):
        _write(changed)
        note_for_group(group, ticket, Kind.PLAYERS, title=title, before=before, after=changed)


def _write(changed: Changed) -> None:
    touched = [db.session.get_one(Player, id) for id in changed]
    for player in touched:
        player.folded = f" {player.id}"  # No name folds to this, so two players can trade names.
    db.session.flush()
    for player in touched:
        for key, value in changed[player.id].items():
            setattr(player, key, value)
        player.folded = folded(player.name)
