"""Delete a group, bring it back, and erase it once its time is up."""

from sqlalchemy import delete, select, update

from ..models import DELETED_GROUPS_KEPT, GameRow, Group, Player, db, now
from ..transactions import transaction, writing


def delete_group(group: Group) -> None:
    with writing(group):
        group.deleted_at = now()
        group.version += 1  # Pages that are open hear of it at once.


def bring_back(group: Group) -> None:
    """Does nothing to a group that isn't deleted, so that two phones can both ask."""
    with transaction():
        kept = update(Group).where(Group.id == group.id, Group.deleted_at > now() - DELETED_GROUPS_KEPT)
        db.session.execute(kept.values(deleted_at=None))


def erase_expired() -> None:
    expired = select(Group.id).where(Group.deleted_at <= now() - DELETED_GROUPS_KEPT)
    with transaction():
        for group_id in db.session.scalars(expired.with_for_update()).all():
            for table in (GameRow, Player):
                db.session.execute(delete(table).filter_by(group_id=group_id))
            db.session.execute(delete(Group).filter_by(id=group_id))
