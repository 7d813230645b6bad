"""A PettingZoo environment for any set-up of either game. It needs the extra `rl`."""

import os
from pathlib import Path
from random import Random
from typing import Any, ClassVar

import numpy as np

from passado.core.moves import Seats

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "the environments need an extra: in Passado's folder, pip install '.[rl]'"
    ) from error

from passado.adapters.actions import ACTIONS, DONE, PartialMove
from passado.adapters.observations import LIMIT, observation_of
from passado.core.bits import has
from passado.core.errors import IllegalMoveError
from passado.core.setup import Setup
from passado.core.state import MOST_ROUNDS, is_deal, is_over
from passado.engine.referee import Referee
from passado.formats import duel_files
from passado.formats.lines import CheckedMove
from passado.formats.toml import write_whole


def env(source: duel_files.Source = "feint", render_mode: str | None = None) -> Any:
    """The environment for the set-up of a duel file or a bundled example. Its record and bots are ignored."""
    return OrderEnforcingWrapper(DuelEnv(duel_files.read(source)[0], render_mode))


class DuelEnv(AECEnv):  # type: ignore[misc]
    """Agents are p1, p2 and so on. All stay to the end, since a fallen fighter's team may still win."""

    metadata: ClassVar = {"name": "passado_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(self, setup: Setup, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f'render_mode is "ansi", "human" or None, not {render_mode!r}')
        setup = setup.with_dealt_cards(setup.real_seats)  # An agent has no deck of its own.
        self.setup, self.render_mode = setup, render_mode
        self.possible_agents = [f"p{seat}" for seat in range(1, len(setup.fighters) + 1)]
        self._rng = Random()
        self._referee = Referee(setup)
        shape = observation_of(self._referee.knowledge(0), 0, []).shape
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {agent: space_of(shape) for agent in self.possible_agents}

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self._referee = Referee(self.setup)
        self.agents = [*self.possible_agents]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._carry_on()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, mask = self.possible_agents.index(agent), np.zeros(ACTIONS, np.int8)
        steps: list[int] = []
        if self._partial and seat == self._referee.public.seat:
            steps, mask[self._partial.options()] = self._partial.steps, 1
        return {
            "observation": observation_of(self._referee.knowledge(seat), seat, steps),
            "action_mask": mask,
        }

    def step(self, action: int | None) -> None:
        """An action outside the mask raises `IllegalMoveError` and changes nothing."""
        partial = self._partial
        if partial is None:
            self._was_dead_step(action)
            return
        if action is None or action not in partial.options():
            raise IllegalMoveError(f"{self.agent_selection} may take {partial.options()}, and not {action}.")
        if action != DONE:
            partial.steps.append(int(action))
            partial.skip_forced_steps()
        if action == DONE or partial.options() == [DONE]:
            self._referee.enter(CheckedMove(self._referee.public.seat, partial.move()))
            self._carry_on()

    def render(self) -> str | None:
        """The record so far. It shows every card, and the mode "human" prints it."""
        record = "\n".join(self._referee.moves)
        if self.render_mode == "human":
            print(record)
        return record if self.render_mode == "ansi" else None

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the episode as a duel file, to replay or review."""
        write_whole(Path(path), duel_files.render(self.setup, self._referee.moves))

    def close(self) -> None:
        """There is nothing to release."""

    def _carry_on(self) -> None:
        """Deal until an agent has a decision to make, or the episode ends."""
        referee, public = self._referee, self._referee.public
        self._partial: PartialMove | None = None
        while is_deal(public) and public.round <= MOST_ROUNDS:
            referee.enter(referee.deal(self._rng))
        if is_over(public):
            self._reward(public.winners, public.entered)
        elif public.round > MOST_ROUNDS:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[public.seat]
            self._partial = PartialMove(referee.knowledge(public.seat))
            self._partial.skip_forced_steps()

    def _reward(self, winners: Seats, entered: Seats) -> None:
        self.terminations = dict.fromkeys(self.agents, True)
        if winners:
            self.rewards = {
                agent: 1.0 if has(winners, seat) else -1.0 * has(entered, seat)
                for seat, agent in enumerate(self.agents)
            }
            self._accumulate_rewards()


def space_of(shape: tuple[int, ...]) -> Any:
    vector, mask = spaces.Box(-LIMIT, LIMIT, shape, np.float32), spaces.Box(0, 1, (ACTIONS,), np.int8)
    return spaces.Dict({"observation": vector, "action_mask": mask})
