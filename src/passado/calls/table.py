"""Calls about the table itself: who may do what at it, and how it is reached."""

from dataclasses import dataclass
from typing import Annotated, Literal

import segno
from pydantic import Field

from passado.calls.command import Addresses, ByHost, Command, Sender, Standalone
from passado.match.service import Service


@dataclass(frozen=True)
class TableView:
    is_host: bool
    may_open: bool  # duels and scenes, and upload files and use the lab
    anyone: bool  # Guests may start duels of their own.
    network: Addresses | None  # None on the static site
    stored: int  # rises whenever the listing changes. This and `kept` are for the host alone.
    kept: dict[str, int]  # each kept list's revision


def table_view(sender: Sender) -> TableView:
    store = sender.service.store
    stored, kept = (store.listing_revision, store.kept_revisions()) if sender.is_host else (0, {})
    return TableView(sender.is_host, sender.may_open, sender.service.anyone, sender.network(), stored, kept)


class ReadTable(Command):
    call: Literal["table"] = "table"

    def enter(self, sender: Sender) -> Sender:
        return sender

    def run(self, sender: Sender) -> TableView:
        return table_view(sender)


class AllowAnyone(ByHost):
    """Until the table stops."""

    call: Literal["allow-anyone"] = "allow-anyone"
    allowed: bool

    def run(self, service: Service) -> None:
        service.anyone = self.allowed
        service.store.tell_listeners()


class DrawQrCode(Standalone):
    """Replies with the image, as a data URI."""

    call: Literal["qr"] = "qr"
    text: Annotated[str, Field(min_length=1, max_length=600)]

    def run(self, _: Service) -> str:
        return str(segno.make_qr(self.text).svg_data_uri(light="#fff", scale=4))
