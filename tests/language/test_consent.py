import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reservo.language.consent import read_consent
from tests.language.cases import outside_cases

ACTIONS = ["book", "cancel", "move"]


def phrases(text):
    return [phrase.strip() for phrase in text.split("|")]


YES = phrases("""
Sí, dale|vale|va|de una|confirmo|siii|okkk|sip, porfa|claro que sí|¡Por supuesto!|👍🏽
|me parece perfecto|go ahead|yes please, that works for me|sounds great, thanks|no problem|órale
|confrimo|sí, está bien|ok gracias|sure, why not|venga, adelante|así es
|uh-huh|that checks out|yes, that's what I want|tienes razón|perfecto, gracias por tu ayuda
|I'm ok with that|yes, you understood correctly|I'd like to confirm that|sí, esa misma
|si :D|perfect, see you then|Estimado, confirmo la reserva. Saludos
|Yes, I am fine with that.|por favor|yes pls go ahaed|cool, lock that in
|No tengo ninguna objeción
|fine, I'll pay the fee|I know about the fee, go ahead|impecable|nada que objetar
|yep go|ya normal, confirma|Siendo así, confirmo.|ni modo confírmala|sorry for the wait, yes
""")
NO = phrases("""
no, gracias|mejor no|nooo|claro que no|ya no|ni hablar|no lo quiero|creo que no|👎|olvídalo
|of course not|no, I'm good|never mind|I'd rather not|don't do it|not ok|no confirmo|por ahora no
|probably not|no me sirve|I don't think so|please do not go ahead|I can't agree
|no me convence|not even close|no, that doesn't suit me|no, en otro momento|hold off
|sorry but that's wrong|umm no thanks|lo siento pero no|you've got that wrong|ahorita no
|no, muy caro|nope, that's far too pricey|forget it, I'll work from home|no :(
|no no gracias|no that isn't it|a ese precio ni loco|yeah no, forget that|no, por favor
|no, the plumber flooded our street|no, ya conseguí otra|the meeting's off|deja así, ya no
|$256?? no thanks|not this time thanks|falsa alarma
""")
NEITHER = phrases("""
Sí, pero a las 5|no, mejor el jueves|ok, ¿y si no llego?|si cancelo cuánto pago|gracias
|I have to go|mi reserva|y la reserva|yes for 3 hours|sí?|creo que sí|not sure
|no estoy seguro|no sé|I don't know|maybe|yeah no|is that ok|are you sure
|ok is it confirmed|confirmo si es correcto|resérvala si está bien|no, está bien||sí, Studio
|quiero reservar|book a room|yes, Focus|ok wait|cuánto vale|ya está confirmada|🤔|ok 🤔
|confirmas|don't stop|should I confirm|I'm good|yes if it is free|good morning|not bad
|no, studio|no quiero focus quiero studio|no me sirve el jueves|not at 5|no lo entiendo
|I can't see the card|what if I don't show up|no me cobran
|ok say that again|you sure|ok you certain
|ok let me think|yes with a projector|sí, la otra|el jueves no|you said it was free
|no es caro|too expensive|yes :(|ok but it's pricey|no, muy caro, quiero Focus
|bueno, con tal de que él no pague|Yes, what is the price?|yes, is there a projector
|no, for Luis Paredes|no, try the boardroom|no he decidido|yes, the plumber flooded our street
|No, una no más|cámbiala a la una|ok at one|$256??|$25? ok|no, $25|I'll pay the fee|wrong day
|that's not what I asked|not that one|esa no es|el horario está mal|no, under Priya's name
|siendo así|ya normal|ya, filo|ok compare|ok, en ese caso|yeah nah go ahead|sí, pérate
|eh... bueno... es que...|Wasn't it $50?
|not ideal but it'll do|you've got the time wrong
""")


@pytest.mark.parametrize("action", ACTIONS)
@pytest.mark.parametrize(("texts", "consent"), [(YES, "yes"), (NO, "no"), (NEITHER, None)])
def test_plain_answers_mean_the_same_for_every_action(texts, consent, action):
    assert [text for text in texts if read_consent(text, action=action) != consent] == []


