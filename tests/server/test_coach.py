from tests.server.harness import Match, duel_file

ANNOUNCED = "The game master: “Anne asks the fencing master for a hint.”"


def ask_for_hint(match, who):
    return match.ask(who, "hint", version=match.view()["version"])


def test_a_hint_goes_only_to_the_seat_that_must_move_and_is_announced(match):
    assert [ask_for_hint(match, who).status_code for who in ("watch", "gm", "p2")] == [403, 403, 422]
    assert ANNOUNCED not in match.story()
    assert ask_for_hint(match, "p1").json()["move"] in match.view("p1")["legal"]
    assert match.story()[-1] == ANNOUNCED


def test_only_the_game_master_forbids_hints(match):
    assert match.ask("p2", "allow-hints", allowed=False).status_code == 403
    match.ask("gm", "allow-hints", allowed=False)
    assert "allows no hints" in ask_for_hint(match, "p1").json()["error"]
    assert match.story()[-1] == "The game master forbids hints."


def test_there_is_no_review_before_the_end(match):
    assert match.ask("gm", "review").status_code == 409


def test_master_says_where_it_was_not_tuned(url):
    tuned, untuned = (
        Match(url, duel_file(bot="master", options=f"first = 1\n{extra}")) for extra in ("", "to_hits = 2")
    )
    assert ["not tuned" in match.story()[-1] for match in (tuned, untuned)] == [False, True]
