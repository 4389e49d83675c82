"""Turning a message's times of day, amounts and dates into FILTER pieces."""

import re
from datetime import date, timedelta
from functools import partial

from reservo.language.tables import spelt_out
from reservo.language.tokens import Token
from reservo.language.when import Dates, around, find_when, is_time_word, time_word
from reservo.scripted.sql.pieces import Filter, Piece, Pieces, data, piece
from reservo.scripted.view import Turn

RULES = data("grammar")
_TENSES = {t: re.compile(rf"\b({verbs})\b", re.VERBOSE) for t, verbs in RULES["tenses"].items()}
_CLOCK_OPS = {"AFTER": ">=", "SINCE": ">=", "BEFORE": "<", "UNTIL": "<="}


def tense(message: str) -> str:
    """Whether it speaks of the "past", the "future" or, with "", of neither."""
    said = message[:1000].lower()  # with its accents: "canceló" is not "cancelo"
    return next((name for name, verbs in _TENSES.items() if verbs.search(said)), "")


def read_conditions(pieces: Pieces, turn: Turn) -> None:
    """Each reader leaves alone what is not clearly its own, so their order matters."""
    pieces.apply(RULES["phrases"])
    pieces.rewrite("NUMBER AND_A_HALF", lambda n: [Piece("NUMBER", n[0].value + 0.5, n.tokens)])
    pieces.rewrite("TIME_OF_DAY", partial(_time_of_day, bare=False))
    pieces.rewrite("COMPARISON", _amount)
    _periods(pieces, turn)
    pieces.rewrite("TIME_OF_DAY", partial(_time_of_day, bare=True))
    _periods(pieces, turn)  # the day of "tomorrow after 3", now that the hour has gone
    pieces.apply(RULES["sentence"])
    this = partial(around, turn.now.date())
    pieces.rewrite("THIS", lambda unit: [Piece("FILTER", _period(this(*unit.values)), unit.tokens)])
    pieces.rewrite("(?=(FILTER:period)) (.* (?:VERSUS|OR|NOT|WITH)) (LAST|NEXT) (?=AND|$)", shifted)


def _time_of_day(whole: Pieces, *parts: Pieces, bare: bool) -> list[Piece] | None:
    """As in "after 6pm", "de 9 a 12"; a `bare` number is an hour only if no date has claimed it."""
    verb, word, first, last, or_more = parts
    said, texts = word[0].kind if word else "", [token.text for token in whole.tokens]
    if not (bare and (last or said in _CLOCK_OPS or "at" in texts)) and not (
        whole.find("HALF|NUMBER FILTER:start|(?<=.)LAS") or ":" in "".join(texts)
    ):
        return None
    hours = [_hour(clock, said) for clock in (first, last) if clock]
    if max(hours) > 24 or hours != sorted({*hours}) or whole.find("^ (?!.* BETWEEN) .* AND"):
        return None
    op = "WITHIN" if last else or_more[0].value if or_more else _CLOCK_OPS.get(said, "=")
    op = ">" if verb and said == "AFTER" else op  # 18:00 is "after six", but starts at six
    field = "end" if verb.find("ENDS") else "start"
    both = (hours, [_hour(clock, "") for clock in (first, last) if clock])  # "after 8" is either
    late, early = (tuple(f"{int(h):02}:{round(h % 1 * 60):02}" for h in each) for each in both)
    return [Piece("FILTER", Filter(field, op, late), whole.tokens, Filter(field, op, early))]


def _hour(clock: Pieces, said: str) -> float:
    hour: float = clock.find("NUMBER")[0].value
    half = clock.find("HALF:am|pm|FILTER").values
    likely_late = hour < (9 if said == "AFTER" else 7) and clock.tokens[-1].text[0] != "0"
    late = half[0] not in ("am", piece("FILTER:morning").value) if half else likely_late
    return hour + 12 if late and hour < 12 else hour


def _amount(whole: Pieces, *parts: Pieces) -> list[Piece] | None:
    """As in "cost over $100", "2 hours or less", "at least 3 bookings", "between $50 and $80"."""
    measure, negation, word, first, last, or_more, suffix = parts
    both, compared = Pieces(first + last), or_more + word.find("COMPARE")
    units = both.find("MONEY|MINUTES|MEASURE|NOUN")
    named = (suffix.find("MEASURE") + measure.find("MEASURE"))[:1]
    clear = compared or both.find("MONEY|MINUTES|MEASURE") or (last and units.find("NOUN:bookings"))
    opposed = {p.value[0] for p in compared} >= {"<", ">"}  # "under $30 or more than $200"
    if opposed or not (clear and (units or named)) or (last and not word.find("BETWEEN|FROM")):
        return None
    unit = (
        {"MONEY": "money", "MINUTES": "hours"}.get(units[0].kind, units[0].value) if units else ""
    )
    field = named[0].value if named else ""
    fits = field in RULES["units"].get(unit, [field] if not unit else [])
    field = "rate" if suffix.find("PER_HOUR") else field if fits else unit
    is_money = unit == "money" or field in RULES["units"]["money"]
    scale = 100 if is_money else 1 / 60 if both.find("MINUTES") else 1
    values = tuple(round(n * scale, 4) for n in both.find("NUMBER").values) or ("average",)
    op = "BETWEEN" if last else compared[0].value if compared else "="
    # "Ingresos de más de 2 horas" still asks for revenue; "que cuestan más de $100" only compares.
    kept = [] if fits and field in ("price", "length", "seats", "rate") else measure
    bare = is_money and not both.find("(?!MONEY:unsaid) MONEY|AVERAGE")
    return [*kept, Piece("AMOUNT", Filter(field, op, values, bool(negation), bare), whole.tokens)]


