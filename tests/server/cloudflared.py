"""A stand-in for `cloudflared`, which contacts nothing.

Its log has the lines of a real run, as cloudflared's quick_tunnel.go and connection/observer.go write them.
Beside the program it leaves its process id and where it leads, and a file named "offline" there makes it fail.
"""

import os
import re
import signal
import sys
from itertools import pairwise
from pathlib import Path

ADDRESS = "https://sabre-quarte-riposte-salute.trycloudflare.com"


def log(message):
    print(f"2026-05-08T20:24:34Z INF {message}", file=sys.stderr, flush=True)


def install(folder):
    folder.mkdir()
    program = folder / "cloudflared"
    program.write_text(f"#!{sys.executable}\n{Path(__file__).read_text(encoding='utf-8')}", encoding="utf-8")
    program.chmod(0o755)
    return folder


def destination(command, *flags):
    """As in its ParseIngressFromConfigAndCLI, a configuration's ingress rules come before --url."""
    assert command == "tunnel"
    given = dict(pairwise(flags))
    file = Path(given.get("--config", Path.home() / ".cloudflared/config.yml"))
    text = file.read_text() if "--config" in given or file.exists() else ""
    rule = re.search(r"^ingress:\s+- service: (\S+)", text, re.MULTILINE)
    return rule[1] if rule else given["--url"]


def main(folder):
    (folder / "run").write_text(f"{os.getpid()} {destination(*sys.argv[1:])}")
    log("Thank you for trying Cloudflare Tunnel. … (https://www.cloudflare.com/website-terms/) …")
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if (folder / "offline").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    heading = "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):"
    border = f"+{'-' * (len(heading) + 4)}+"
    for line in (border, f"|  {heading}  |", f"|  {ADDRESS:{len(heading)}}  |", border):
        log(line)
    if not (folder / "blocked").exists():
        log("Registered tunnel connection connIndex=0 event=0 ip=192.0.2.1 location=lhr01 protocol=http2")
    signal.pause()


if __name__ == "__main__":
    main(Path(sys.argv[0]).parent)
