"""The game master's rulings in a feint duel."""

from passado.core.endings import fate_of
from passado.core.events import Log
from passado.core.moves import NOBODY
from passado.core.rulings import common_objection, enforce_common, stands
from passado.core.state import Out, Ruling, RulingKind, is_over
from passado.games.feint.rules.deck import go_out
from passado.games.feint.rules.state import FeintPublic, FeintState


def enforce_waiting(state: FeintState, log: Log) -> None:
    public, first = state.public, 0
    # Latecomers wait for the opening cuts. Every other ruling is enforced as it comes, so they head the list.
    while (
        public.initiative == NOBODY
        and first < public.waiting_count
        and public.waiting[first].kind == RulingKind.BRINGS
    ):
        first += 1
    for place in range(first, public.waiting_count):
        ruling = public.waiting[place]
        if not is_over(public) and stands(ruling, common_objection(public, ruling), log):
            enforce(public, ruling)
            fate = fate_of(public, ruling.seat)
            if fate != Out.NO:
                go_out(state, ruling.seat, fate, log)
    public.waiting_count = min(first, public.waiting_count)


def enforce(public: FeintPublic, ruling: Ruling) -> None:
    enforce_common(public, ruling)
    if ruling.kind == RulingKind.SETS:
        public.fighters[ruling.seat].skill = ruling.value
