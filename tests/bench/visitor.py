"""A browser's requests without the browser: cheap enough for hundreds at once."""

import gzip
import re
from collections import namedtuple
from http.client import HTTPConnection
from urllib.parse import urlencode

COMPOUND = "Cotiza Focus pro 3h. Además, ¿qué pasa si no me presento?"

Answer = namedtuple("Answer", "status text")
Step = namedtuple("Step", "type seq outcome")
_STEP = re.compile(r'data-event="(\w+)" data-seq="(\d+)"(?: data-outcome="(\w+)")?')


class Visitor:
    """Keeps its cookie, its connection and the steps that it has been shown."""

    def __init__(self, port):
        self.cookies, self.path, self.after, self.steps = {}, "", 0, []
        self.connection = HTTPConnection("127.0.0.1", port, timeout=30)

    def request(self, path, form=None, htmx=False):
        """Start a request, a POST if it has a form, and return the unread response."""
        headers = {"Accept-Encoding": "gzip", "Accept-Language": "en"}
        headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        if htmx:
            headers["HX-Request"] = "true"
        if form is None:
            self.connection.request("GET", path, headers=headers)
        else:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            self.connection.request("POST", path, urlencode(form).encode(), headers)
        response = self.connection.getresponse()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.update([cookie.split(";")[0].split("=", 1)])
        return response

    def fetch(self, path, form=None, htmx=False):
        response = self.request(path, form, htmx)
        body = response.read()
        return Answer(
            response.status,
            (gzip.decompress(body) if response.getheader("Content-Encoding") else body).decode(),
        )

    def open(self, assets=False):
        """Load the empty chat, which names a new conversation."""
        page = self.fetch("/")
        assert page.status == 200, page
        self.path, self.after, self.steps = re.search(r"/c/[0-9a-f]{24}", page.text)[0], 0, []
        for path in re.findall(r'"(/(?:bundle|static)/[^"]+)"', page.text) if assets else ():
            assert self.fetch(path).status == 200, path
        return self

    def send(self, text):
        return self._act("messages", text=text)

    def confirm(self):
        return self._act(f"proposals/{self.last('proposal').seq}/confirm")

    def stop(self):
        return self._act("stop")

    def catch_up(self):
        self._see(self.fetch(f"{self.path}/updates?after={self.after}", htmx=True).text)

    def ask(self, text):
        """Send a message, see its run to the end, and return all the HTML that it brought."""
        answer = self.send(text)
        assert answer.status == 200, answer
        return answer.text + "".join(self.follow())

    def follow(self):
        """Yield the stream's messages until the run is over."""
        while not self.outcome:
            for message in messages(self.request(f"{self.path}/stream?after={self.after}")):
                self._see(message)
                yield message

    @property
    def outcome(self):
        return self.steps[-1].outcome if self.steps else None

    def last(self, kind):
        return next((step for step in reversed(self.steps) if step.type == kind), None)

    def close(self):
        self.connection.close()

    def _act(self, action, **form):
        answer = self.fetch(f"{self.path}/{action}", {"after": self.after, **form}, htmx=True)
        self._see(answer.text)
        return answer

    def _see(self, html):
        self.steps += [Step(kind, int(seq), outcome) for kind, seq, outcome in _STEP.findall(html)]
        if cursor := re.search(r'name="after" value="(\d+)"', html):
            self.after = int(cursor[1])


def messages(response):
    """Each server-sent message, as soon as it is whole."""
    assert response.status == 200, response.status
    unfinished = b""
    while chunk := response.read1(1 << 16):
        *whole, unfinished = (unfinished + chunk).split(b"\n\n")
        yield from (message.decode() for message in whole)
