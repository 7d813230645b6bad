"""What a scene's page shows, and its story. Duels come into both by spectators' views, whoever asks."""

from dataclasses import dataclass
from typing import Any

from passado.match import markdown
from passado.match.match import Match
from passado.match.scenes.scene import Scene
from passado.match.scenes.setups import card_setup
from passado.match.scenes.state import SceneState
from passado.match.seating import Caller
from passado.match.state import Role
from passado.match.views import Snapshot, snapshot_of, story_of

LATEST_PASSAGES, SEARCHED = 2, 50


@dataclass(frozen=True)
class ParticipantView:
    number: int  # Only the game master is told those of others, and 0 stands for them.
    name: str
    foe: bool
    bot: str | None
    real: bool
    open: bool
    away: bool
    condition: str
    hurt: bool
    unconscious: bool
    fighting: bool
    character: dict[str, Any] | None  # This and what follows are for the game master alone.
    sheet: dict[str, Any] | None
    invite: str | None


@dataclass(frozen=True)
class SceneDuelView:
    id: str
    title: str
    participants: tuple[int, ...]
    outcome: str | None
    live: Snapshot | None  # until it has an outcome


@dataclass(frozen=True)
class SceneView:
    role: Role
    held: list[int]  # the fighters that the viewer's keys open
    watch: str | None
    title: str
    rules: str
    options: dict[str, Any]
    ended: bool
    fighters: list[ParticipantView]
    duels: list[SceneDuelView]
    notices: list[str]
    card: dict[str, Any]  # a set-up for the rules card


def view_of(caller: Caller[Scene]) -> SceneView:
    scene, state, role = caller.at, caller.at.state, caller.role
    keys = scene.keys_for(caller.key) if role == "gm" else None
    held, everyone = [*caller.held], range(1, len(state.participants) + 1)
    shown = {*(everyone if keys else state.known), *held}
    # A gap between two numbers would tell of a secret foe.
    told = {number: number if keys or number in held else 0 for number in everyone}
    fighters = [
        ParticipantView(
            number=told[number],
            name=each.character.name,
            foe=each.foe,
            bot=each.character.bot,
            real=each.character.cards == "real" and not each.character.bot,
            open=each.access.open,
            away=scene.is_away(number),
            condition=each.condition,
            hurt=each.hurt,
            unconscious=each.unconscious,
            fighting=state.is_fighting(number),
            character=each.character.as_dict() if keys else None,
            sheet=each.sheet if keys else None,
            invite=keys.invites.get(f"p{number}") if keys else None,
        )
        for number, each in enumerate(state.participants, 1)
        if number in shown
    ]
    live = {duel.id: glimpse(scene.running[duel.id]) for duel in state.running}
    duels = [
        SceneDuelView(
            it.id, it.title, tuple(told[each] for each in it.participants), it.outcome, live.get(it.id)
        )
        for it in state.duels
    ]
    return SceneView(
        role=role,
        held=held,
        watch=keys.watch if keys else None,
        title=state.title,
        rules=state.rules,
        options=state.options,
        ended=state.ended,
        fighters=fighters,
        duels=duels,
        notices=[notice.text for notice in state.notices],
        card=card_setup(state, len(shown), everyone if keys else held),
    )


def glimpse(match: Match) -> Snapshot:
    view = match.view(None)
    told = [passage for passage in view.story[-SEARCHED:] if passage.kind not in ("deal", "round")]
    return snapshot_of(view, match, told[-LATEST_PASSAGES:])


def tell(scene: Scene) -> str:
    """Markdown: the duels in the order that they began, with what was announced between them."""
    matches = scene.all_matches()
    state = scene.state
    sections = [f"# {markdown.escape(state.title)}", *announced(state, 0)]
    for place, (duel, match) in enumerate(zip(state.duels, matches, strict=True), 1):
        passages = story_of(match.view(None), match.state.notices)
        sections.append("  \n".join(markdown.pieces(duel.title, passages)))
        sections += announced(state, place)
    if state.ended:
        known = map(state.participant, state.known)
        fates = (markdown.escape(f"{each.character.name}: {each.condition}.") for each in known)
        sections.append("## When it was over\n\n" + "  \n".join(fates))
    return "\n\n".join(sections)


def announced(state: SceneState, after: int) -> list[str]:
    return [markdown.escape(notice.text) for notice in state.notices if notice.after == after]
