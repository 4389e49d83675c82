import pytest

from reservo.testing import MessagesServer, Server
from tests.live.rules import by_the_rules


@pytest.fixture(scope="session")
def _live(tmp_path_factory):
    """One live server for all tests, because the SDK takes seconds to import."""
    with MessagesServer() as api, Server(tmp_path_factory.mktemp("live"), api=api) as server:
        api.respond_with(by_the_rules)
        yield server, api


@pytest.fixture
def live_api(_live):
    """Replies that a test queues come first; after them the rule-based model plays Claude."""
    _, api = _live
    api.refusals.clear()
    yield api
    assert api.refusals == []


@pytest.fixture
def live_chat(_live, live_api, open_chat):
    return open_chat(_live[0])


@pytest.fixture(scope="session")
def classroom(tmp_path_factory):
    """Open to a class as far as Reservo can tell, though it listens on loopback alone."""
    with Server(tmp_path_factory.mktemp("class"), allowed_hosts="class.test") as server:
        yield server
