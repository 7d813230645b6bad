import pytest

from passado.analysis.lesson import lesson_of
from passado.games import GAMES

LESSONS = {name: lesson_of(game) for name, game in GAMES.items()}


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_each_step_takes_its_move_and_answers_every_other_with_a_sentence(lesson):
    for number, step in enumerate(lesson.steps):
        answers = {move: lesson.correction(number, move) for move in lesson.view(number).legal}
        assert answers.pop(step.move) is None
        assert set(answers.values()) == {step.again, *step.slips.values()}
    assert lesson.view(len(lesson.steps)).winners == (1,)


@pytest.mark.parametrize(
    ("rules", "taught"),
    [
        ("feint", ["p1 presses", "p1 parries", "p1 feints", "p2 feints"]),
        ("falkenstein", ["attacks upper", "attacks lower", "p1 defends JS", "p1 stop-hits", "p1 chooses"]),
    ],
)
def test_a_lesson_covers_its_game(rules, taught):
    lesson = LESSONS[rules]
    record = "; ".join(lesson.record(len(lesson.steps)))
    assert [move for move in taught if move not in record] == []
