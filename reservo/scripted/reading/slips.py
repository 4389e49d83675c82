"""A slip of the tongue is put right before anything else reads the message:
"Focus at 10, sorry, at 11, for an hour" becomes "Focus at 11, for an hour"."""

import re

from reservo.scripted.reading.neighbours import read_spans
from reservo.scripted.reading.spans import (
    MOST_HOURS,
    PAUSES,
    Setting,
    Spans,
    is_bare,
    mentions_in,
    phrase_around,
    sort_of,
)
from reservo.scripted.reading.vocabulary import entries, mentions

MOST_SLIPS = 3
SMALL = ("instead", "courtesy", "filler", "at", "to", "for", "booking", *PAUSES)
UNTIL = {"to", "a", "-", "until", "till", "hasta"}

# In Spanish, "a las 10, no a las 11" may rule the second out. With another comma it cannot.
_NO = {"es": re.compile(r"[,.] no [,.]|^\*$"), "en": re.compile(r"\bno\b|^\*$")}


def without_slips(message: str, setting: Setting) -> str:
    for _ in range(MOST_SLIPS):
        spans = read_spans(message, setting)
        found = [_with_its_count(spans, places) for places in mentions_in(spans)]
        mended = (_mended(message, spans, found[:n], new, setting) for n, new in enumerate(found))
        if not (better := next(filter(None, mended), "")):
            break
        message = better
    return message


def _with_its_count(spans: Spans, places: range) -> range:
    """The "an" of "an hour"."""
    counts = spans[places.start].shape == "HOUR" and places.start
    return range(places.start - 1, places.stop) if counts else places


def _mended(message: str, spans: Spans, before: list[range], new: range, setting: Setting) -> str:
    """The message with `new` in the place of the detail that it takes back, if it does."""
    gap = spans[before[-1].stop : new.start] if before else ()
    rest = spans[new.stop : phrase_around(spans, new.start)[1]]
    if not (_takes_back(gap, setting) and is_bare(rest) and (old := _slip(spans, before, new))):
        return ""
    goes_to, went_to = (
        any(s.kind == "to" for s in lead) for lead in (gap, spans[: old.start][-2:])
    )
    if goes_to and not went_to and sort_of(spans, old) != "time":
        return ""  # "move Friday's, sorry, to Monday"
    (start, end), (first, last) = _edges(spans, old), _edges(spans, new)
    if spans[old.start].kind == "people" and spans[new.start].kind == "number":  # only the count
        counts = ((t.start, t.end) for t in spans[old.start].tokens if t.number)
        start, end = next(counts, (start, end))
    between = message[end : _edges(spans, before[-1])[1]]
    return message[:start] + message[first:last] + between + message[last:]


def _takes_back(gap: Spans, setting: Setting) -> bool:
    """Whether the words between two details say that the first was a slip, and nothing else."""
    text = " ".join(span.text for span in gap)
    if not (mentions(text, "slip") or _NO[setting.lang].search(text)):
        return False
    own = " ".join(entries()["slip"]).split()
    return all(span.kind in SMALL or span.text in own for span in gap)


def _slip(spans: Spans, before: list[range], new: range) -> range | None:
    """The detail of the same sort just before, or else the only one."""
    last, lead = before[-1], {span.text for span in spans[before[-1].stop : new.start]}
    is_a_count = len(new) == 1 and spans[new.start].shape == "number" and not lead & {"at", "las"}
    if is_a_count and spans[last.start].kind == "people":
        return last
    if is_a_count and sort_of(spans, last) == "length":  # "3 hours, no, 4"
        count = last[spans[last.start].shape == "clock" :][:1]
        return count if 0 < (spans[new.start].value or 0) <= MOST_HOURS else None
    ends = [at for at in last if spans[at].text in UNTIL]
    if ends and _sort(spans, new) == ("time", False) and lead & {"*", *UNTIL} - {"a"}:
        return range(next(at for at in last if at > ends[0] and spans[at].is_detail), last.stop)
    alike = [old for old in before if _sort(spans, old) == _sort(spans, new)]
    if not (len(alike) == 1 or last in alike):
        return None
    after_a_clock = spans[alike[-1].start].shape == "clock" and sort_of(spans, new) == "length"
    return alike[-1][after_a_clock:]  # "14:00 3h" is one mention


def _sort(spans: Spans, places: range) -> tuple[str, bool]:
    """With whether it is a range, which can only give way to another."""
    sort, is_a_range = sort_of(spans, places), any(spans[at].text in UNTIL for at in places)
    return spans[places.start].shape if sort == "other" else sort, is_a_range


def _edges(spans: Spans, places: range) -> tuple[int, int]:
    return spans[places.start].tokens[0].start, spans[places[-1]].tokens[-1].end
