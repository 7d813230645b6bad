"""Links for guests, and opening the table to the network."""

from typing import Annotated, Any
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Request
from pydantic import Field

from passado.server.asking import Body, reach_of, read_json
from passado.server.guards import is_this_machine
from passado.server.reach import is_loopback
from passado.server.refusals import RefusedError

router = APIRouter(prefix="/ui")


class Link(Body):
    text: Annotated[str, Field(min_length=1, max_length=300)]


@router.get("/reach")
async def describe(request: Request) -> dict[str, Any]:
    reach, here = reach_of(request), is_this_machine(request)
    return {
        # A guest has an address that works, and no business with this machine's others.
        "urls": reach.guest_urls() if here or reach.public_url else [],
        "public": reach.public_url is not None,
        "shared": reach.shared,
        "can_share": here and not (reach.shared or reach.public_url),
    }


@router.post("/share")
async def share(request: Request) -> None:
    reach = reach_of(request)
    page = urlsplit(request.headers.get("origin", "")).hostname
    if reach.public_url or not (is_this_machine(request) and is_loopback(page)):
        raise RefusedError(403, "Only a browser on the table's own computer can open it to the network.")
    if reach.open_to_network and not reach.shared:
        await reach.open_to_network()


@router.post("/qr")
async def qr_code(request: Request) -> dict[str, str]:
    """A POST, because the link holds a key and addresses end up in proxies' logs."""
    link = await read_json(request, Link)
    return {"image": segno.make_qr(link.text).svg_data_uri(light="#fff", scale=4)}
