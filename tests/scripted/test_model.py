import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from reservo import Chat
from reservo.engine import Agent
from reservo.engine.model import Request
from reservo.scripted import RuleModel, Rules, say
from tests.effort import examples
from tests.scripted.member import NOW, Member

CONTEXT = {
    "now": NOW,
    "language": "es",
    "tier": "Base",
    "tiers": ["Base", "Plan Plus"],
    "rooms": ["Sala 2", "Sala 21", "La Pecera", "Mayo", "Café y *Té*"],
    "opens": "00:00",
    "closes": "24:00",
}
TOOLS = ["get_quote", "book_room", "list_rooms", "check_availability", "handoff_to_policy_agent"]


def user(text, **context):
    texts = [f"<context>{json.dumps(CONTEXT | context)}</context>", text]
    return {"role": "user", "content": [{"type": "text", "text": text} for text in texts]}


def called(name, arguments, output, **flags):
    call = {"type": "tool_use", "id": "a", "name": name, "input": arguments}
    result = {"type": "tool_result", "tool_use_id": "a", "content": json.dumps(output)} | flags
    thinking = {"type": "thinking", "thinking": "", "signature": "x"}
    return [
        {"role": "assistant", "content": [thinking, call]},
        {"role": "user", "content": [result]},
    ]


def reply(*messages, agent="booking_agent", tools=TOOLS):
    request = Request(agent, "", [{"name": name} for name in tools], list(messages))
    return RuleModel().reply(request).content[-1]


@pytest.mark.parametrize(
    ("message", "arguments"),
    [
        ("cotiza sala 2 3h", ["Sala 2", "Base", 3]),
        ("cotiza la Sala 21 con plan plus 2 horas", ["Sala 21", "Plan Plus", 2]),
        ("cuánto cuesta pecera una hora, plus", ["La Pecera", "Plan Plus", 1]),
        ("reserva Mayo el 5 de mayo de 14 a 15", ["Mayo", "2026-05-05T14:00", 1]),
        ("Reserva Sala 2 el 2026-03-05 de 10:00 a 11:00", ["Sala 2", "2026-03-05T10:00", 1]),
        (
            "Reserva Café y *Té* el 2026-03-05 de 11:00 a 12:00",
            ["Café y *Té*", "2026-03-05T11:00", 1],
        ),
    ],
)
def test_names_are_never_read_as_dates_or_numbers(message, arguments):
    assert list(reply(user(message))["input"].values()) == arguments


def test_an_answer_takes_its_figure_from_the_tool_and_escapes_names():
    quote = {"room": "Café y *Té*", "tier": "Base", "hours": 1}
    answer = reply(user("cotiza café y *té* 1h"), *called("get_quote", quote, {"price_cents": 777}))
    assert answer["text"].startswith(r"Café y \*Té\*, 1 h con el plan Base: $7.77")


def test_a_quote_that_another_model_asked_for_is_remembered():
    quote = {"room": "Mayo", "tier": "Base", "hours": 2.0}
    history = [user("lo de siempre"), *called("get_quote", quote, {"price_cents": 900})]
    assert "$9.00" in reply(*history, user("¿y si no llego?"))["input"]["facts"]
    assert reply(*history, user("resérvala mañana a las 15:00"))["input"] == {
        "room": "Mayo",
        "start": "2026-03-05T15:00",
        "hours": 2,
    }


def test_a_trimmed_history_and_an_unanswered_turn_are_no_obstacle():
    orphan = called("list_rooms", {}, {"error": "stopped"}, is_error=True)[1]
    assert reply(orphan, user("cotiza Mayo"), user("2 horas"))["input"]["hours"] == 2


def test_a_tool_error_is_reported_and_not_retried():
    failure = called("list_rooms", {}, {"error": "timed out"}, is_error=True)
    assert "timed out" in reply(user("¿qué salas hay?"), *failure)["text"]


def test_it_calls_only_the_tools_it_was_given():
    assert "No tengo la herramienta" in reply(user("cotiza Mayo 2h"), tools=[])["text"]


def test_it_says_when_figures_cover_only_the_members_own_bookings():
    messages = [user("SELECT COUNT(*) FROM bookings")]
    table = {"columns": ["n"], "rows": [[4]], "truncated": False, "scope": "own bookings only"}
    messages += called("run_sql", {"query": "SELECT COUNT(*) FROM bookings"}, table)
    assert "tus propias reservas" in reply(*messages, agent="sql_agent")["text"]


def test_a_new_specialist_needs_only_its_rules():
    rules = Rules(lambda text: "taquilla" in text, lambda view: say("Están junto a la entrada."))
    agent = Agent("locker_agent", "You know the lockers.", handoffs=("booking_agent",))
    with Chat(now=NOW, agents=[agent], model=RuleModel(extra={agent.name: rules})) as chat:
        run = Member(chat).says("Cotiza Focus 1h. ¿Dónde hay taquillas? ¿Y si no llego?")
    assert run.handoffs == ["locker_agent", "booking_agent", "policy_agent"]
    for said in ("$20.00", "junto a la entrada", "$10.00"):
        assert said in run.text


PIECES = """reserva|cotiza|cancela|mueve|book|move it to|sí|no|la segunda|2|0|99|Focus|Studio|basic
|y|,|?|mañana|next friday|a las 8|de 10 a 12|3h|0 horas|una hora más tarde|acórtala 5 horas|#20
|hasta las 6|para 5|31 de febrero|9999-12-31|si no llego|cuántas reservas|por sala|mis reservas
|libre|{x}|'|pm"""
MESSAGES = st.lists(st.sampled_from([p.strip() for p in PIECES.split("|")]), min_size=1, max_size=6)


@settings(max_examples=examples(80), suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(MESSAGES.map(" ".join), min_size=1, max_size=5))
def test_any_jumble_gets_an_answer_with_no_warning(ana, messages):
    ana.chat.restart()
    run = ana.says(" > ".join(messages))
    assert run.text or run.of("decision")
