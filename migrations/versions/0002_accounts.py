"""Members' logins, and the browsers that are signed in."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "accounts",
        sa.Column("space_id", sa.String(), primary_key=True),
        sa.Column("member_id", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("login", sa.String(), nullable=False),
        sa.Column("disabled", sa.Boolean(), nullable=False),
        sa.Column("password_hash", sa.String()),
        sa.Column("link_hash", sa.String()),
        sa.Column("link_expires_at", sa.DateTime()),
        sa.ForeignKeyConstraint(
            ["space_id", "member_id"], ["members.space_id", "members.id"], ondelete="CASCADE"
        ),
    )
    op.create_index("one_account_a_login", "accounts", ["space_id", "login"], unique=True)
    op.create_table(
        "sign_ins",
        sa.Column("token_hash", sa.String(), primary_key=True),
        sa.Column("space_id", sa.String(), nullable=False),
        sa.Column("member_id", sa.Integer(), nullable=False),
        sa.Column("expires_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["space_id", "member_id"], ["members.space_id", "members.id"], ondelete="CASCADE"
        ),
    )
