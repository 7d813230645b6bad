"""A bad set-up names its cause: as a file's author needs it, and as a form does."""

import pytest

from passado import DuelFileError
from passado.formats.setup import read_setup, with_reserve
from tests.helpers import after, set_up

RESERVE, ARMED = {"reserve": True}, {"weapon": {"wounds": [1, 2, 3]}}
HARMLESS = {"telegraph_wins": "hold", "feint_wins": "swap", "feint_loses": "swap"}


@pytest.mark.parametrize(
    ("rules", "fighters", "options", "cause", "field"),
    [
        ("feint", [{}, RESERVE, {}], {}, "must stand last", ("fighters", 1, "reserve")),
        ("feint", [{}, RESERVE], {}, "not in reserve", ("fighters", 1, "reserve")),
        ("feint", [{}, {}, RESERVE], {"first": 3}, "Clio is a reserve", ("options", "first")),
        ("feint", [{"team": "a"}, {"team": "A"}, RESERVE], {}, "two teams", ("fighters", 1, "team")),
        (
            "feint",
            [{"stamina": 10}] * 2 + [RESERVE | {"stamina": 6}],
            {},
            "41 cards",
            ("fighters", 2, "stamina"),
        ),
        ("feint", [{}, {}], HARMLESS, "ever hits", ("options", "telegraph_wins")),
        ("feint", [{}, {"modifier": 9}], {}, "the most is 8", ("fighters", 1, "modifier")),
        ("feint", [{}, {"name": "anne"}], {}, "more than case", ("fighters", 1, "name")),
        (
            "falkenstein",
            [ARMED] * 2,
            {"damage": "wounds", "harm": {"A": [0, 1, 1]}},
            "harm table",
            ("options", "harm"),
        ),
        ("falkenstein", [{}, {}], {"harm": {"A": [0, 1, 10]}}, "9 or out", ("options", "harm", "A", 2)),
        ("falkenstein", [ARMED, {}], {"damage": "wounds"}, "weapon", ("fighters", 1, "weapon", "wounds")),
        (
            "falkenstein",
            [ARMED | {"gun": {}}, ARMED],
            {"damage": "wounds"},
            "gun",
            ("fighters", 0, "gun", "wounds"),
        ),
    ],
)
def test_a_fault_is_named_and_placed(rules, fighters, options, cause, field):
    with pytest.raises(DuelFileError) as caught:
        set_up(rules, *fighters, **options)
    error = caught.value
    assert cause in str(error) and cause in error.plain and error.field == field
    assert not set("={}[]_") & set(error.plain)


def test_a_pasted_minus_sign_is_a_minus():
    assert set_up("feint", {"skill": "\N{MINUS SIGN}2"}, {}).fighters[0].skill == -2


def test_a_seventh_fighter_is_refused_reserve_or_not():
    six = read_setup({"rules": "feint", "fighters": [{"name": name} for name in "ABCDEF"]})
    with pytest.raises(DuelFileError, match="at most 6 fighters, reserves included"):
        with_reserve(six, {"name": "G"})


def test_an_unplanned_latecomer_joins_a_side_and_leaves_the_record_as_it_was():
    setup, record = (
        set_up("feint", first=1),
        "p1 draws 9H 4S KC JD AH; p2 draws 9C 4D QS 10H 2C; p1 attacks 9H 4S",
    )
    wider = after(with_reserve(setup, {"name": "Clio"}, ally=2), record)
    assert wider.moves == after(setup, record).moves
    assert [fighter.allies for fighter in wider.view(None).fighters] == [(1,), (2, 3), (2, 3)]
