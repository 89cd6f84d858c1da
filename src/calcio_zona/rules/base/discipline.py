"""Fouls, bookings, and whatever else the referee enters as a correction."""

from calcio_zona.model import slots
from calcio_zona.model.basis import PUBLISHED, STAND_IN
from calcio_zona.model.changes import Changes
from calcio_zona.model.corrections import SendOff
from calcio_zona.model.draft import Draft
from calcio_zona.model.footballers import Footballer
from calcio_zona.model.rule import Rule
from calcio_zona.model.sides import Side
from calcio_zona.model.state import DUEL_STOPS, State
from calcio_zona.model.words import Topic
from calcio_zona.rules.base import turn

BOOKINGS = Rule(
    "match.bookings",
    "The base game has bookings and sendings-off. Our sources do not say what earns them.",
    "Nel gioco base esistono ammonizioni ed espulsioni. Le nostre fonti non dicono quando si danno.",
    basis=PUBLISHED,
    words="yellow red card cartellino giallo rosso",
)

CORRECTION = Rule(
    "referee.correction",
    "Fouls, bookings and anything else that these rules lack are entered by the referee as corrections. A second booking sends a footballer off. A side always has a keeper.",
    "L'arbitro inserisce come correzioni i falli, le ammonizioni e tutto ciò che queste regole non prevedono. Alla seconda ammonizione un calciatore è espulso. Una squadra non resta mai senza portiere.",
    basis=STAND_IN,
    words="free kick penalty punizione rigore",
)
ALWAYS_A_KEEPER = CORRECTION.refusal(
    "A side must have a keeper: substitute him, and send off an outfield footballer instead.",
    "Una squadra non può restare senza portiere: sostituiscilo ed espelli al suo posto un altro calciatore.",
    impossible=True,
)
BOOKED = CORRECTION.news("{Side}'s {man} is booked.", "Ammonito un calciatore {side:di} ({man}).")
SECOND_BOOKING = CORRECTION.news("It is his second booking.", "È la seconda ammonizione.")
STAYS_ON = CORRECTION.news(
    "If your rule sends him off, enter `send-off {square}`.",
    "Se per la tua regola va espulso, scrivi `espelli {square}`.",
)
SENT_OFF = CORRECTION.news(
    "{Side}'s {man} is sent off.", "Espulso un calciatore {side:di} ({man})."
)


@CORRECTION.provides(slots.SECOND_BOOKING)
def sent_off(state: State, man: Footballer) -> Changes:
    if state.game.words.on(Topic.BOOKINGS):
        return SECOND_BOOKING(), STAYS_ON(square=man.square)
    return SECOND_BOOKING(), SendOff(man.square)


def send_off(draft: Draft, side: Side, man: Footballer) -> None:
    draft.tell(SENT_OFF, side=side, man=man)
    if draft.duel is not None and man.square in draft.duel.squares:
        if draft.due in DUEL_STOPS:
            turn.resume(draft)
        draft.duel = None
    draft.field(side, tuple(other for other in draft.teams[side] if other is not man))
