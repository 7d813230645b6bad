"""Chances in words. A rounded figure never claims certainty."""


def percent(share: float, digits: int = 0) -> str:
    """A share that was counted: only none at all is 0%, and only all of them 100%."""
    return f"{share:.{digits}%}" if share in (0, 1) else estimate(share, digits)


def estimate(chance: float, digits: int = 0) -> str:
    """A chance that was judged, and so is never certain."""
    least = 10.0 ** -(digits + 2)
    text = f"{chance:.{digits}%}"
    if float(text[:-1]) <= 0:
        return f"<{least:.{digits}%}"
    return f">{1 - least:.{digits}%}" if float(text[:-1]) >= 100 else text
