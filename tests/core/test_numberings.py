"""Neither a trained network nor a learning agent depends on how the enums of `core/` are numbered."""

import json
import os
import re
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import passado
from passado.analysis import coach
from tests.release.test_seeds import observed


def behaviour():
    """All that master thinks in a few duels, and all that an agent sees and may do."""
    advice = []
    for example in ("falkenstein", "as-written", "gunfight", "feint"):
        duel, player = passado.load(example, seed=2), passado.bot("master", seed=2)
        while not duel.over:
            view = duel.view(duel.next)
            advice.append(vars(coach.advise(view)))
            duel.play(player.choose(view))
        advice.append(observed(example, 1))
    return advice


def rearrange(file, enum, change):
    """Give an enum the members that `change` makes of its own, numbered in order."""
    source = file.read_text(encoding="utf-8")
    body = re.search(rf"class {enum}\(IntEnum\):\n(.*?)\n\n\n", source, re.DOTALL)[1]
    members = change(re.findall(r"(\w+) = \d+", body))
    new = "\n".join(f"    {name} = {value}" for name, value in zip(members, count()))
    file.write_text(source.replace(body, new), encoding="utf-8")


def test_new_members_in_the_middle_change_nothing(tmp_path):
    package = Path(passado.__file__).parent
    core = shutil.copytree(package, tmp_path / "passado", ignore=shutil.ignore_patterns("web")) / "core"
    rearrange(core / "moves.py", "Act", lambda acts: [*acts[:3], "TAUNT", *acts[3:18], "TRIP", *acts[18:]])
    rearrange(core / "state.py", "Phase", lambda phases: ["TOSS", *phases[:8], "BOAST", *phases[8:]])
    rearrange(core / "state.py", "Trait", lambda traits: [*reversed(traits[:6]), *traits[6:]])
    script = (
        "import json; from passado.core.moves import Act; from tests.core.test_numberings import behaviour; "
        "print(json.dumps([Act.TAUNT, behaviour()]))"
    )
    paths = os.pathsep.join([str(tmp_path), str(Path(__file__).parents[2])])
    done = subprocess.run(
        [sys.executable, "-c", script], env=os.environ | {"PYTHONPATH": paths}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == [3, behaviour()]
