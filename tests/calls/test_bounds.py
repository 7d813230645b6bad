"""Every list and object in a call is bounded, and what is past a bound is refused before it is read."""

import base64
import json

import pytest

from passado.calls import bounds, installed
from passado.calls.entry import Calls
from passado.formats import duel_files
from passado.match.refusals import RefusedError
from tests.calls.harness import CALLS
from tests.server.harness import FEINT, duel_file

SETUP = {"rules": "feint", "options": {"first": 1}, "fighters": [{"name": "Anne"}, {"name": "Bertrand"}]}


def unbounded(schema, path):
    """The paths of the lists with no most, and of the objects that `small` does not check, in a core schema."""
    if isinstance(schema, list | tuple):
        return [found for each in schema for found in unbounded(each, path)]
    if not isinstance(schema, dict) or schema.get("function", {}) == {
        "type": "no-info",
        "function": bounds.small,
    }:
        return []
    kind = schema.get("type")
    if kind == "dict" or (kind == "list" and "max_length" not in schema):
        return [path]
    return [found for name, each in schema.items() for found in unbounded(each, (*path, name))]


def test_every_list_and_object_of_every_call_has_a_bound():
    found = {
        (request.model_fields["call"].default, path[path.index("fields") + 1])
        for request in Calls(installed).replies
        for path in unbounded(request.__pydantic_core_schema__, ())
    }
    assert found <= {("restore", "entries")}  # Only the host sends those, and each is read by itself.


def nested(depth):
    return {"a": nested(depth - 1)} if depth else {}


@pytest.mark.parametrize(
    "sheet", [nested(9), {"a": [0] * 1_000}, {"a": "a" * 2_001}], ids=["deep", "wide", "long"]
)
def test_a_sheet_past_a_bound_is_refused(table, sheet):
    scene = table.scene()
    assert scene.refusal("add-fighters", fighters=[{"name": "Elke"}], sheets=[sheet]).field[:2] == (
        "sheets",
        0,
    )
    scene.ask("add-fighters", fighters=[{"name": "Elke"}], sheets=[nested(6)])


@pytest.mark.parametrize(
    "fields",
    [{"moves": [1] * 200_000}, {"moves": ['"'] * 200_001}, {f"f{n}": 0 for n in range(50_000)}],
    ids=["numbers", "texts", "keys"],
)
def test_a_body_of_too_many_values_is_never_parsed(table, monkeypatch, fields):
    monkeypatch.setattr(CALLS, "_adapter", None)
    assert "200,000 values" in table.refusal("open-duel", **fields).error


def test_many_faults_make_one_short_refusal(table):
    assert table.refusal("open-duel", setup=SETUP, moves=[1] * 9_000).field == ("moves", 0)
    assert len(table.refusal("open-duel", **{f"f{n}": 0 for n in range(9_000)}).error) < 100


def test_signs_inside_texts_are_not_counted():
    said = ["p1 says " + ',:[{\\"' * 25] * 10_000
    bounds.check_parts(json.dumps(said).encode())
    for encoding in ("utf-8", "utf-16"):
        bounds.check_file(duel_files.render(duel_files.read("feint")[0], said).encode(encoding))


@pytest.mark.parametrize("start", ["", '# "\n', 'a = """ " """\n', "a = ''' ' '''\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_of_too_many_values_is_never_parsed(start, encoding):
    with pytest.raises(RefusedError, match="10,000 moves"):
        bounds.check_file(f"{start}b = [{'1,' * 50_000}]".encode(encoding))


def test_a_table_takes_no_file_of_more_moves_than_its_limit(table):
    data = base64.b64encode(duel_file(moves=FEINT + ["p1 says a"] * 9_999).encode()).decode()
    assert (
        "10,001 moves, and the limit is 10,000" in table.refusal("read-duel-file", name="a", data=data).error
    )


def test_a_table_ends_a_duel_that_reaches_its_limit(new_table):
    table = new_table(moves_of_a_duel=20)
    for duel in (table.duel(), table.scene().fight([1], [2])):
        while not duel.view().over:
            duel.play("gm says On!")
        assert table.store.load(duel.id).moves[19:] == ["gm ends"]
        assert "limit" in duel.refusal("move", move="gm says On!", version=duel.view().version).error
