"""A seed gives the duel, the odds and the observations that it gave in the first release."""

import hashlib
import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import passado
from passado.adapters.pettingzoo import env
from passado.formats.duel_files import example_text

SEEDED = json.loads((Path(__file__).parents[1] / "samples/release-1/seeded.json").read_text(encoding="utf-8"))


def cases(kind):
    return pytest.mark.parametrize(("case", "expected"), SEEDED[kind].items(), ids=list(SEEDED[kind]))


def in_brief(moves):
    digest = hashlib.sha256("\n".join(moves).encode()).hexdigest()[:16]
    return {"first": list(moves[:4]), "moves": len(moves), "digest": digest}


def python(*arguments):
    done = subprocess.run([sys.executable, "-m", *arguments], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def fought(example, bot, seed):
    duel, player = passado.load(example, seed=int(seed)), passado.bot(bot, seed=int(seed))
    while not duel.over:
        duel.play(player.choose(duel.view(duel.next)))
    ending = duel.view()
    return in_brief(duel.moves) | {"winners": list(ending.winners), "hits": list(ending.hits)}


def played(example, bots, seed, file):
    python("passado", "play", example, "--bots", bots, "--seed", seed, "--save", str(file))
    return in_brief(passado.load(file).moves)


def wins(example, bot, seed):
    return list(passado.odds(example, bots=(bot, bot), duels=2000, seed=int(seed)).wins)


def observed(example, seed):
    duel, chooser, digest, steps = env(example), Random(int(seed)), hashlib.sha256(), 0
    duel.reset(seed=int(seed))
    for agent in duel.agent_iter(400):
        seen, reward, over, cut_short, _ = duel.last()
        numbers, mask = seen["observation"].tolist(), seen["action_mask"].tolist()
        digest.update(json.dumps([agent, numbers, mask, float(reward)]).encode())
        allowed = [action for action, legal in enumerate(mask) if legal]
        duel.step(None if over or cut_short else chooser.choice(allowed))
        steps += 1
    return {"length": len(numbers), "steps": steps, "digest": digest.hexdigest()[:16]}


@cases("duels")
def test_a_seeded_duel_in_python(case, expected, tmp_path):
    example, *rest = case.split()
    if example == "villain":  # A skirmish of that release went by seats.
        text = example_text(example).replace("[options]", '[options]\nturn_order = "seats"')
        (example := tmp_path / "duel.toml").write_text(text, encoding="utf-8")
    assert fought(example, *rest) == expected


@cases("play")
def test_a_seeded_duel_in_the_terminal(case, expected, tmp_path):
    assert played(*case.split(), tmp_path / "duel.toml") == expected


@pytest.mark.slow
@cases("odds")
def test_seeded_odds(case, expected):
    assert wins(*case.split()) == expected


@cases("pettingzoo")
def test_seeded_observations(case, expected):
    assert observed(*case.split()) == expected
