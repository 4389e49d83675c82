"""Spans whose kind depends on their neighbours: "for Luis", "all but", and the `counts`."""

from dataclasses import replace
from functools import lru_cache

from reservo.language.when import is_time_word
from reservo.pausing import pausing
from reservo.scripted.reading import counts
from reservo.scripted.reading.first_pass import first_pass
from reservo.scripted.reading.spans import CLOCKS, PAUSES, SIZES, Claim, Setting, Span, Spans
from reservo.scripted.reading.vocabulary import is_first_name

EDGE = Span("stop", (), "")
OWNED = ("booking", "bookings", "owe", "no_show", "waive")
AFTER_HAS = ("come", "been", "got", "gone", "changed", "happened", "not")  # "Something's come up"
NOT_ROOMS = ("word", "change", "book", "meeting", "instead")
WITH = ("with", "con", "meet", "invite", "bring", "soy", "im", "i'm")


@lru_cache(maxsize=512)
def read_spans(message: str, setting: Setting) -> Spans:
    """Each recogniser sees the spans before a place and from it on. The first claim stands."""
    recognisers = counts.people, counts.numbered, counts.choice, _name, _small_word
    spans = [*pausing(first_pass(message, setting)), *[EDGE] * 5]
    done, at = [EDGE] * 4, 0
    while spans[at] is not EDGE:
        ahead = spans[at : at + 6]
        claims = (recognise(done[-4:], ahead) for recognise in recognisers)
        kind, size, value = next(filter(None, claims), (ahead[0].kind, 1, ahead[0].value))
        tokens = tuple(token for span in ahead[:size] for token in span.tokens)
        typed = message[tokens[0].start : tokens[-1].end]
        done.append(replace(ahead[0], kind=kind, tokens=tokens, typed=typed, value=value))
        at += size
    return tuple(done[4:])


def _name(before: list[Span], ahead: list[Span]) -> Claim:
    """A room or tier that the space lacks, or whose booking it is. Not who signs or comes along."""
    this, second, last = ahead[0], ahead[1], before[-1]
    if not _could_be_a_name(this):
        return None
    if last.text in ("plan", "tier") or second.text == "tier":
        return "no_tier", 1, None
    if this.typed.istitle() and (last.text in ("sala", "room") or second.text == "room"):
        return "no_room", 1, None
    surname = second.typed[:1].isupper() or (this.kind == "first_name" and ahead[2].kind == "stop")
    size = 2 if _could_be_a_name(second) and surname else 1
    size += 2 * (ahead[size].kind == "hash" and last.kind == "for")  # "for Luis Soto #7"
    name, after = " ".join(span.typed for span in ahead[:size]).replace("# ", "#"), ahead[size]
    if any(s.kind == "signature" for s in before[-3:]) or any(s.text in WITH for s in before[-2:]):
        return ("aside", size, None) if is_first_name(this.text) else None
    owns = ahead[size - 1].text.endswith("'s") and after.text not in AFTER_HAS
    whose = last.kind == "for" or (last.text in ("de", "of") and before[-2].kind in OWNED)
    whose |= last.text == "a" and size > 1
    describes = after.kind == "meeting" or _could_be_a_name(after)
    placed = (owns and last.kind not in ("at", "mine") and not _could_be_a_name(after)) or (
        whose and not describes
    )
    if (
        is_first_name(this.text)
        or last.kind == "on_behalf"
        or (this.typed[:2].istitle() and placed)
    ):
        return "person", size, name[:-2] if owns else name
    return None


def _could_be_a_name(span: Span) -> bool:
    return span.kind in ("word", "first_name") and not is_time_word(span.text.removesuffix("'s"))


def _small_word(before: list[Span], ahead: list[Span]) -> Claim:
    """For a word that has two meanings."""
    this, second, last, kind = ahead[0], ahead[1], before[-1], ""
    if this.text in ("each", "cada") and last is not EDGE:
        size = 1 + (second.text in ("day", "morning", "one", "dia", "una", "uno"))
        ends = ahead[size].kind in PAUSES or ahead[size].text == "please"
        ends &= last.shape in (*CLOCKS, "HOUR", "H", "MINUTE")
        if ends or second.kind == "at":
            return "courtesy", size, None  # of the days that were named, and no series
    match this.text:
        case "but" if any(s.kind == "all" or s.text in ("any", "anything") for s in before):
            kind = "" if last.kind in PAUSES else "except"
        case "menos" if last.text.startswith(("hora", "minuto")) or second.kind in PAUSES:
            kind = "less"
        case "si" if this.typed.lower() == "si" and second.kind not in (*PAUSES, "but"):
            kind = "si"  # with no accent, it may be "if"
        case "." if len(last.text) == 3 and last.of_time:
            kind = "comma"  # "Mar."
        case "hours" | "hour" | "hora" | "horas" | "day" | "dia" if _names_no_time(before, ahead):
            kind = "courtesy"
        case "the day after" | "after" | "before" if second.shape in ("TOMORROW", "YESTERDAY"):
            kind = "filler"
        case "+" if second.kind == "number" and not last.is_detail:
            kind = "more"
        case "cuarto" if last.text in ("un", "el") and second.text not in ("de", "para", "pa"):
            kind = "room"
        case "chica" | "chico" if last.of_time:
            kind = "courtesy"  # a form of address
        case "morning" if last is EDGE and second.text in ("!", ","):
            kind = "greet"
        case "whatever" if second.kind in PAUSES and ahead[2] is not EDGE:
            kind = "courtesy"
        case "in" if second.text in ("on", "at", "from"):
            kind = "courtesy"  # "coming in on Friday"
        case "over" | "under" | "within" if second.kind not in ("money", "number"):
            kind = "" if second.text == "an" else "word"  # "over Zoom"
        case "two" | "dos" | "three" | "tres" if last.kind == "stop" and second.is_unknown:
            kind = "filler"  # "two questions"
    beside = last if this.text.endswith(("a", "o", "grande")) else second
    if (
        this.kind in SIZES[:3]
        and not this.tokens[1:]
        and beside.kind in NOT_ROOMS
        and not beside.of_time
    ):
        kind = "word"  # "a small change", "una reunión grande"
    return (kind, 1, None) if kind else None


def _names_no_time(before: list[Span], ahead: list[Span]) -> bool:
    """As in "my Monday hours" and "hora: 12:30". "El día 12" and "the day after" name one."""
    owned = before[-1].kind == "mine" or (before[-2].kind, before[-1].shape) == ("mine", "WEEKDAY")
    goes_on = ahead[1].is_detail or ahead[1].kind in ("and", "at", "after", "before")
    goes_on |= before[-2].text == "for"
    is_described = before[-1].is_unknown or before[-1].kind == "room"  # "office hours"
    is_a_name = ahead[1].text == ":" or (ahead[0].text == "hours" and is_described)
    return owned or is_a_name or (before[-1].text in ("the", "la", "las", "el") and not goes_on)
