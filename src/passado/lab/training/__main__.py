"""Make anew all that `master` ships with."""

from argparse import ArgumentParser
from pathlib import Path

from passado.games.falkenstein.bots import master
from passado.lab.training import feint, fight


def main() -> None:
    parser = ArgumentParser(prog="python -m passado.lab.training", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the shipped files come from seed 1")
    parser.add_argument(
        "--folder", type=Path, default=Path(master.__file__).parent, help="where to write them"
    )
    given = parser.parse_args()
    if given.seed < 0:
        parser.error("the seed cannot be negative")
    if not given.folder.is_dir():
        parser.error(f"there is no folder {given.folder}")
    for game, trainer in ("the feint duel", feint), ("the Falkenstein fight", fight):
        print(f"Training for {game}...", flush=True)
        trainer.train(given.seed, given.folder)
    print(f"Written to {given.folder}")


if __name__ == "__main__":
    main()
