from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, Field, RootModel, field_validator

from reservo.yamlfile import FileError, dump_yaml, load_yaml, read_bundled
from tests.effort import examples

Anything = RootModel[dict[str, Any]]


class Room(BaseModel):
    name: str
    seats: int = Field(default=1, gt=0)

    @field_validator("name")
    @classmethod
    def is_not_reserved(cls, name):
        if name == "all":
            raise ValueError("is a reserved word")
        return name


class Space(BaseModel):
    title: str
    open: bool = True
    rooms: list[Room] = []
    lobby: str | Room | None = None


SPACE = "title: Peña\nopen: no\nrooms:\n  - name: Focus\n    seats: 2\n  - name: Salón\n"
BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(20))


@pytest.fixture
def save(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "space.yaml"
        path.write_bytes(text.encode(encoding))
        return path

    return save


def failure(path):
    with pytest.raises(FileError) as caught:
        load_yaml(path, Space)
    return caught.value


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_files_load_as_editors_save_them(save, mark, encoding, newline):
    rooms = [Room(name="Focus", seats=2), Room(name="Salón")]
    path = save(mark + SPACE.replace("\n", newline), encoding)
    assert load_yaml(path, Space) == Space(title="Peña", open=False, rooms=rooms)
    tabbed = save(mark + f"title: x{newline}rooms:{newline}\t- name: y", encoding)
    assert str(failure(tabbed)) == f"{path}:3: indent with spaces, not tabs"


def test_another_encoding_is_refused_at_its_line(save):
    error = failure(save("open: true\n\ntitle: Café\nrooms: []\n", "cp1252"))
    assert (error.line, error.cause) == (3, "unreadable character; save the file as UTF-8 text")


@pytest.mark.parametrize(
    ("written", "value"),
    [
        *[(text, text) for text in ["22:00", "no", "on", "yes", "2026-03-05", "1_000", "=", "<<"]],
        *[(text, text) for text in ["2026-13-45", "2026-03-05 10:00:00", "._"]],
        *[("010", 10), ("-3", -3), ("2.5", 2.5), ("1e3", 1000.0), ("'7'", "7")],
        *[("true", True), ("False", False), ("null", None), ("", None)],
    ],
)
def test_plain_values_mean_what_they_say(save, written, value):
    loaded = load_yaml(save(f"key: {written}"), Anything).root["key"]
    assert (loaded, type(loaded)) == (value, type(value))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("written", "lost"),
    [
        ("name: Sala #2", "#2"),
        ("name: Ático 😀 #B, arriba", "#B, arriba"),
        ("name: Sala # 2", "# 2"),
        ("say: #22 ya no", "#22 ya no"),
        ("steps: [a]\r\nsay: Cancela\r\n  la reserva #22", "#22"),
        ("steps:\n- say: Cancela la reserva #22 y la #23", "#22 y la #23"),
        ('name: "Sala #2" #2', None),
        ("name: Sala#2", None),
        ("name: Sala # upstairs", None),
        ("name: Sala    # 2 windows", None),
        ("seats: 4 #2 are folding", None),
        ("body: |\n  Sala #2\n#3", None),
        ("rooms: #two\n- A", None),
    ],
)
def test_text_cut_at_a_hash_is_warned_of_once(save, caplog, written, lost, encoding):
    path = save(written, encoding)
    assert load_yaml(path, Anything) == load_yaml(path, Anything)
    line = written.count("\n") + 1
    advice = "is read as a comment; to keep it, put the whole text in quotes"
    assert caplog.messages == ([f"{path}:{line}: warning: '{lost}' {advice}"] if lost else [])


def test_bundled_data_has_the_same_values(save):
    path = save("no: [yes, 22:00, 2026-03-05, 010, true]")
    assert read_bundled(path) == {"no": ["yes", "22:00", "2026-03-05", 10, True]}


