from contextlib import ExitStack

import pytest

from reservo import Chat
from tests.conversations.puppet import Puppet


@pytest.fixture
def puppet_chat():
    with ExitStack() as open_chats:

        def make(now="2026-03-04T09:00", **options):
            model = Puppet()
            chat = open_chats.enter_context(Chat(now=now, model=model, **options))
            chat.model = model
            return chat

        yield make


@pytest.fixture
def chat(puppet_chat):
    return puppet_chat()
