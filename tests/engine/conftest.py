import threading

import pytest


@pytest.fixture
def hang():
    """A function that returns only when the test is over."""
    over = threading.Event()
    yield over.wait
    over.set()
