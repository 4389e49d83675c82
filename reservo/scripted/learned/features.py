"""What the classifiers look at. Names, numbers and days are masked, so any room is like another."""

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise, product, takewhile

from reservo.language import text as typed
from reservo.language.consent import Action, clause_roles
from reservo.scripted.learned.weights import ALWAYS, Ranking
from reservo.scripted.reading.spans import (
    BREAKS,
    MOST_HOURS,
    PAUSES,
    ROOT,
    Span,
    Spans,
    is_bare,
    mentions_in,
    phrase_around,
    sort_of,
)
from reservo.scripted.reading.vocabulary import VERBS

SMALL = ("word", "filler", "at", "to", "for", "and", "comma", "stop", "courtesy")
RULES_OUT = ("not", "except", "instead", "keep", "give_up", "but", "drop", "before", "after")


def of_request(spans: Spans, state: str) -> list[str]:
    words, shapes = [word for span in spans for word in span.words], [s.shape for s in spans]
    kinds = _kinds(spans)
    stops = [at + 1 for at, span in enumerate(spans[:-1]) if span.kind == "stop"]
    last = spans[max((at for at in stops if spans[at].kind != "stop"), default=0) :]
    strange = [span.text for span in spans if span.is_unknown]
    general = [
        *kinds,
        f"opens {' '.join(words[:1])}",
        f"size {len(words).bit_length()}",
        f"unknown {len(strange).bit_length()}",
        "asks" if "?" in words else "tells",
    ]
    features = [
        *general,
        *words,
        *(f"={word}" for s in spans if not s.is_detail for word in s.text.split() if word[ROOT:]),
        *(f"replies {word}" for word in words if state != "start"),
        *(f"not {span.shape}" for at, span in enumerate(spans) if _is_negated(spans, at)),
        *_letters(strange),
        *map(" ".join, pairwise(["^", *words, "$"])),
        *map(" ".join, pairwise(["^", *shapes, "$"])),
        *map("&".join, combinations(kinds, 2)),
        *(f"{general[-1]} {kind}" for kind in _kinds(last)),
        *(f"last {word}" for span in last for word in span.words if stops),
        *(f"{state}: {feature}" for feature in ("", *general, *words[:3])),
    ]
    return [ALWAYS, *dict.fromkeys(features)]


def of_topic(text: str) -> list[str]:
    said = typed.words(text)
    roots = [word[:ROOT] for word in said]
    features = [*(f"={word}" for word in said), *roots, *map(" ".join, pairwise(roots))]
    return [ALWAYS, *dict.fromkeys([*features, *_letters(said)])]


def of_reply(text: str, spans: Spans, action: Action) -> list[str]:
    """The same words may accept one kind of card and refuse another."""
    said = [w for s in spans for w in (s.words if s.is_detail else s.text.split() or ["?"])]
    clauses, roots = clause_roles(text, action), [word[:ROOT] for word in said]
    verdicts, roles = [verdict for verdict, _ in clauses], [r for _, rs in clauses for r in rs]
    turn = max((at for at, s in enumerate(spans[:-1]) if s.kind in BREAKS), default=0)
    own = [*roots, *map(" ".join, pairwise(["^", *roots, "$"])), *_kinds(spans), "card"]
    features = [
        *own,
        *(f"{action}: {feature}" for feature in own),
        *(f"={word}" for word in said),
        *(" ".join(roots[at : at + 3]) for at in range(len(roots) - 2)),
        *_letters([span.text for span in spans if span.is_unknown]),
        *(f"not {span.shape}" for at, span in enumerate(spans) if _is_negated(spans, at)),
        *(f"ends {word}" for span in spans[turn:] for word in span.words),
        *(f"shapes {a.shape} {b.shape}" for a, b in pairwise(spans)),
        *(f"clauses {a} {b}" for a, b in pairwise(["^", *verdicts, "$"])),
        *(f"roles {a} {b}" for a, b in pairwise(["^", *roles, "$"])),
        *(f"says {word}" for word in (*verdicts, sorted({*verdicts}))),
        *(f"{verdict} with {kind}" for verdict in verdicts for kind in _kinds(spans)),
    ]
    return [ALWAYS, *dict.fromkeys(features)]


