"""`passado serve`: the table in the browser."""

import gc
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from passado.core.errors import PassadoError


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 for any free one.")
    ] = 8052,
    share: Annotated[
        bool | None,
        typer.Option(
            "--share/--no-share",
            help="Let other devices on your network join. Without either: as last time, if play is under way.",
        ),
    ] = None,
    online: Annotated[
        bool, typer.Option("--online", help="Let guests join over the internet, through cloudflared.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a tunnel or proxy that leads here.")
    ] = None,
    anyone: Annotated[
        bool, typer.Option("--anyone", help="Let guests start duels of their own, upload and use the lab.")
    ] = False,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where duels are kept, if not in your data folder.")
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
) -> None:
    """Open the table in your browser."""
    # Imported here, so that the other commands start without the web framework.
    from passado.match.refusals import Limits
    from passado.server.server import TableServer
    from passado.server.tunnel import find_cloudflared

    if online and public_url:
        raise PassadoError("--online makes an address of its own: give either that or --public-url")
    if online:
        find_cloudflared()  # before any link is printed
    folder = data or user_data_path("passado", appauthor=False)
    server = TableServer(folder, port, share=share, public_url=public_url, anyone=anyone)
    typer.echo(f"The table is at {server.url}")
    typer.echo(f"Your own link, as its host: {server.host_url}")
    if server.network.reopened:
        typer.echo("It is open to your network again, since play is under way. --no-share keeps it closed.")
    for url in server.network.guest_urls():
        typer.echo(f"Guests reach it at {url}")
    if server.limits.sockets < Limits.sockets:
        typer.echo(f"The limit of open files (ulimit -n) leaves room for {server.limits.sockets:,} viewers.")
    typer.echo(f"Duels are kept in {folder}\nPress Ctrl-C to stop.")

    async def once_listening() -> None:
        if online:
            typer.echo("Asking cloudflared for an address…")
            await server.tunnel.open()
            typer.echo(f"Guests reach it at {server.network.public_url}")
        if not no_open:
            # A browser that runs in the terminal would not return until it was closed.
            threading.Thread(target=webbrowser.open, args=[server.host_url], daemon=True).start()

    shorten_pauses()
    with suppress(KeyboardInterrupt):
        server.start(once_listening)


def shorten_pauses() -> None:
    """Every duel waits while the garbage collector runs, and a full collection walks all their records.

    Duels leave next to no cycles. So young collections are kept small and full ones rare. A thread waits for the
    interpreter's lock after every read and write, so that wait is kept short too.
    """
    gc.set_threshold(500, 2, 2000)
    sys.setswitchinterval(0.001)
