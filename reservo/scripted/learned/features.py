"""What the classifiers look at. Names, numbers and days are masked, so any room is like another."""

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise, product, takewhile

from reservo.scripted.learned.weights import ALWAYS, Ranking
from reservo.scripted.reading.spans import PAUSES, Span, Spans, phrase_around
from reservo.scripted.reading.vocabulary import VERBS

SMALL = ("word", "filler", "at", "to", "for", "and", "comma", "stop", "courtesy")


def of_request(spans: Spans, state: str) -> list[str]:
    words, shapes = [word for span in spans for word in span.words], [s.shape for s in spans]
    kinds = _kinds(spans)
    stops = [at + 1 for at, span in enumerate(spans[:-1]) if span.kind == "stop"]
    last = spans[max((at for at in stops if spans[at].kind != "stop"), default=0) :]
    strange = [f"^{span.text}$" for span in spans if span.is_unknown]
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
        *(f"~{word[n : n + 4]}" for word in strange for n in range(len(word) - 3)),
        *map(" ".join, pairwise(["^", *words, "$"])),
        *map(" ".join, pairwise(["^", *shapes, "$"])),
        *map("&".join, combinations(kinds, 2)),
        *(f"{general[-1]} {kind}" for kind in _kinds(last)),
        *(f"last {word}" for span in last for word in span.words if stops),
        *(f"{state}: {feature}" for feature in ("", *general, *words[:3])),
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
    verbs = [(n, span.kind) for n, span in enumerate(spans) if span.kind in VERBS]
    around = [
        f"before {before[0]}",
        f"after {after[0]}",
        f"led by {_kinds(spans[start:at][::-1], 1)}",
        f"leads to {_kinds(spans[places.stop : end], 1)}",
        f"follows {so_far.get(previous)} by {gap}",
        f"alike {alike[0] < at} {alike[-1] > at}",
        f"old seen {'old' in so_far.values()}",
        f"verb {[kind for n, kind in verbs if n < at][-1:]}",
    ]
    features = [
        *map(" ".join, product(("", shape, label, f"{label} {shape}"), ("", *around))),
        *(f"{state} {label} {shape}", f"{state} {label} {around[6]}", this.words[-1]),
        *(f"before {' '.join(before[:2])}", f"before {' '.join(before[:3])}"),
        *(f"after {' '.join(after[:2])}", f"between {before[0]} {after[0]}"),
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


def _kinds(spans: Sequence[Span], most: int | None = None) -> list[str]:
    telling = [span.shape for span in spans if span.kind not in SMALL or span.is_detail]
    return sorted(set(telling[:most]))


def _shapes(spans: Sequence[Span], edge: str) -> list[str]:
    return [*(span.shape for span in spans[:3]), edge]
