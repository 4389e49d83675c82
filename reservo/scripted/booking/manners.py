"""Messages that ask for no tool: a yes, a no, small talk, and what was not understood."""

from dataclasses import replace

from reservo.scripted.booking import book, changes, wording
from reservo.scripted.booking.accounts import LABELS, SMALL_TALK
from reservo.scripted.booking.route import Part
from reservo.scripted.booking.talk import Answer, Draft, Talk
from reservo.scripted.reading.clauses import Clause
from reservo.scripted.reading.details import Details, amended
from reservo.scripted.reading.intent import stated
from reservo.scripted.reading.request import read_request
from reservo.scripted.routing import guess
from reservo.scripted.script import Script
from reservo.scripted.voice import escape, paragraphs, phrases, suggestions

LONGEST_QUOTED = 80


def agreed(talk: Talk, clause: Clause) -> Script[Answer]:
    """A yes answers the last question if there is one, and is otherwise for the card."""
    draft = talk.draft
    thanks = clause.details.has("thank", "bye") and draft.intent == "quote"
    if talk.asked in ("yes", "choice", "which") and not thanks:
        if len(talk.choices) > 1 and draft.intent != "quote":
            return Answer(talk.say("which_option"))
        choice = talk.choices[0] if len(talk.choices) == 1 else Details()
        slots = tuple(amended(slot, choice) for slot in draft.slots)
        return (yield from propose_again(talk, replace(draft, slots=slots)))
    if talk.card:
        answers = []
        for action in dict.fromkeys(item["action"] for item in talk.card):
            answers.append((yield from propose_again(talk, talk.on_card(action))).text)
        return Answer(paragraphs(*answers))
    return _small_talk(talk, clause)


def propose_again(talk: Talk, draft: Draft) -> Script[Answer]:
    slots = list(draft.slots)
    if draft.intent == "cancel":
        return (yield from changes.propose_cancelling(talk, [n for s in slots for n in s.ids]))
    if draft.intent == "move":
        return (yield from changes.propose_moving(talk, slots))
    return (yield from book.propose(talk, slots))


def declined(talk: Talk) -> Answer:
    """Nothing is done, and whatever stands is said to stand."""
    if talk.card and not talk.asked:
        return _yes_or_no(talk)
    if talk.card:  # the no was for a side question
        talk.asked = ""
        return Answer(talk.say("still_open"))
    talk.start("")
    if not talk.held:
        return Answer(talk.say("dropped"))
    offers = suggestions(talk.say("say_cancel_number", number=number) for number in talk.held)
    return Answer(paragraphs(talk.say("it_stands"), wording.listed(talk, talk.subject), offers))


def chat(talk: Talk, part: Part) -> Script[Answer]:
    clause = part.clause
    if clause.has("wait"):
        return _small_talk(talk, clause)
    if clause.has("not", "instead", "keep") and (talk.card or not clause.has(*SMALL_TALK)):
        corrects = talk.on_card("book").intent and not clause.has("keep", "word", "remark", "thank")
        return wording.what_to_change(talk) if corrects else declined(talk)
    if clause.has("yes") and not clause.has("not", "but"):
        return (yield from agreed(talk, clause))
    return (
        _small_talk(talk, clause)
        if clause.has(*SMALL_TALK) or not talk.asked
        else unsure(talk, part)
    )


def in_passing(talk: Talk, part: Part) -> Script[Answer]:
    """One part among several that asks for nothing, or that was not understood."""
    if part.to == "refuse" and not (part.clause.has("book") or talk.card):
        yield from changes.notice(talk, read_request(part.clause))
    phrase = {"": "not_followed", "out_of_scope": "ask_reception"}.get(part.to)
    return Answer(talk.say(phrase, words=escape(part.text)) if phrase and part.clause.asks else "")


def unsure(talk: Talk, part: Part) -> Answer:
    """Say what was understood, and offer the likeliest readings to click."""
    clause, quoted = part.clause, escape(part.text[:LONGEST_QUOTED].lstrip(",. "))
    answers = not clause.inquires or clause.has("not", "remark")
    if talk.card and answers and not (clause.details or part.to):
        return _yes_or_no(talk)
    if talk.asked in ("day", "start", "length") and talk.draft.intent == "book":
        return Answer(talk.say("not_followed", words=quoted))  # the question is asked again
    said = read_request(clause).said
    labels = [LABELS.get(stated(clause), stated(clause))] * bool(part.to != "out_of_scope")
    labels += [label for label, _ in guess(part.text, talk.context)]
    titles = list(talk.context.get("policies", ()))[:2]
    offers = suggestions(
        [talk.say("say_policy", title=title) for title in titles]
        + [_reading(talk, said, label) for label in labels if f"try_{label}" in phrases()]
    )
    if part.to == "out_of_scope":
        return Answer(paragraphs(f"{talk.say('outside')} {talk.say('can_do')}", offers))
    opening = talk.say("not_followed", words=quoted)
    if said.unknown and (details := wording.described(talk, said)):
        unread = [span.typed for span in clause.spans if span.text in said.unknown][:6]
        opening = talk.say("understood", details=details, words=escape(" … ".join(unread)))
    return Answer(paragraphs(f"{opening} {talk.say('which_reading')}", offers))


def _reading(talk: Talk, said: Details, label: str) -> str:
    """A way to ask for one of the things that the message may have meant."""
    if label == "book" and said.days and said.starts:
        return wording.command(talk, "book", said)
    if label == "availability" and said.days:
        return talk.say("try_availability_on", day=talk.voice.day(said.days[0]))
    return talk.say(f"try_{label}")


def _yes_or_no(talk: Talk) -> Answer:
    """Only a plain answer settles a card, so offer both."""
    talk.asked = ""
    offers = suggestions(map(talk.say, ("say_yes", "say_no")))
    return Answer(paragraphs(talk.say("plain_yes"), offers))


def _small_talk(talk: Talk, clause: Clause) -> Answer:
    kind = next((kind for kind in (*SMALL_TALK, "yes") if clause.has(kind)), "chat")
    if kind in ("yes", "chat") and (talk.card or talk.asked):  # what is open is asked again
        return _yes_or_no(talk) if talk.card else Answer(talk.say("still_open"))
    text = talk.say(kind, tier=escape(talk.context.get("tier")))
    if kind == "human" and (contact := talk.context.get("contact")):
        text += f" {escape(contact)}"
    if kind not in ("greet", "help", "yes", "chat") or talk.card:
        return Answer(text)
    offers = suggestions(map(talk.say, ("try_availability", "try_my_bookings", "try_rooms_info")))
    return Answer(paragraphs(text if "?" in text else f"{text} {talk.say('can_do')}", offers))
