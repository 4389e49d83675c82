import re

import pytest

HTMX = {"HX-Request": "true"}
BOOK = "Book Focus tomorrow from 10 to 12"


def confirm_button(client, url):
    """Returns a click on Confirm, in a tab that has the page as it is now."""
    page = client.get(url).text
    action = re.search(r'action="([^"]+/confirm)"', page)[1]
    form = {"after": re.search(r'name="after" value="(\d+)"', page)[1]}
    return lambda: client.post(action, data=form, headers=HTMX).text


@pytest.mark.parametrize(
    ("meanwhile", "fate"), [("yes", "aceptada"), ("no", "descartada"), ("Make it 3h", "sustituida")]
)
def test_a_stale_confirm_says_what_became_of_its_card(client, ask, meanwhile, fate):
    url = ask(BOOK)
    click = confirm_button(client, url)
    client.post(f"{url}/messages", data={"text": meanwhile})
    client.get(f"{url}/stream").get_data()
    before = client.get(f"{url}/export.json").json
    assert f"en otra ventana ({fate})" in click()
    assert client.get(f"{url}/export.json").json == before


def test_a_card_from_a_run_that_was_cut_short_says_so(client, ask):
    whole = ask(BOOK)
    assert "cut-short" not in client.get(whole).text
    seq = re.search(r'data-event="tool_result" data-seq="(\d+)"', client.get(whole).text)[1]
    capped = client.post(f"{whole}/steps/{seq}/fork", data={"change": "cap", "cap": 1}).location
    client.get(f"{capped}/stream").get_data()
    assert "cut-short" in client.get(capped).text
    answer = confirm_button(client, capped)()
    assert 'data-testid="receipt"' in answer
    assert not re.search('cut-short|data-testid="notice"', answer)
