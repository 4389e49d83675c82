"""Replies that a real model may well write, through the whole product."""

import json

import pytest

from reservo.engine.events import Decision, Guard, Handoff, Proposal, Text, ToolResult
from reservo.engine.log import only
from reservo.testing.messages_api import call, reply, say, stalled, text, tool_use
from tests.live.rules import COMPOUND

QUOTE = tool_use("get_quote", room="Focus", tier="pro", hours=3)
SEARCH = call("search_docs", query="no-show")
NO_SHOW = "A no-show costs 50% of the price."


def book(room, day=5):
    return tool_use("book_room", room=room, start=f"2026-03-{day:02}T18:00", hours=1)


def to(agent, question="What if I don't show up?", **more):
    return tool_use(f"handoff_to_{agent}_agent", reason="Theirs", question=question, **more)


def briefed(body):
    """The context and the package that opened the request's last turn."""
    turn = [m for m in body["messages"] if m["content"][0].get("text", "").startswith("<context>")]
    context, package = (block["text"] for block in turn[-1]["content"])
    return json.loads(context.removeprefix("<context>").removesuffix("</context>")), package


def said(events):
    return [answer.text for answer in only(Text, events)]


def names(events):
    return [guard.name for guard in only(Guard, events)]


@pytest.mark.parametrize(
    ("question", "answer"),
    [("Would you like Focus instead?", "yes"), ("Anything else?", "no"), ("¿Algo más?", "sí")],
)
def test_an_answer_to_another_question_leaves_the_card_one_tap_away(api, chat, question, answer):
    api.queue(reply(book("Studio")), say(f"The card is ready. {question}"), say("As you wish."))
    chat.send("Book Studio tomorrow at 18 for an hour")
    assert not only(Decision, chat.send(answer))
    assert briefed(api.requests[-1])[0]["pending"]["room"] == "Studio"
    assert chat.confirm()[0].status == "done"


@pytest.mark.parametrize("question", ["Shall I confirm it?", "¿La confirmo?", ""])
def test_a_yes_to_the_cards_own_question_needs_no_model(api, chat, question):
    api.queue(reply(book("Studio")), say(f"The card is ready. {question}"))
    chat.send("Book Studio tomorrow at 18 for an hour")
    assert (only(Decision, chat.send("yes"))[0].status, len(api.requests)) == ("done", 2)


def test_ten_proposals_are_sent_again_in_two_replies_and_share_a_card(api, chat):
    ten = [book("Focus", day) for day in (*range(16, 21), *range(23, 28))]
    api.queue(reply(*ten), reply(*ten[:8]), reply(*ten[8:]), say("The card is ready."))
    events = chat.send("Book Focus at 18 every weekday from the 16th to the 27th")
    assert names(events) == ["too_many_calls"] and len(only(Proposal, events)[-1].items) == 10
    assert len({item.booking_id for item in chat.confirm()[0].items}) == 10


def test_a_misspelt_tool_is_corrected_and_a_forbidden_one_stops_the_run(api, chat):
    api.queue(reply(QUOTE | {"name": "Get_quote"}), reply(QUOTE), say("It costs $60.00."))
    events = chat.send("Quote Focus pro 3h")
    assert (events[-1].outcome, names(events)) == ("answered", ["misspelt_tool"])
    assert only(Guard, events)[0].detail.startswith("Get_quote is spelt get_quote.")
    api.queue(call("Run_sql", query="SELECT 1"))
    assert chat.send("And now?")[-1].reason == "forbidden_tool"


def test_a_quote_beside_a_handoff_reaches_the_specialist_in_three_rounds(api, chat):
    api.queue(reply(QUOTE, to("policy")), SEARCH, say("It is $60.00. A no-show costs 50%: $30.00."))
    events = chat.send(COMPOUND)
    context, package = briefed(api.requests[1])
    assert "6000" in package and "news" not in context
    assert (len(api.requests), len(said(events)), names(events)) == (3, 1, [])


def test_a_second_handoff_is_answered_by_an_agent_that_knows_what_was_said(api, chat):
    count = call("run_sql", query="SELECT COUNT(*) AS n FROM bookings")
    both = reply(to("policy"), to("sql", "How many bookings?"))
    api.queue(both, SEARCH, say(NO_SHOW), count, say("The table has the count."))
    events = chat.send("What if I don't show up, and how many bookings are there?")
    context, package = briefed(api.requests[3])
    assert context["news"] == [{"answered_by": "policy_agent", "text": NO_SHOW}]
    assert "How many bookings?" in package and said(events) == [NO_SHOW, "The table has the count."]