def of_cut(left: Spans, right: Spans, readings: Iterable[Ranking]) -> list[str]:
    """`readings` are the labels of the left side, the right side and both together."""
    one, two, both = (label if sure > 0.6 else "?" for (label, sure), *_ in readings)
    opening = next((at for at, span in enumerate(right) if span.kind not in PAUSES), 0)
    first, *then = [word for span in right[opening : opening + 3] for word in span.words][:3]
    joint = " ".join(span.shape for span in (left[-1:] if left[-1].kind == "stop" else right[:1]))
    features = [
        *(f"left {one}", f"right {two}", f"{one} then {two}", f"same {one == two}"),
        f"whole is {both == one} {both == two} {both == '?'}",
        *(f"joint {joint}", f"joint {joint} {first}", f"joint {joint} same {one == two}"),
        *(f"starts {first}", f"starts {first} {' '.join(then[:1])}"),
        *(f"soon {word}" for word in then),
        *(f"sizes {len(left).bit_length()} {len(right).bit_length()}", f"ends {left[-1].shape}"),
        *(f"left has {kind}" for kind in _kinds(left)),
        *(f"right has {kind}" for kind in _kinds(right)),
    ]
    return [ALWAYS, *dict.fromkeys(features)]


def of_detail(
    spans: Spans, places: range, label: str, state: str, so_far: dict[int, str]
) -> list[str]:
    """`so_far` has the roles of the details before this one, by where each ends."""
    at, rest = places.start, spans[places.stop :]
    this, (start, end) = spans[at], phrase_around(spans, at)
    shape = " ".join(spans[n].shape for n in places if spans[n].is_detail)
    before, after = _shapes(spans[:at][::-1], "^"), _shapes(rest, "$")
    ahead = [*takewhile(lambda span: not span.is_detail, rest)]
    following = "".join(span.shape for span in rest[len(ahead) :][:1])
    previous = max(so_far, default=-1)
    gap = " ".join(span.shape for span in spans[previous + 1 : at]) if at - previous < 4 else "far"
    alike = [n for n, span in enumerate(spans) if span.shape == this.shape]
    sorts = {other: sort_of(spans, other) for other in mentions_in(spans)}
    sort, old_seen = sorts[places], f"old seen {'old' in so_far.values()}"
    rivals = [so_far.get(other[-1], "to come") for other in sorts if sorts[other] == sort]
    left, right = ([word for span in side for word in span.words] for side in (spans[:at], rest))
    verbs = [(n, span.kind) for n, span in enumerate(spans) if span.kind in VERBS]
    around = [
        f"before {before[0]}",
        f"after {after[0]}",
        f"led by {_kinds(spans[start:at][::-1], 1)}",
        f"leads to {_kinds(spans[places.stop : end], 1)}",
        f"follows {so_far.get(previous)} by {gap}",
        f"alike {alike[0] < at} {alike[-1] > at}",
        f"plain {is_bare(spans[previous + 1 : places.stop + len(ahead)])}",
        f"cue {_may_rule_out(spans)}",
        old_seen,
        f"verb {[kind for n, kind in verbs if n < at][-1:]}",
    ]
    features = [
        *map(" ".join, product(("", shape, label, f"{label} {shape}"), ("", *around))),
        *(f"{state} {label} {shape}", f"{state} {label} {old_seen}", this.words[-1]),
        *(f"before {' '.join(before[:2])}", f"before {' '.join(before[:3])}"),
        *(f"after {' '.join(after[:2])}", f"between {before[0]} {after[0]}"),
        *(f"{sort} among {rivals[:3]}", f"{label} {sort} among {rivals[:3]}"),
        *(f"{label} {sort} with {sorted({*sorts.values()})}", f"{state} {label} {len(sorts)}"),
        *(f"{sort} after {' '.join(left[-size:])}" for size in (1, 2, 3)),
        *(f"{sort} before {' '.join(right[:size])}" for size in (1, 2)),
        *(f"{sort} left {word}" for word in left[-4:]),
        *(f"{sort} right {word}" for word in right[:4]),
        *(f"left {word}" for span in spans[max(start, at - 6) : at] for word in span.words),
        *(f"right {word}" for span in spans[places.stop : end][:4] for word in span.words),
        *(f"phrase has {kind}" for kind in _kinds(spans[start:end])),
        *(f"then {kind}" for kind in _kinds(spans[end:])),
        *(f"next phrase {span.shape}" for span in spans[end + 1 : end + 3]),
        *(f"{shape} with {kind}" for kind in _kinds(spans)),
        *(f"{kind} then alike {following == this.shape}" for kind in _kinds(ahead)),
        f"verb to come {any(n > end for n, _ in verbs)}",
        f"unknown {min(3, sum(s.is_unknown for s in spans[start:end]))}",
    ]
    return [ALWAYS, *dict.fromkeys(features)]


