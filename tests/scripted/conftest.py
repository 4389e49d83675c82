import pytest

from reservo import Chat
from tests.scripted.member import NOW, Member


@pytest.fixture(scope="module")
def shared_chat():
    with Chat(now=NOW) as chat:
        yield chat


@pytest.fixture
def ana(shared_chat):
    shared_chat.restart()
    return Member(shared_chat)
