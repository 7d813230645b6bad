"""Small sets, of cards, seats or acts, kept as the bits of one integer."""


def bit(member: int) -> int:
    return 1 << member


def has(members: int, member: int) -> bool:
    return members >> member & 1 != 0


def is_single(members: int) -> bool:
    return members != 0 and members & (members - 1) == 0


def next_after(members: int, member: int) -> int:
    """The member that follows this one, going round."""
    later = members & -(2 << member)
    return lowest(later if later else members)


# The lab gives the next four a machine instruction each in place of these bodies.


def count(members: int) -> int:
    return members.bit_count()


def lowest(members: int) -> int:
    return (members & -members).bit_length() - 1


def highest(members: int) -> int:
    return members.bit_length() - 1


def nth(members: int, n: int) -> int:
    for _ in range(n):
        members &= members - 1
    return lowest(members)


def each(members: int) -> list[int]:
    """The members, lowest first. For callers outside the rules: a list is slow when compiled."""
    found = []
    while members:
        found.append(lowest(members))
        members &= members - 1
    return found