def may_have(spans: Spans, places: range, label: str, role: str) -> bool:
    """What the features cannot show: a day is no amount, and a bare 11 is no length."""
    this = spans[places.start]
    if role == "not":
        return _may_be_ruled_out(spans, places, label)
    if role == "x":  # a list of slots tells no story
        return not is_bare(tuple(span for span in spans if span.kind != "book"))
    if role == "old":  # "move it to today" says where to
        before = [span for span in spans[: places.start] if span.kind != "it"]
        said = " ".join(span.text for span in before[-3:])
        has_its_object = said.endswith(("la para", "la para la", "la para el"))  # "cámbiala para…"
        is_where_to = said.endswith((" al", " al dia")) and any(s.kind == "move" for s in before)
        return not (is_where_to or has_its_object)
    if role == "hours" and this.kind == "number":
        return (this.value or 0) <= MOST_HOURS
    lead = {s.shape for s in [s for s in spans[: places.start] if s.kind != "filler"][-1:]}
    is_an_hour = [span.text for span in spans[: places.start][-2:]] == ["a", "las"]
    if role in ("later", "earlier") and (is_an_hour or lead & {"NEXT", "all"}):
        return False  # "a las 12 del día", "the next three weeks"
    kinds = {span.kind for span in spans}
    if role in ("longer", "shorter") and kinds & {*VERBS, "more", "less"} == {"postpone"}:
        return False
    if role == "wanted" and lead & {"except", "keep"} and label == "cancel":
        return False
    if role == "people" and this.kind == "number":
        return bool(spans[3:])  # some word has to say so
    return role == "wanted" or sort_of(spans, places) not in ("day", "room")


def _may_be_ruled_out(spans: Spans, places: range, label: str) -> bool:
    """By a word near it, or by another that takes its place. "But" or "actually" is not enough."""
    start, end = phrase_around(spans, places.start)
    near = spans[min(start, max(places.start - 2, 0)) : max(end, places.stop + 2)]
    cues = {span.kind for span in near if span.kind in RULES_OUT} - {"but"}
    if label == "cancel" and cues == {"drop"}:
        return False  # that is what it asks for
    if [sort_of(spans, other) for other in mentions_in(spans)].count(sort_of(spans, places)) > 1:
        return _may_rule_out(spans)
    lead, rest = spans[: places.start][-3:], spans[places.stop : max(end, places.stop + 2)]
    replaced = any(span.kind == "instead" for span in lead)
    return bool(cues - {"instead"}) or replaced or any(s.is_unknown for s in (*lead, *rest))


def _may_rule_out(spans: Spans) -> bool:
    return any(span.kind in RULES_OUT or span.is_unknown for span in spans)


def _letters(said: list[str]) -> list[str]:
    """Each run of four, so that a misspelt word is still much like itself."""
    return [f"~{f'^{word}$'[n : n + 4]}" for word in said for n in range(len(word) - 1)]


def _is_negated(spans: Spans, at: int) -> bool:
    before = takewhile(lambda span: span.kind not in PAUSES, spans[max(at - 3, 0) : at][::-1])
    return any(span.kind == "not" for span in before)


def _kinds(spans: Sequence[Span], most: int | None = None) -> list[str]:
    telling = [span.shape for span in spans if span.kind not in SMALL or span.is_detail]
    return sorted(set(telling[:most]))


def _shapes(spans: Sequence[Span], edge: str) -> list[str]:
    return [*(span.shape for span in spans[:3]), edge]
