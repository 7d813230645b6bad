"""`rival`, which counts cards, learns its foe's habits, and answers them by the values in `master`'s book."""

from passado.core.reading import Reader
from passado.games.feint.bots.rival.notes import notes
from passado.games.feint.bots.rival.play import chances
from passado.games.feint.bots.rival.rounds import face_up
from passado.games.feint.bots.rival.sides import FIELDS, can_read
from passado.games.feint.bots.rival.studying import remarks, study

RIVAL = Reader(
    fields=FIELDS,
    can_read=can_read,
    face_up=face_up,
    chances=chances,
    remarks=remarks,
    study=study,
    notes=notes,
)
