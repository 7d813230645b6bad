"""The text of a challenge's link: its JSON, deflated, in base 64, and then a check. This is a stored format."""

import base64
import json
import zlib
from typing import Any, Final

from passado.core.errors import PassadoError

VERSION: Final = "1"
LONGEST: Final = 8_000
MOST_BYTES: Final = 32_000
CHECK_LENGTH: Final = 8
NOT_WHOLE: Final = "This link has been cut or changed. Copy all of it, or ask for it again."
# What links often hold, and so need not spell out. Version 1 cannot be read with a byte of this changed.
COMMON: Final = (
    b'"team":"count":"injuries":"to_hits":"hints":false,"fight":"gun":{"name":"shots":"gunslinger":"poor"average"'
    b'"exceptional"extraordinary"perception":"marksmanship":"physique":"fisticuffs":"great","health":'
    b'"weapon":{"name":"wounds":[2,3,4]}"athletics":"good","fencing":"good"}"skill":-1,"stamina":'
    b"tavernstreetballroomdocks top-hattricornecapnone frock-coatshirt baldcudgel blackbrownivoryvioletforest"
    b"novicemasterboldrivalbluntshowydrilledslymanneredproudsubtle"
    b"Nipper JackGentleman TomSergeant StolzMadame OrlovaScarlet NanCaptain ZrinyiMaestro Salvi"
    b'{"rules":"falkenstein","options":{"setting":"stair"},"title":"Sabres on the castle stair","fighters":['
    b'{"name":"Countess Irma","look":{"figure":"woman","hat":"plumed","coat":"hussar","hair":"bun","blade":"sabre",'
    b'{"name":"Major Voss","bot":"look":{"figure":"man","hat":"shako","coat":"hussar","hair":"moustache",'
    b'{"setup":{"rules":"feint","options":{"setting":"deck"},"title":"A feint duel at dawn","fighters":['
    b'{"name":"Anne","look":{"figure":"woman","hat":"plumed","coat":"doublet","hair":"long","blade":"rapier",'
    b'"colour":"crimson"}},{"name":"Bertrand","bot":"","look":{"figure":"man","hat":"plumed","coat":"cloak",'
    b'"hair":"moustache","blade":"rapier","colour":"navy"}}]},'
    b'"fighters":[{"name":"Cadet","look":{"figure":"plain","hat":"plumed","coat":"doublet","hair":"short",'
    b'"blade":"rapier","colour":"gold"}},{"name":"'
    b'"seed":"","day":"20","to_beat":{"won":true,"rounds":"won":false,"dealt":,"taken":,"hints":0}}'
)


def check_of(text: str) -> str:
    """In hex, so that a link ends in a letter or a digit."""
    return f"{zlib.crc32(text.encode(errors='replace')):0{CHECK_LENGTH}x}"


def pack(fields: dict[str, Any]) -> str | None:
    """None for one that is too long for a link."""
    plain = json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()
    deflater = zlib.compressobj(9, wbits=-15, zdict=COMMON)
    text = base64.urlsafe_b64encode(deflater.compress(plain) + deflater.flush()).decode().rstrip("=")
    return text + check_of(text) if len(plain) <= MOST_BYTES and len(text) <= LONGEST - CHECK_LENGTH else None


def unpack(version: str, data: str) -> bytes:
    """The JSON."""
    if version.isascii() and version.isdigit() and int(version[:9]) > int(VERSION):
        raise PassadoError("This link was made by a newer Passado, or has been changed. Upgrade to open it.")
    text, check = data[:-CHECK_LENGTH], data[-CHECK_LENGTH:]
    if version != VERSION or len(data) > LONGEST or check != check_of(text):
        raise PassadoError(NOT_WHOLE)
    try:
        inflater = zlib.decompressobj(-15, zdict=COMMON)
        return inflater.decompress(base64.urlsafe_b64decode(text + "=="), MOST_BYTES)
    except (ValueError, zlib.error):
        raise PassadoError(NOT_WHOLE) from None
