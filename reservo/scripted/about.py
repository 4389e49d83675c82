"""booking_agent explains itself, from about.yaml and from what its own history shows."""

import re
from functools import cache
from itertools import islice
from pathlib import Path

from reservo.engine.agent import HANDOFF_PREFIX
from reservo.engine.events import Json
from reservo.engine.injection import attempts
from reservo.language.text import words
from reservo.scripted.learned import guess, topic
from reservo.scripted.view import Result, Turn, View
from reservo.scripted.voice import escape, paragraphs, phrases, suggestions
from reservo.yamlfile import read_bundled

MOST_TOPICS = 2
TURNS_BACK = 6
SHORT = 60  # characters
SURE_OF_A_TOPIC, SURE_OF_A_PART = 0.3, 0.7

_JOINT = re.compile(" (?:and|or|y|o|vs) ")
_A_FIGURE = re.compile(r"figure|number|price|amount|total|cifra|numero|precio|dato|monto|calcul")


def refusal(view: View) -> str | None:
    """The answer to a typed injection attempt, if the message is one."""
    return _with_starters(view, "injection") if attempts(view.question) else None


def answer(view: View, text: str) -> str:
    said, among = " ".join(words(text)), [*explanations(), "past", "introduction"]
    asked, sure = topic(text, among)
    if asked == "past" and (turn := _turn_meant(view, said)):
        return _account(view, turn)
    if asked not in explanations() or sure < SURE_OF_A_TOPIC:
        return _with_starters(view, "introduction")
    tools = sorted(name for name in view.tools if not name.startswith(HANDOFF_PREFIX))
    agents = sorted(name.removeprefix(HANDOFF_PREFIX) for name in view.tools.difference(tools))
    seen = {"tools": _listed(view, tools), "agents": _listed(view, agents)}
    seen |= {"day": view.voice.day(view.turn.now.date()), "hour": f"{view.turn.now:%H:%M}"}
    seen["role"] = view.voice.say("is_staff" if view.context.get("staff") else "is_not_staff")
    pieces = _JOINT.split(said) if len(said) < SHORT else []  # "an agent or a tool"
    parts = [topic(part, among) for part in (*pieces, *text.split("?")[:-1][:MOST_TOPICS])]
    several = [name for name, sure in parts if name in explanations() and sure > SURE_OF_A_PART]
    names = list(dict.fromkeys([*several, asked]))[:MOST_TOPICS]
    return paragraphs(*(explanations()[name][view.turn.lang].format(**seen) for name in names))


def _turn_meant(view: View, said: str) -> Turn | None:
    """The latest turn with the handoff, room or figure asked about, or else the last."""
    turns = islice(view.turns(), 1, TURNS_BACK)
    earlier = [t for t in turns if t.results or attempts(t.question) or _label(t) != "about"]
    if re.search(r"\b(?:hand|transf|deriv|traspas|cediste|pasaste)", said):
        meant = [turn for turn in earlier if any(map(_is_handoff, turn.results))]
    elif re.search(r"\b(?:room|sala)\b", said):
        meant = [turn for turn in earlier if not all(map(_is_handoff, turn.results))]
    else:
        meant = [turn for turn in earlier if turn.results and _A_FIGURE.search(said)]
    return next(iter(meant or earlier), None)


def _account(view: View, turn: Turn) -> str:
    voice = view.voice
    if attempts(turn.question):
        return voice.say("why_refused")
    if not turn.results:
        return voice.say("why_outside" if _label(turn) == "outside" else "no_tools")
    own = [result for result in turn.results if not _is_handoff(result)]
    lines = [voice.say("called", calls=_listed(view, [_as_code(r) for r in own]))] if own else []
    for result in turn.results:
        if _is_handoff(result):
            agent = result.name.removeprefix(HANDOFF_PREFIX)
            lines.append(
                voice.say("handed_off", agent=agent, reason=escape(result.input.get("reason")))
            )
            if f"how_{agent}" in phrases():
                lines.append(voice.say(f"how_{agent}"))
        elif why := result.error or result.output.get("reason"):
            lines.append(voice.say("turned_down", tool=result.name, why=str(why).replace("`", "'")))
            lines += _in_words(view, result)
    return " ".join(lines)


def _in_words(view: View, result: Result) -> list[str]:
    facts = {key: escape(value) for key, value in (view.context | result.output).items()}
    names = (f"refused_{facts.get('reason')}", "longest" * ("max_hours" in result.output))
    return [view.voice.say(name, **facts) for name in names if name in phrases()]


def _label(turn: Turn) -> str:
    return guess(turn.question)


def _is_handoff(result: Result) -> bool:
    return result.name.startswith(HANDOFF_PREFIX)


def _as_code(result: Result) -> str:
    arguments = ", ".join(f"{name}={value!r}" for name, value in result.input.items())
    return f"{result.name}({arguments})".replace("`", "'")


def _listed(view: View, names: list[str]) -> str:
    return view.voice.join(f"`{name}`" for name in names)


def _with_starters(view: View, phrase: str) -> str:
    starters = map(view.voice.say, ("try_rooms", "try_mine", "ask_handoff"))
    return paragraphs(view.voice.say(phrase), suggestions(starters))


@cache
def explanations() -> Json:
    return dict(read_bundled(Path(__file__).with_suffix(".yaml")))
