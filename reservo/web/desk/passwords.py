"""Hashing is slow on purpose, so it runs on a real thread, where it stalls no stream."""

import unicodedata

from werkzeug.security import check_password_hash, generate_password_hash

from reservo.pausing import aside

SHORTEST, LONGEST = 10, 200


def hashed(password: str) -> str:
    return aside(generate_password_hash, _normal(password))


def matches(password_hash: str | None, password: str) -> bool:
    if password_hash is None:
        hashed(password)  # an unknown login takes as long as a known one
        return False
    return aside(check_password_hash, password_hash, _normal(password))


def _normal(password: str) -> str:
    """Keyboards differ on whether ñ is one character or two."""
    return unicodedata.normalize("NFKC", password)
