"""Each group has an id that no other database gives out, by which phones name their storage."""

import hashlib

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

# An older backup must give its groups the same ids. A first change outlasts replaced links, which a key doesn't.
_SEEDS = """SELECT id, coalesce(
    (SELECT token FROM changes WHERE changes.group_id = groups.id ORDER BY changes.id LIMIT 1), key
) FROM groups"""


def upgrade() -> None:
    op.add_column("groups", sa.Column("uid", sa.Text, nullable=False, server_default=""))
    connection = op.get_bind()
    for group_id, seed in connection.execute(sa.text(_SEEDS)).all():
        uid = hashlib.sha256(f"group uid {seed}".encode()).hexdigest()[:32]
        connection.execute(
            sa.text("UPDATE groups SET uid = :uid WHERE id = :id"), {"uid": uid, "id": group_id}
        )
