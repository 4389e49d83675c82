"""Rules are written as scripts: generators that read as if they ran the tools themselves.

    @scripted
    def reply(view: View) -> Script[Reply]:
        quote = yield from use("get_quote", room="Focus", tier="pro", hours=3)
        return say(view.voice.money(quote.output["price_cents"]))

A model keeps nothing between rounds, so every round plays the script from the top. A call that
the history has answered gets that result, and the first that it has not becomes the reply.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import wraps
from typing import NamedTuple, TypeVar

from reservo.engine.events import Json
from reservo.engine.model import Reply
from reservo.scripted.view import Result, View
from reservo.scripted.voice import Phrase, phrases

T = TypeVar("T")

MOST_CALLS = 8


class Call(NamedTuple):
    name: str
    input: Json


Script = Generator[list[Call], list[Result], T]


@dataclass(frozen=True)
class Rules:
    """A specialist. booking_agent hands it each part of a message that it `claims`.

    `reason` is shown in the handoff. Right after its answer it also gets a message that
    `follows_up`, like "¿y en marzo?". An `isolated` agent gets no facts and cannot hand back.
    """

    claims: Callable[[str], bool]
    reply: Callable[[View], Reply]
    reason: Phrase = phrases()["not_mine"]
    follows_up: Callable[[str], bool] | None = None
    isolated: bool = False


def use(name: str, /, **arguments: object) -> Script[Result]:
    results = yield [Call(name, arguments)]
    return results[0]


def say(text: str) -> Reply:
    return Reply([{"type": "text", "text": text}], "end_turn")


def call(view: View, calls: list[Call], saying: str = "") -> Reply:
    content: list[Json] = say(saying).content if saying else []
    if any(name not in view.tools for name, _ in calls):
        return say(f"{saying}\n\n{view.voice.say('unable')}".strip())
    for number, (name, arguments) in enumerate(calls):
        call_id = f"call_{len(view.messages)}_{number}"
        content.append({"type": "tool_use", "id": call_id, "name": name, "input": arguments})
    return Reply(content, "tool_use")


def resume(script: Script[Reply], results: list[Result]) -> Reply | list[Call]:
    """Play a script as far as these results go: to its reply, or to the calls still to make."""
    made = [Call(result.name, result.input) for result in results]
    try:
        calls = next(script)
        while all(wanted in made for wanted in calls):
            calls = script.send([results[made.index(wanted)] for wanted in calls])
    except StopIteration as end:
        reply: Reply = end.value
        return reply
    return [wanted for wanted in calls if wanted not in made]


def play(script: Script[Reply], view: View) -> Reply:
    reached = resume(script, view.turn.results)
    return call(view, reached[:MOST_CALLS]) if isinstance(reached, list) else reached


def scripted(script: Callable[[View], Script[Reply]]) -> Callable[[View], Reply]:
    @wraps(script)
    def reply(view: View) -> Reply:
        return play(script(view), view)

    return reply
