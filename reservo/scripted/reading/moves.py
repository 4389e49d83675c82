"""A move names two things: which booking, and where it goes. These are the ways to cut it."""

from collections.abc import Iterator
from dataclasses import replace

from reservo.scripted.reading.clauses import BOOKINGS, VERBS
from reservo.scripted.reading.details import Details, amended
from reservo.scripted.reading.neighbours import EDGE
from reservo.scripted.reading.request import Request, corrected
from reservo.scripted.reading.spans import Spans

MOST_CUTS = 8
FROM = ("from", "de", "at", "las")
AMOUNTS = ("shift", "stretch", "people", "size", "end")


def ways_to_cut(request: Request) -> Iterator[tuple[Details, Details]]:
    """(which, where), the likeliest first. The member's bookings will tell which one is right."""
    spans = request.spans
    kinds = [*(_kind(spans, at) for at in range(len(spans))), "end"]
    named = next((at for at, kind in enumerate(kinds) if kind in BOOKINGS), -1)
    for at in [at for at in _cuts(kinds, named) if kinds[at:] != ["stop", "end"]][:MOST_CUTS]:
        end = named if named > at + 2 else len(spans)  # "pasa a las 5 la del lunes"
        explicit = kinds[at] in ("to", "for", "but")
        which = corrected(spans[:at] + spans[end:], request.setting)
        where = corrected(spans[at + (kinds[at] == "to") : end], request.setting)
        yield _sorted_out(which, where, explicit)


def _kind(spans: Spans, at: int) -> str:
    """A span's kind, telling the "to" that leads to the new time from the others."""
    this, after = spans[at], [*spans[at + 1 : at + 2], EDGE][0]
    if this.text in ("la", "lo") and after.text in ("de", "del"):
        return "booking"
    if this.text == "de" and after.kind != "number" and after.text != "las":
        return "filler"
    if this.kind != "to":
        return this.kind
    if after.kind in ("mine", *VERBS):
        return "filler"
    # "Friday 2 to 4" is one stretch of time; "from 2 to 4" may be two.
    a_range = at > 1 and spans[at - 1].kind == "number" and spans[at - 2].text not in FROM
    return "at" if a_range or this.text == "-" or after.text == "las" else "to"


def _cuts(kinds: list[str], named: int) -> list[int]:
    """At "to", else at "for", else at the last preposition or pause that will do."""

    def places(*wanted: str) -> list[int]:
        return [at for at, kind in enumerate(kinds) if kind in wanted]

    weak = places("instead", "may", "what_about") + places("at", "comma", "stop", *VERBS)[::-1]
    return [
        *places("to"),
        *places("for", "but"),
        *(at for at in weak if at > named),
        len(kinds) - 1,
    ]


def _sorted_out(which: Details, where: Details, explicit: bool) -> tuple[Details, Details]:
    """An amount is about the change, wherever it stands. The verb says of what it is an amount."""
    names = AMOUNTS if which.starts else (*AMOUNTS, "lengths")
    where = replace(
        amended(Details(**{name: getattr(which, name) for name in names}), where),
        unclear=which.unclear | where.unclear,
        kinds=which.kinds | where.kinds,
        left=which.left + where.left,
    )
    which, has = replace(which, ids=which.ids + where.ids), where.has
    if where.days and (where.shift or where.stretch) and not (which.dated or which.ids):
        which, where = replace(which, days=where.days), replace(where, days=())
    if where.starts and not where.lengths and (has("finish") or (has("extend") and explicit)):
        return which, replace(where, starts=(), end=where.starts[0])
    if len(where.lengths) != 1 or where.dated or (explicit and not has("postpone", "advance")):
        return which, where
    minutes, rest = where.lengths[0], replace(where, lengths=())
    if has("postpone", "later", "advance", "earlier"):
        return which, replace(rest, shift=-minutes if has("advance", "earlier") else minutes)
    if has("extend", "more", "shorten", "less"):
        return which, replace(rest, stretch=-minutes if has("shorten", "less") else minutes)
    return which, replace(rest, unclear=frozenset({"time"})) if has("move") else where
