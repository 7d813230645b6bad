"""A lesson in the terminal."""

from collections.abc import Sequence

from passado.analysis.lesson import Lesson
from passado.cli.output import show_story
from passado.cli.terminal import screen
from passado.cli.terminal.menu import menu, understand
from passado.core.errors import IllegalMoveError
from passado.core.text import tidy
from passado.engine.choices import Choice
from passado.engine.view import View

HOW = "Pick a number from the menu, or type cards such as 10d. `quit` leaves the lesson."


def teach(lesson: Lesson) -> None:
    """Raises `EOFError` or `KeyboardInterrupt` if the pupil leaves."""
    screen.say(lesson.setup.heading, "bold underline")
    screen.say(HOW)
    heard = 0
    for number, step in enumerate(lesson.steps):
        view = lesson.view(number)
        show_story(view.story[heard:])
        heard = len(view.story)
        screen.show_table(view)
        screen.say(f"Step {number + 1} of {len(lesson.steps)}. {step.say}", "bold green")
        while objection := attempt(lesson, number, view):
            screen.say(objection, "yellow")
    show_story(lesson.view(len(lesson.steps)).story[heard:])
    screen.say(f"\n{lesson.farewell}", "bold green")
    screen.say(f"Your first opponent: passado play {lesson.setup.rules} --ladder 1")


def attempt(lesson: Lesson, step: int, view: View) -> str | None:
    """What is wrong with the pupil's move, if anything is."""
    choices: Sequence[Choice] = view.choices
    while True:
        screen.show_menu(menu(choices, view))
        text = tidy(input(f"{view.fighters[0].name}> "))
        if text.casefold() in ("quit", "q", "exit"):
            raise EOFError
        if text.casefold() in ("help", "?", "h", "hint", "back", "undo"):
            return f"{lesson.steps[step].again} {HOW}"
        try:
            meant = understand(text, choices, view)
            if isinstance(meant, str) or len(meant) == 1:
                return lesson.correction(step, meant if isinstance(meant, str) else meant[0].move)
        except IllegalMoveError as error:
            return str(error)
        choices = meant