@pytest.mark.parametrize(
    ("text", "book", "cancel", "move"),
    [
        ("sí, resérvala", "yes", None, None),
        ("book it", "yes", None, None),
        ("cancélala", "no", "yes", None),
        ("cancel it", "no", "yes", None),
        ("sí, cancela", None, "yes", None),
        ("no, cancel it", "no", None, None),
        ("don't cancel", None, "no", None),
        ("no la canceles", None, "no", None),
        ("leave it", "no", "no", "no"),
        ("wait no keep it", None, "no", "no"),
        ("keep it", None, "no", "no"),
        ("no, déjala", None, "no", "no"),
        ("ok, muévela", None, None, "yes"),
        ("yeah, don't book that", "no", None, None),
        ("sounds nice but no", "no", None, None),
        ("yes, I don't need it", None, "yes", None),
        ("cancel my booking", None, None, None),
        ("Scratch that. Just cancel it.", "no", None, None),
        ("yes I want it", "yes", None, "yes"),
        ("I need it", "yes", None, "yes"),
        ("no toques nada", "yes", "no", "no"),
        ("keep it as is", "yes", "no", "no"),
        ("Mejor que se quede como estaba", None, "no", "no"),
        ("sí, ya no la necesito", None, "yes", None),
        ("ya no la necesito", "no", None, None),
        ("no, ya no la necesito", "no", None, None),
        ("yes bin it", None, "yes", None),
        ("in that case, please proceed", "yes", "yes", "yes"),
        ("está bien donde está", "yes", None, None),
        ("pull the plug", "no", "yes", "no"),
        ("cancela el cambio", "no", None, "no"),
    ],
)
def test_a_verb_accepts_only_its_own_proposal(text, book, cancel, move):
    assert [read_consent(text, action=action) for action in ACTIONS] == [book, cancel, move]


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("yeah nah leave it where it was", "move"),
        ("al final sí llego, no toques nada", "move"),
        ("no no, pérate, no la anules", "cancel"),
        ("No, espera, no la toques, que al final sí vienen", "cancel"),
        ("hang on no they just texted they're still coming", "cancel"),
    ],
)
def test_keeping_a_booking_declines_a_change_to_it(text, action):
    assert read_consent(text, action=action) == "no"


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(YES), st.sampled_from([*NO, "pero", "but", "5", "jueves", "?"]))
def test_a_yes_beside_a_refusal_or_a_change_never_commits(yes, other):
    assert read_consent(f"{yes}, {other}") != "yes"
    assert read_consent(f"{other}, {yes}") != "yes"


def test_resignation_beside_an_ok_books_nothing():
    assert read_consent("bueno, ni modo, gracias") != "yes"


def test_one_yes_straight_after_another_is_a_yes():
    firsts = phrases("ok|yes|yeah|sure|great|perfect|please|sí|vale|dale|perfecto|listo")
    seconds = phrases("""go ahead|go for it|go on|do it|book it|confirm|that works|sounds good
        |lock it in|adelante|de una|resérvala|me parece bien|está bien|confirmo|de acuerdo""")
    both = [f"{first} {second}" for first in firsts for second in seconds]
    assert [text for text in both if read_consent(text) != "yes"] == []


@pytest.mark.parametrize(
    ("label", "consent", "share"), [("affirm", "yes", 0.9), ("deny", "no", 0.95)]
)
def test_outside_answers_are_understood(label, consent, share):
    texts = [case["text"] for case in outside_cases("intents.jsonl") if case["label"] == label]
    assert sum(read_consent(text) == consent for text in texts) / len(texts) >= share


@pytest.mark.parametrize("action", ACTIONS)
def test_no_other_outside_message_is_a_yes(action):
    texts = [case["text"] for case in outside_cases("intents.jsonl") if case["label"] != "affirm"]
    assert [text for text in texts if read_consent(text, action=action) == "yes"] == []