def _periods(pieces: Pieces, turn: Turn) -> None:
    def one_day(whole: Pieces, before: Pieces, day: Pieces, after: Pieces) -> list[Piece] | None:
        marks = set(spelt_out(RULES["one_weekend" if day[0].value.values[1:] else "one_day"]))
        marked = marks & {t.text for t in (*before.tokens[-1:], *after.find("UNKNOWN|NEXT").tokens)}
        plural = any(p.tokens[-1].text.endswith(tuple(RULES["plurals"])) for p in day + after)
        bare = before.find("NOUN:bookings|MEASURE|BOOKED") and not day[0].value.values[1:]
        dated = (marked or bare or after.find("NUMBER") or before.find("LIMIT")) and not plural
        return [*before, day[0]._replace(kind="DAY"), *after] if dated else None

    def dates(run: Pieces) -> list[Piece] | None:
        timely = any(t.number or "/" in t.text or is_time_word(t.text) for t in run.tokens)
        for start in range(len(run) if timely or run.find("NUMBER") else 0):
            if days := _dates(Pieces(run[start:]).tokens, turn):
                left = [p for p in run if not {*p.tokens} <= {*days.tokens}]
                return sorted([*left, days], key=lambda p: p.tokens[0].index)
        return None

    pieces.rewrite("(.?) (FILTER:weekday) (?!JOINT FILTER:weekday) (DAY_SUFFIX|)", one_day)
    pieces.rewrite("(?:BETWEEN ABOUT_DAYS+ AND|ABOUT_DAYS){1,14}", dates)
    pieces.rewrite("OPEN_ENDED", _open_ended)


def _dates(tokens: tuple[Token, ...], turn: Turn) -> Piece | None:
    """The tense chooses between two Mondays. With none, or of two Februaries, the nearer does."""
    now, said = turn.now, tense(turn.question)
    found = find_when(tokens, now, turn.lang, prefer_past=said != "future")
    has_hours = any(reading.start or reading.end or reading.minutes for reading in found.readings)
    if not found.dates or found.unread or found.unclear or len(found.days) > 1 or has_hours:
        return None
    likely = found.dates
    other = find_when(tokens, now, turn.lang, prefer_past=said == "future").dates or likely
    away = [abs(((first or last or date.min) - now.date()).days) for first, last in (likely, other)]
    if away[1] + 31 * bool(said) < away[0]:
        likely, other = other, likely
    either = not said and max(away) <= 7
    claimed = tuple(token for token in tokens if token in found.claimed)
    return Piece("FILTER", _period(likely), claimed, _period(other) if either else None)


def _open_ended(whole: Pieces) -> list[Piece] | None:
    """As in "through February". "Starting March 1" may be that day, or every day from it."""
    period, step = whole.find("FILTER")[0], timedelta(len(whole.find("AFTER|BEFORE")))
    if period.value.op not in ("=", "BETWEEN"):
        return None
    first, last = period.value.values[0], period.value.values[-1]
    if whole.find("STARTS"):
        return [period._replace(other=_period(Dates(first, None)))]
    since, until = (last + step, first - step) if step else (first, last)
    dates = Dates(since, None) if whole.find("SINCE|AFTER|OR_MORE:>=") else Dates(None, until)
    dates = Dates(last - timedelta(6), last) if whole.find("FINAL") else dates  # its last week
    return [Piece("FILTER", _period(dates), whole.tokens)]


def shifted(_: Pieces, period: Pieces, between: Pieces, step: Pieces) -> list[Piece] | None:
    """As in "and the month before?". "And last?" counts from today, so it must follow "this"."""
    days = (period[0].value.values[0], period[0].value.values[-1])
    for unit in ("week", "month"):
        fits = around(days[0], unit) == days and step.find("NOUN").values in ([], [f"{unit}s"])
        if fits and (
            step.find("STEP") or {"this", "este", "esta"} & {t.text for t in period.tokens}
        ):
            day = days[0] - timedelta(1) if step.find("LAST|STEP:back") else days[1] + timedelta(1)
            return [*between, Piece("FILTER", _period(around(day, unit)))]
    return None


def compared_again(_: Pieces, old: Pieces, between: Pieces, *said: Pieces) -> list[Piece]:
    """After "more than 5 hours", "and more than 8?" is in hours too."""
    op, number = (pieces[0].value for pieces in said)
    is_money = old[0].value.field in ("money", *RULES["units"]["money"])
    values = (number * (100 if is_money else 1),)
    return [*between, Piece("AMOUNT", Filter(old[0].value.field, op, values, bare=is_money))]


def unanchored(_: Pieces, before: Pieces, old: Pieces, new: Pieces) -> list[Piece] | None:
    """After other dates, "the 9th", "on Tuesday" and "up to today" may lie within those."""
    was, now = old[0].value, new[0].value
    said = {time_word(t.text) or t.text for t in new.tokens if not re.fullmatch(r"\d\d?", t.text)}
    apart = was.op != "=" if "WEEKDAY" in said else was.values[0].month != now.values[0].month
    unsure = (apart and said <= {*RULES["no_anchor"]}) or was.op != now.op in ("<=", ">=")
    return [*before, Piece("AMBIGUOUS", "", new.tokens)] if unsure else None


def _period(dates: Dates) -> Filter:
    first, last = dates
    op = "=" if first == last else "BETWEEN" if first and last else ">=" if first else "<="
    return Filter("period", op, tuple(dict.fromkeys(filter(None, dates))))
