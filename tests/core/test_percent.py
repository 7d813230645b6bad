import pytest

from passado.core.percent import estimate, percent


@pytest.mark.parametrize(
    ("share", "digits", "text"),
    [
        (1 - 31 / 200_000, 1, ">99.9%"),
        (31 / 200_000, 1, "<0.1%"),
        (0.996, 0, ">99%"),
        (0.005, 0, "<1%"),
        (0.994, 0, "99%"),
        (0.5432, 2, "54.32%"),
        (1, 1, "100.0%"),
        (0, 0, "0%"),
    ],
)
def test_only_all_or_none_is_printed_as_certain(share, digits, text):
    assert percent(share, digits) == text


def test_an_estimate_is_never_certain():
    assert [estimate(chance) for chance in (0, 0.5, 1)] == ["<1%", "50%", ">99%"]
