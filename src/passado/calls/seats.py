"""Calls that duels and scenes share: invitations, changes of seat, holding and deleting."""

from dataclasses import dataclass
from typing import Literal

from passado.calls.command import Addressed, Keyed
from passado.match.match import Match
from passado.match.scenes.scene import Scene
from passado.match.seating import Caller, Claimed, Holder
from passado.match.service import Service


@dataclass(frozen=True)
class Invitation:
    title: str
    name: str


class ReadInvitation(Addressed):
    """Say what an invitation is to, without spending it."""

    call: Literal["invitation"] = "invitation"
    invite: str

    def run(self, service: Service) -> Invitation:
        at = service.inviter(self.find(service))
        return Invitation(at.title, at.name(at.invited_seat(self.invite, again=True)))


class ClaimSeat(Addressed):
    call: Literal["claim"] = "claim"
    acts = True
    invite: str

    def run(self, service: Service) -> Claimed:
        with service.reseating(self.find(service)) as at:
            return at.claim(self.invite, again=True)


class Reseat(Addressed):
    call: Literal["reseat"] = "reseat"
    acts = True
    key: str
    seat: int
    holder: Holder
    bot: str = ""

    def run(self, service: Service) -> Claimed | None:
        if isinstance(asked := service.admit(self.find(service), self.key).as_gm(), Match):
            asked.require_no_scene()
        with service.reseating(asked) as at:
            return at.reseat(self.seat, self.holder, self.bot, self.key)


class Hold(Keyed):
    """Stops a duel, or all that are under way in a scene, or lets them go on."""

    call: Literal["hold"] = "hold"
    acts = True
    on_hold: bool

    def run(self, caller: Caller[Match | Scene]) -> None:
        caller.as_gm().hold(self.on_hold)


class Delete(Addressed):
    call: Literal["delete"] = "delete"
    acts = True
    key: str

    def run(self, service: Service) -> None:
        if isinstance(at := (service.admit(self.find(service), self.key)).as_gm(), Scene):
            service.scenes.delete(at.id)
        else:
            service.matches.delete(at)
