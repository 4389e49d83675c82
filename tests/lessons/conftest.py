import pytest

from reservo.conversations.chat import Chat


@pytest.fixture
def assistant():
    with Chat() as chat:
        yield chat.assistant