def test_a_specialist_is_told_what_this_message_alone_has_shown(api, chat):
    api.queue(say("Hello."))
    chat.send("Hi")
    api.queue(reply(QUOTE, book("Focus")), reply(text("It is $60.00."), to("policy")), say("Ask."))
    chat.send(COMPOUND)
    context, _ = briefed(api.requests[-1])
    assert context["news"] == [{"answered_by": "booking_agent", "text": "It is $60.00."}]
    assert context["pending"]["room"] == "Focus"


@pytest.mark.parametrize("visible", [(), (text(NO_SHOW),)], ids=["text hidden", "text shown"])
def test_what_a_handoff_says_is_shown_once_and_checked(api, chat, visible):
    back = reply(*visible, to("booking", "Which rooms?", say=NO_SHOW), thinking=NO_SHOW)
    api.queue(reply(to("policy")), SEARCH, back, say("Focus, Studio and Boardroom."))
    events = chat.send("What if I don't show up, and which rooms are there?")
    assert said(events) == [NO_SHOW, "Focus, Studio and Boardroom."]
    assert [figure.status for figure in only(Text, events)[0].figures] == ["backed"]
    context, package = briefed(api.requests[-1])
    assert context["news"][-1]["text"] == NO_SHOW and "Results" not in package


def test_findings_travel_when_the_model_left_its_answer_in_hidden_text(api, chat):
    back = reply(to("booking", "Which rooms?"), thinking=NO_SHOW)
    api.queue(reply(to("policy")), SEARCH, back, say(NO_SHOW))
    assert names(chat.send("What if I don't show up, and which rooms are there?")) == []
    assert "50" in briefed(api.requests[-1])[1]


def test_a_quote_said_before_a_web_search_is_checked_and_stays_out_of_it(api, chat):
    api.queue(reply(QUOTE), reply(to("web", "News", say="It is $61.00.")), say("Nothing new."))
    events = chat.send("Quote Focus pro 3h and search the web for news")
    assert (said(events), names(events)) == (["It is $61.00.", "Nothing new."], ["unbacked_figure"])
    assert only(Text, events)[0].seq < only(Handoff, events)[0].seq
    assert "61.00" not in json.dumps(api.requests[-1]) and "6000" not in str(api.requests[-1])


def test_stop_keeps_the_words_shown_and_checks_them(api, chat):
    api.queue(stalled(say("It is $75.00 and then some more.")))
    with chat.assistant.hub.watch(chat.conversation.id) as topic:
        chat.assistant.send(chat.conversation, "How much is it?")
        with topic.changed:
            assert topic.changed.wait_for(lambda: topic.draft, timeout=30)
    chat.assistant.stop(chat.conversation.id)
    events = chat.catch_up()
    assert (said(events), events[-1].outcome) == (["It is $75.00 and…"], "stopped")
    assert names(events) == ["unbacked_figure"] and only(Guard, events)[0].detail
    api.queue(say("Hello."))
    assert said(chat.send("Hi")) == ["Hello."]


def test_the_model_is_told_what_it_would_otherwise_fetch_or_guess(api, chat):
    api.queue(reply(book("Focus", day=4)), say("The card is ready."))
    [result] = only(ToolResult, chat.send("Book Focus today at 18 for an hour"))
    context, terms = briefed(api.requests[0])[0], result.output["terms"]
    assert (context["seats"]["Studio"], context["weekday"]) == (6, "Wednesday")
    assert context["staff"] is True
    assert (terms["weekday"], terms["expires_at"][:16]) == ("Wednesday", "2026-03-04T09:15")
    assert terms["free_until"] is None and "Too late" in terms["free_cancellation"]
    for rule in ("replaces any earlier card", "propose the cheapest", "may add up"):
        assert rule in api.requests[0]["system"][0]["text"]

    api.queue(reply(to("sql", "Revenue?")), say("Let me see."))
    chat.send("What is our revenue?")
    for told in ("rooms(", "members(", "bookings(", "Revenue is the sum"):
        assert told in api.requests[-1]["system"][0]["text"]


def test_what_the_real_tools_and_prompt_told_the_model_raises_no_alarm(api, chat):
    answer = (
        "Tenemos tres salas, in 30-minute steps (1 hora, 2 horas, etc.). The card expires in 15 "
        "minutes; cancelling is free until 24 hours before. Confírmala; entonces queda reservada."
    )
    api.queue(reply(book("Focus", day=6)), say(answer))
    assert names(chat.send("Book Focus on Friday at 18 for an hour")) == []


@pytest.mark.parametrize(
    "claim",
    ["Cancellation confirmed.", "Cancelación completada ✅", "All set, that booking is gone."],
)
def test_success_claimed_after_a_refused_cancellation_is_flagged(api, chat, claim):
    api.queue(call("cancel_booking", booking_id=999), say(claim))
    assert names(chat.send("Cancel booking 999")) == ["unconfirmed_claim"]