def test_aliases_and_merges_work(save):
    path = save("title: x\nrooms:\n- &first {name: A, seats: 4}\n- <<: *first\n  name: B\n")
    assert load_yaml(path, Space).rooms[1] == Room(name="B", seats=4)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("open: true\ntitel: x", 2, "unknown key 'titel'; did you mean 'title'?"),
        (SPACE + "    Seat: 3", 7, "unknown key 'Seat'; did you mean 'seats'?"),
        (SPACE + "    colour: red", 7, "unknown key 'colour'; the keys here are name, seats"),
        (SPACE + "  - seats: 3", 7, "'name' is missing"),
        (SPACE + "    seats: many", 7, "seats: should be a whole number"),
        (SPACE + "    seats: 0", 7, "seats: should be greater than 0"),
        (SPACE + "  - name: all", 7, "name: is a reserved word"),
        (SPACE + "lobby:\n  name: x\n  seats: 0", 9, "seats: should be greater than 0"),
        (SPACE + "    name: Again", 7, "'name' is already set on line 6"),
        ("title: 101", 1, "title: should be text (put it in quotes)"),
        ("title:", 1, "title: has no value"),
        ("open: true\ntitle: Note: this", 2, "unexpected ':'"),
        ("open: true\ntitle:x\nrooms: []", 2, "a space after the colon"),
        ("title:\xa0x\nopen: true", 1, "no-break space"),
        ('title: "x\nopen: true\n', 1, "this quote is never closed"),
        (SPACE + " lobby: x", 7, "check the indentation"),
        ("title: x\n---\ntitle: y", 2, "single document"),
        ("title: !!python/name:os.getcwd", 1, "starts with ! in quotes"),
        ("title: {{name}}", 1, "starts with { or [ in quotes"),
        ("title: &loop [*loop]", 1, "*loop refers to nothing above"),
        ("# nothing yet\n", 1, "the file is empty"),
        ("\n- title: x", 2, "should be made of 'key: value' lines"),
        pytest.param(BOMB, 7, "expand to too much data", id="alias bomb"),
        pytest.param("title:\n" + "- " * 400_000, 2, "levels deep", id="deep"),
        pytest.param("#" * 1_000_001, None, "larger than 1,000 kB", id="large"),
    ],
)
def test_a_mistake_is_named_once_at_its_line(save, text, line, cause):
    error = failure(save(text))
    assert cause in error.cause
    assert error.line == line
    assert len(str(error).splitlines()) == 1


def test_the_first_few_mistakes_are_listed_in_file_order(save):
    path = save("rooms:\n" + "- name: 1\n" * 9 + "title: 2")
    expected = [f"{path}:{n}: name: should be text (put it in quotes)" for n in range(2, 7)]
    assert str(failure(path)).splitlines() == expected


def test_a_path_that_is_no_file_says_so(tmp_path):
    assert str(failure(tmp_path)) == f"{tmp_path}: this is a folder, not a file"
    assert failure(tmp_path / "absent.yaml").cause == "there is no such file"


@pytest.mark.parametrize(
    ("loc", "line"), [(("rooms", 0, "seats"), 5), (("rooms", 1, "seats"), 6), ((), 1)]
)
def test_a_later_mistake_points_at_the_nearest_line(save, loc, line):
    path = save(SPACE)
    assert str(FileError.at(path, loc, "too small")) == f"{path}:{line}: too small"


def test_dumped_text_reads_as_if_written_by_hand():
    dumped = dump_yaml({"title": "Peña", "body": "one\ntwo\n", "at": "22:00"})
    assert dumped == "title: Peña\nbody: |\n  one\n  two\nat: '22:00'\n"


texts = (
    st.text()
    | st.text(" \n\r\t\x85\u2028\ufeff#:-'a😀")
    | st.text("019.eE+-_:")
    | st.sampled_from(["no", "null", "<<", "=", "~", "2026-03-05", "word " * 60])
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | texts,
    lambda inner: st.lists(inner) | st.dictionaries(texts, inner),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, database=None, max_examples=examples(200))
@given(data=st.dictionaries(texts, values, max_size=4))
def test_what_is_dumped_loads_back_the_same(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "round-trip.yaml"
    path.write_text(dump_yaml(data), encoding="utf-8")
    assert load_yaml(path, Anything).root == data
