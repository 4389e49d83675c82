"""booking_agent explains itself, from about.yaml and from what its own history shows."""

import re
from functools import cache
from itertools import islice
from pathlib import Path

from reservo.engine.agent import HANDOFF_PREFIX
from reservo.engine.events import Json
from reservo.engine.injection import attempts
from reservo.language.text import words
from reservo.scripted.learned import guess
from reservo.scripted.view import Result, Turn, View
from reservo.scripted.voice import escape, paragraphs, suggestions
from reservo.yamlfile import read_bundled

MOST_TOPICS = 2
TURNS_BACK = 6

_ABOUT_THE_PAST = re.compile(
    r"^(?:why|por ?que)(?: not?)?$|\b(?:did|didn'?t|was|(?:won|can|couldn)'?t you|answered|source"
    r"|(?:comes?|came|that) from|you got|know that"
    r"|fuente|de donde|acabas|no puedes|respondio|bloqueo|sabes eso|\w+[ai]ste)\b"
)
_ITSELF = re.compile(r"\b(?:your?|yourself|u|this|eres|sos|tu|te|esto|este|llamas|haces|sirves)\b")
_A_FIGURE = re.compile(r"figure|number|price|amount|total|cifra|numero|precio|dato|monto|calcul")


def refusal(view: View) -> str | None:
    """The answer to a typed injection attempt, if the message is one."""
    return _with_starters(view, "injection") if attempts(view.question) else None


def knows(text: str) -> bool:
    said = " ".join(words(text))
    return bool(_asked(said) or _ABOUT_THE_PAST.search(said) or _ITSELF.search(said))


def answer(view: View, text: str) -> str:
    said = " ".join(words(text))
    if _ABOUT_THE_PAST.search(said) and (turn := _turn_meant(view, said)):
        return _account(view, turn)
    asked = _asked(said)
    if not asked:
        return _with_starters(view, "introduction")
    tools = sorted(name for name in view.tools if not name.startswith(HANDOFF_PREFIX))
    agents = sorted(name.removeprefix(HANDOFF_PREFIX) for name in view.tools.difference(tools))
    seen = {"tools": _listed(view, tools), "agents": _listed(view, agents)}
    several = re.search(r" (?:and|or|y|o|vs) ", said)
    texts = list(dict.fromkeys(topic[view.turn.lang].format(**seen) for topic in asked))
    return paragraphs(*texts[: MOST_TOPICS if several else 1])


def _asked(said: str) -> list[Json]:
    """The topics that a question names, in its own order."""
    named = {f" {said} ".find(f" {word}"): topic for topic in _topics() for word in topic["words"]}
    return [named[place] for place in sorted(named) if place >= 0]


def _turn_meant(view: View, said: str) -> Turn | None:
    """The latest turn with a handoff or a figure, if one is asked about, or else the last."""
    turns = islice(view.turns(), 1, TURNS_BACK)
    earlier = [t for t in turns if t.results or attempts(t.question) or _label(t) != "about"]
    if re.search(r"\b(?:hand|transf|deriv|traspas|cediste|pasaste)", said):
        meant = [turn for turn in earlier if any(map(_is_handoff, turn.results))]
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
        elif why := result.error or result.output.get("reason"):
            lines.append(voice.say("turned_down", tool=result.name, why=str(why).replace("`", "'")))
    return " ".join(lines)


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
def _topics() -> list[Json]:
    return list(read_bundled(Path(__file__).with_suffix(".yaml")).values())
