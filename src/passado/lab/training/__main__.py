"""Make anew all that `master` ships with."""

from argparse import ArgumentParser
from pathlib import Path

from passado.lab.training import feint
from passado.lab.training.falkenstein import train as falkenstein


def main() -> None:
    parser = ArgumentParser(prog="python -m passado.lab.training", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the shipped files come from seed 1")
    parser.add_argument("--folder", type=Path, help="where to write them, if not over the shipped ones")
    given = parser.parse_args()
    if given.seed < 0:
        parser.error("the seed cannot be negative")
    if given.folder and not given.folder.is_dir():
        parser.error(f"there is no folder {given.folder}")
    for game, trainer in ("the feint duel", feint), ("the Falkenstein fight", falkenstein):
        print(f"Training for {game}...", flush=True)
        trainer.train(given.seed, given.folder)
    print(f"Written to {given.folder or 'the package'}")


if __name__ == "__main__":
    main()
