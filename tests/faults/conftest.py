from contextlib import ExitStack, closing

import pytest

from tests.bench.visitor import Visitor


@pytest.fixture
def visit():
    """Opens a server's empty chat as a new visitor, over plain HTTP."""
    with ExitStack() as visitors:
        yield lambda server: visitors.enter_context(closing(Visitor(server.port))).open()
