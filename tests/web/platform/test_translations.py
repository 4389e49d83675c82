import re
from string import Formatter

import pytest
from babel.messages.extract import extract_from_file

from reservo.assets import TEMPLATES
from reservo.conversations.wording import sentence
from reservo.engine.events import Guard
from reservo.i18n import LOCALES, catalog

PAGES = [path for path in TEMPLATES.rglob("*.html") if path.parent.name != "evaluation"]
SAME_IN_BOTH = {"Reservo", "Handoff", "Bytes", "CSV", "h", "C", "F", "P", "Q"}


def marked_messages():
    sources = [("python", path) for path in LOCALES.parent.rglob("*.py")]
    sources += [("jinja2.ext:babel_extract", path) for path in PAGES]
    keywords = {"_": None, "N_": None, "translate": (2,)}
    return {
        message if isinstance(message, str) else message[0]
        for method, path in sources
        for _, message, *_ in extract_from_file(method, path, keywords, options={"silent": "false"})
    }


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_message_has_its_spanish():
    assert marked_messages() - catalog("es").keys() == set()


def test_no_translation_is_left_over():
    assert catalog("es").keys() - marked_messages() == set()


def test_translations_keep_their_placeholders():
    assert [en for en, es in catalog("es").items() if fields(en) != fields(es)] == []


def test_a_count_that_may_be_one_is_given_no_plural():
    cap = Guard(name="round_cap", data={"cap": 1})
    trimmed = Guard(name="history_trimmed", data={"turns": 1})
    said = [sentence(guard, lang) for guard in (cap, trimmed) for lang in ("es", "en")]
    assert [text for text in said if re.search(r"1 (rondas|rounds|turnos|turns)", text)] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_templates_hold_no_unmarked_words(path):
    html = re.sub(
        r"(?s){#.*?#}|{% block root %}.*?{% endblock %}|{%.*?%}|{{.*?}}",
        "",
        path.read_text(encoding="utf-8"),
    )
    labels = re.findall(r'\b(?:aria-label|title|placeholder|alt|data-confirm)="([^"]*)"', html)
    text = re.sub(r"(?s)<.*?>", " ", html)
    assert set(re.findall(r"[^\W\d]+", " ".join([text, *labels]))) <= SAME_IN_BOTH
