"""Messages that ask for no tool: a yes, a no, small talk, and what was not understood."""

from dataclasses import replace

from reservo.scripted import learned
from reservo.scripted.booking import book, cancelling, listing, moving, own, wording
from reservo.scripted.booking.label import SQL
from reservo.scripted.booking.replies import action_of
from reservo.scripted.booking.slots import gaps, slot_of
from reservo.scripted.booking.talk import Answer, Draft, Talk
from reservo.scripted.reading.details import Details, amended
from reservo.scripted.reading.request import SURE_OF_A_LABEL, Request
from reservo.scripted.script import Script
from reservo.scripted.voice import escape, paragraphs, phrases, suggestions

LONGEST_QUOTED = 80
BEYOND_DOUBT = 0.8


def agreed(talk: Talk, request: Request) -> Script[Answer]:
    """A yes answers the last question if there is one, and is otherwise for the card."""
    draft = talk.draft
    if talk.asked == "drop" and talk.card:
        return _yes_or_no(talk)
    if talk.decided == "declined" and request.says("yes", "si") and not request.has("thank"):
        return (yield from undo(talk, request))  # "not now", and then "ok, now yes"
    thanks = request.has("thank", "bye") and draft.intent == "quote"
    thanks |= request.label == "thanks" and draft.intent == "find"
    if talk.asked in ("yes", "choice", "which") and not thanks:
        if len(talk.choices) > 1 and draft.intent != "quote":
            return Answer(talk.say("which_option"))
        choice = talk.choices[0] if len(talk.choices) == 1 else Details()
        slots = tuple(amended(slot, choice) for slot in draft.slots)
        return (yield from propose_again(talk, replace(draft, slots=slots)))
    if talk.card and talk.asked and draft.intent == "book" and gaps(draft.slots[0]):
        return Answer(talk.say("still_open"))  # the correction is asked for again
    if talk.card and draft.intent == "quote" and request.has("it") and not talk.card[1:]:
        card = talk.on_card(talk.card[0]["action"])  # "that one" is the one just quoted
        slots = tuple(amended(card.slots[0], choice) for choice in talk.choices[-1:])
        return (yield from propose_again(talk, replace(card, slots=slots or card.slots)))
    if talk.card:
        answers = []
        for action in dict.fromkeys(item["action"] for item in talk.card):
            answers.append((yield from propose_again(talk, talk.on_card(action))).text)
        return Answer(paragraphs(*answers))
    return small_talk(talk, "thanks" if request.has("thank") else "yes")


def propose_again(talk: Talk, draft: Draft) -> Script[Answer]:
    slots = list(draft.slots)
    if draft.intent == "cancel":
        return (yield from cancelling.propose(talk, [n for s in slots for n in s.ids]))
    if (draft.intent == "move" or draft.is_a_what_if) and not any(map(gaps, slots)):
        return (yield from moving.propose(talk, slots))
    if draft.intent == "move":
        talk.asked = "start"
        return Answer(talk.say("move_where"))
    return (yield from book.propose(talk, slots))


def undo(talk: Talk, request: Request) -> Script[Answer]:
    if not talk.reverse.intent or any(span.kind == "number" for span in request.spans):
        return unsure(talk, request)
    return (yield from propose_again(talk, talk.reverse))


def go_back(talk: Talk) -> Script[Answer]:
    """To the first card, of several that corrected each other."""
    return (yield from book.propose(talk, [slot_of(item) for item in talk.original]))


def declined(talk: Talk) -> Answer:
    """Nothing is done, and whatever stands is said to stand."""
    if talk.refused:
        talk.refused, talk.subject = [], []
    if talk.card and talk.asked in ("", "drop"):
        return _yes_or_no(talk) if talk.asked else _offer_to_drop(talk)
    if talk.card:  # the no was for a side question
        talk.asked = ""
        return Answer(talk.say("still_open"))
    talk.start("")
    if not talk.held:
        return Answer(talk.say("dropped"))
    offers = suggestions(talk.say("say_cancel_number", number=number) for number in talk.held)
    return Answer(paragraphs(talk.say("it_stands"), wording.listed(talk, talk.subject), offers))


def objected(talk: Talk, request: Request) -> Answer:
    """As in "too early", which says what will not do, and not what would."""
    if talk.card and talk.card[0]["action"] != "cancel":
        return wording.what_to_change(talk)
    if talk.objects:
        talk.start("cancel")
        talk.asked = "which"
        offers = suggestions(map(talk.say, ("try_mine", "try_move")))
        return Answer(paragraphs(talk.say("nothing_cancelled"), offers))
    return Answer(talk.say("what_instead")) if talk.is_open else unsure(talk, request)


