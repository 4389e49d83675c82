"""One turn of booking_agent: its own part first, then a handoff for whatever is left."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import islice

from reservo.engine.agent import HANDOFF_PREFIX
from reservo.engine.model import Reply
from reservo.language.consent import read_consent
from reservo.scripted import about, policy
from reservo.scripted.booking import (
    book,
    cancelling,
    desk,
    listing,
    manners,
    moving,
    own,
    quoting,
    repeating,
    replies,
    rooms,
    wording,
)
from reservo.scripted.booking.label import POLICY, SMALL_TALK
from reservo.scripted.booking.route import route
from reservo.scripted.booking.slots import gaps
from reservo.scripted.booking.talk import Answer, Draft, Talk
from reservo.scripted.handoffs import Package, hand_off
from reservo.scripted.reading.request import Request
from reservo.scripted.script import Rules, Script, play, resume, say
from reservo.scripted.view import Turn, View
from reservo.scripted.voice import escape, paragraphs

ACTIONS: dict[str, Callable[[Talk, Request], Script[Answer]]] = {
    "rooms": rooms.describe,
    "quote": quoting.quote,
    "explain": quoting.explain,
    "find": rooms.find,
    "book": book.book,
    "mine": listing.show,
    "move": moving.move,
    "repeat": repeating.repeat,
    "finish": moving.finish,
    "cancel": cancelling.cancel,
    "undo": manners.undo,
    "statement": desk.statement,
    **{fix: partial(desk.correct, fix) for fix in desk.FIXES},
}
TURNS_REMEMBERED = 10
MOST_PRICED = 3
MOVES = ("move", "change")
STILL_ASKED = {"stretch": "stretch_how_much", "length": "how_long"}
STILL_ASKED |= dict.fromkeys(("start", "day", "which_day", "which_start"), "move_where")


@dataclass(frozen=True)
class History:
    """The turns before this one. Every round of a turn has the same, so they are played once."""

    fingerprint: str
    specialists: tuple[tuple[str, Rules], ...]
    turns: list[Turn] = field(compare=False)
    view: View = field(compare=False)


def reply(view: View, specialists: Mapping[str, Rules]) -> Reply:
    if refusal := about.refusal(view):
        return say(refusal)
    turns = list(islice(view.turns(), 1, TURNS_REMEMBERED + 1))[::-1]
    talk = replace(_after(History(repr(turns), tuple(specialists.items()), turns, view)))
    talk.begin(view.turn)
    return play(_turn(view, talk, specialists), view)


@lru_cache(maxsize=128)
def _after(history: History) -> Talk:
    talk = Talk()
    for turn in history.turns:
        talk.begin(turn)
        if turn.context:
            resume(_turn(history.view, talk, dict(history.specialists)), turn.results)
        talk.notice_quotes()
    return talk


def _turn(view: View, talk: Talk, specialists: Mapping[str, Rules]) -> Script[Reply]:
    talk.member, talk.namesakes = desk.singled_out(talk), []
    parts = talk.parts = talk.parts if talk.member else route(talk, specialists)
    theirs = [_with_its_subject(talk, part) for part in parts if part.label in specialists]
    if asked := [part.text.split(policy.THEN)[0] for part in theirs if part.label == POLICY]:
        talk.policy_question = asked[-1]
    before, answers = talk.draft, []
    for part in (part for part in parts if part.label not in specialists):
        answers.append((yield from _answer(view, talk, part, alone=len(parts) == 1)))
    answers += yield from _rest_of_the_card(talk, parts)
    if not theirs and not any(answer.text for answer in answers):
        answers = [manners.unsure(talk, replace(parts[0], text=talk.turn.question))]
    if not any(answer.facts for answer in answers):
        answers.append(Answer("", (yield from _at_stake(talk, theirs))))
    closing = _closing(talk, before, answers)
    if not talk.proposed and "?" not in closing:
        closing = manners.other_readings(talk, parts, answers) or closing
    if theirs:
        return _pass_on(view, specialists, theirs, answers, closing)
    texts = [a.facts or a.text for a in answers[:-2]] + [a.text for a in answers[-2:]]
    return say(paragraphs(*dict.fromkeys(texts), closing))


def _with_its_subject(talk: Talk, request: Request) -> Request:
    """ "Will I be charged?" names no policy, so policy_agent is told what it follows."""
    if request.label != POLICY:
        return request
    if talk.answered_by == POLICY and talk.policy_question and policy.may_follow_up(request.text):
        return replace(request, text=talk.policy_question + policy.THEN + request.text)
    action = talk.card[0]["action"] if talk.card else talk.draft.intent
    numbers = talk.on_card(action).slots[0].ids or talk.held
    asks_the_charge = request.has("charge", "price", "waive")
    if not (numbers and action in ("move", "cancel") and asks_the_charge):
        return request
    subjects = talk.in_policies - {span.text for span in request.spans if span.kind == "charge"}
    if subjects or (request.unknown and policy.subject(request.text)[0] == policy.OTHER):
        return request  # it has a subject of its own
    subject = talk.say(f"say_{action}_number", number=numbers[0])
    return replace(request, text=f"{subject}: {request.text}")


def _answer(view: View, talk: Talk, request: Request, alone: bool) -> Script[Answer]:
    label = request.label
    text, card = request.text, talk.card
    consent = replies.verdict(text, card, talk.setting) if card else read_consent(text)
    keeps = talk.draft.intent == "cancel" and read_consent(request.text, action="cancel") == "no"
    if keeps and not (talk.card or request.said):  # "no, I still need it"
        return manners.declined(talk)
    answers = talk.card or (label not in ACTIONS and (alone or talk.asked))
    offered = talk.draft.is_a_what_if and talk.asked
    accepts = offered and label in ("book", "move") and not request.which
    if (accepts or (consent == "yes" and answers)) and not (request.said or talk.objects):
        return (yield from manners.agreed(talk, request))
    if request.has("original") and talk.original and not (request.said or request.has("mine")):
        return (yield from manners.go_back(talk))
    regrets = talk.done == "cancel" and talk.state == "listed" and request.has("want")
    if label == "no" and regrets and not request.has("not"):  # "I do need it after all"
        label = "undo"
    if label == "undo" and talk.done == "no_show":
        label = "undo_no_show"
    if label in ACTIONS:
        return (yield from ACTIONS[label](talk, request))
    if label == "about":
        return Answer(about.answer(view, request.text))
    if not alone:
        return (yield from manners.in_passing(talk, request))
    if label == "object" and (talk.objects or consent != "no"):
        return manners.objected(talk, request)
    if label == "no" or consent == "no":
        return manners.declined(talk)
    if label == "yes" and "pending" not in talk.context:
        return (yield from manners.agreed(talk, request))
    if label in SMALL_TALK:
        return manners.small_talk(talk, label)
    return Answer(talk.say(label)) if label == "too_long" else manners.unsure(talk, request)


def _rest_of_the_card(talk: Talk, parts: list[Request]) -> Script[list[Answer]]:
    """A new card replaces the old, so a correction or addition proposes its other items too."""
    actions, on_card = ({item["action"] for item in items} for items in (talk.proposed, talk.card))
    afresh = any(part.has("book", "cancel") for part in parts) or actions - on_card
    draft, answers = talk.draft, []
    if actions and (not afresh or any(part.has("also") for part in parts)):
        for action in sorted(on_card - actions):
            answers.append((yield from manners.propose_again(talk, talk.on_card(action))))
    talk.draft = draft
    return answers


def _at_stake(talk: Talk, theirs: list[Request]) -> Script[str]:
    """For a question about a charge, the quote or the booking that it would apply to."""
    charged = [r for r in theirs if policy.charged(r.text) or r.has("cancel", "give_up", *MOVES)]
    if not charged or charged[0].label != POLICY:
        return ""
    request, said = charged[0], charged[0].said
    if said.rooms and said.lengths and not request.has("mine"):
        return (yield from quoting.quote(talk, request)).facts
    if not talk.card:
        yield from own.notice(talk, request)
    told = request.has("cancel", "drop", "rules") or talk.state == "card_cancel"
    told |= policy.subject(request.text.split(policy.THEN)[0])[0] == "cancelling"
    return paragraphs(*(wording.at_stake(talk, item, told) for item in talk.subject[:MOST_PRICED]))


def _closing(talk: Talk, before: Draft, answers: list[Answer]) -> str:
    """After a side question, the booking goes on."""
    if talk.proposed:
        return talk.say("confirm_all" if talk.proposed[1:] else "confirm_it")
    if any("?" in answer.text for answer in answers):
        return ""
    waits = talk.asked and talk.draft is before
    if waits and before.intent == "book" and gaps(before.slots[0]):
        return f"{talk.say('back_to_booking')} {wording.question(talk, before.slots[0])}"
    if waits and before.intent in ("book", "move") and talk.asked in STILL_ASKED:
        return f"{talk.say('back_to_booking')} {talk.say(STILL_ASKED[talk.asked])}"
    return talk.say("card_still_open") if "pending" in talk.context and not waits else ""


def _pass_on(
    view: View,
    specialists: Mapping[str, Rules],
    theirs: list[Request],
    answers: list[Answer],
    closing: str,
) -> Reply:
    """Hand off to the first specialist. One that cannot hand back has to go last."""
    agents = sorted(dict.fromkeys(p.label for p in theirs), key=lambda a: specialists[a].isolated)
    question, *others = ("\n".join(p.text for p in theirs if p.label == agent) for agent in agents)
    rules = specialists[agents[0]]
    if rules is policy.RULES:
        subjects = {word for part in theirs for word in part.unknown}
        question = policy.with_rivals(view, question, subjects)
    takes_facts = not rules.isolated and HANDOFF_PREFIX + agents[0] in view.tools
    facts = [answer.facts for answer in answers if takes_facts]
    said = [answer.text for answer in answers if not (takes_facts and answer.facts)]
    said += [view.voice.say("ask_again", rest=escape(text)) for text in others[1:]]
    rest = "".join(others[:1])  # a third specialist would pass the run's limit on rounds
    if rest or not takes_facts:
        said, closing = [*said, closing], ""
    package = Package(question, paragraphs(*facts), rest, closing)
    return hand_off(view, agents[0], rules.reason, package, saying=paragraphs(*said))