def in_passing(talk: Talk, request: Request) -> Script[Answer]:
    """One part among several that asks for nothing, or that was not understood."""
    if request.label == "no" and not (request.has("book") or talk.card):
        yield from own.notice(talk, request)
    phrase = {"": "not_followed", "outside": "ask_reception"}.get(request.label)
    return Answer(talk.say(phrase, words=escape(request.text)) if phrase else "")


def unsure(talk: Talk, request: Request) -> Answer:
    """Say what was understood, and offer the likeliest readings to click."""
    said, quoted = request.said, escape(request.text[:LONGEST_QUOTED].lstrip(",. "))
    if talk.card and not (request.asks or said or request.label):
        return _yes_or_no(talk)
    if talk.asked in ("day", "start", "length") and talk.draft.intent == "book":
        return Answer(talk.say("not_followed", words=quoted))  # the question is asked again
    talk.asked = "" if talk.asked == "yes" else talk.asked  # a yes would now be for a reading
    policies = [talk.say("say_policy", title=title) for title in talk.context.get("policies", ())]
    offers = suggestions(policies[:2] + _readings(talk, request))
    if request.label == "outside":
        return Answer(paragraphs(f"{talk.say('outside')} {talk.say('can_do')}", offers))
    opening = talk.say("not_followed", words=quoted)
    if talk.card and request.asks:  # it is most likely about the card
        opening = paragraphs(listing.on_the_card(talk, request), opening)
    if request.unknown and (details := wording.described(talk, said)):
        unread = [span.typed for span in request.spans if span.text in request.unknown][:6]
        opening = talk.say("understood", details=details, words=escape(" … ".join(unread)))
    return Answer(paragraphs(f"{opening} {talk.say('which_reading')}", offers))


def other_readings(talk: Talk, requests: list[Request], answers: list[Answer]) -> str:
    """After an answer to a likely reading, and not a sure one."""
    sure = SURE_OF_A_LABEL if talk.card else BEYOND_DOUBT  # a question competes with the card's
    doubted = [r for r in requests if r.label not in ("", "wait", SQL) and r.sure < sure]
    if not doubted or any("?" in answer.text or "#say" in answer.text for answer in answers):
        return ""
    return paragraphs(talk.say("something_else"), suggestions(_readings(talk, doubted[0])))


def _readings(talk: Talk, request: Request) -> list[str]:
    ranked = (label for label, _ in learned.labels(request.spans, talk.state))
    others = (label for label in ranked if label != request.label and f"try_{label}" in phrases())
    return [_reading(talk, request.said, label) for label in others]


def _reading(talk: Talk, said: Details, label: str) -> str:
    """A way to ask for one of the things that the message may have meant."""
    if label == "book" and said.days and said.starts:
        return wording.command(talk, "book", said)
    if label == "find" and said.days:
        return talk.say("try_find_on", day=talk.voice.day(said.days[0]))
    return talk.say(f"try_{label}")


def _yes_or_no(talk: Talk, phrase: str = "plain_yes") -> Answer:
    """Only a plain answer settles a card, so offer both."""
    if talk.refused:
        return wording.what_to_change(talk)
    talk.asked = ""
    offers = suggestions(map(talk.say, ("say_yes", "say_no")))
    return Answer(paragraphs(talk.say(phrase), offers))


def _offer_to_drop(talk: Talk) -> Answer:
    """No agent can decline a card. This asks something else, so that an "ok" cannot confirm it."""
    talk.asked = "drop"
    return Answer(paragraphs(talk.say("drop_it"), suggestions([talk.say("say_drop")])))


def small_talk(talk: Talk, kind: str) -> Answer:
    if kind in ("yes", "chat") and talk.card:
        sounds_like = "only_yes_cancel" if action_of(talk.card) == "cancel" else "only_yes"
        return _yes_or_no(talk, sounds_like if kind == "yes" else "plain_yes")
    if kind in ("yes", "chat") and talk.asked:  # it is asked again
        return Answer(talk.say("still_open"))
    text = talk.say(kind, **{key: escape(talk.context.get(key)) for key in ("member", "tier")})
    if kind == "human" and (contact := talk.context.get("contact")):
        text += f" {escape(contact)}"
    if kind not in ("hello", "help", "yes", "chat") or talk.card:
        return Answer(text)
    offers = suggestions(map(talk.say, ("try_find", "try_mine", "try_rooms")))
    return Answer(paragraphs(text if "?" in text else f"{text} {talk.say('can_do')}", offers))
