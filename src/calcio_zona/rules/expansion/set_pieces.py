"""What a throw-in and a corner share: their taker, and their free moves."""

from typing import Final

from calcio_zona.model.actions import Place
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.events import Verdict
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxAttempt, BoxQuestion, BoxScene, Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.state import Restart, State
from calcio_zona.rules.base import restart_set_up, restarts

BOTH: Final = (Restart.THROW_IN, Restart.CORNER)

TAKER_RULE = Rule(
    "restart.taker",
    "Any footballer of the side may take its throw-in or corner. He is put on the square of the restart, with the ball.",
    "Qualsiasi calciatore della squadra può battere la rimessa laterale o il calcio d'angolo: lo si mette, con la palla, sulla casella della battuta.",
    basis=PRINTED,
)
TAKER_RULE.restart(*BOTH, taker="anyone")

TAKER_WHEN = Rule(
    "restart.taker-when",
    "The taker of a corner is named before the free moves. The taker of a throw-in is named before, between or right after his side's free moves, or after the other side's. A taker stays on his square until the roll.",
    "Chi batte il calcio d'angolo si sceglie prima degli spostamenti liberi. Chi batte la rimessa laterale si sceglie prima, durante o subito dopo gli spostamenti liberi della sua squadra, oppure dopo quelli avversari. Chi batte resta fermo fino al lancio dei dadi.",
    basis=READING,
)
TAKER_WHEN.restart(Restart.THROW_IN, named_first=False)
TAKER_WHEN.restart(Restart.CORNER, named_first=True)

FREE_MOVES_RULE = Rule(
    "restart.free-moves",
    "Each coach has up to two free moves at a throw-in, and four at a corner.",
    "Ogni squadra ha fino a due spostamenti liberi prima di una rimessa laterale, e fino a quattro prima di un calcio d'angolo.",
    basis=PRINTED,
)
FREE_MOVES_RULE.restart(Restart.THROW_IN, free_moves=2)
FREE_MOVES_RULE.restart(Restart.CORNER, free_moves=4)
OWN_FOOTBALLERS = restart_set_up.NOT_HIS_OWN.under(FREE_MOVES_RULE)

FREE_REACH = Rule(
    "restart.free-reach",
    "A free move at a throw-in or a corner puts one of the coach's own footballers on any empty square where he may stand. Each footballer may have one, and it uses neither points nor his limit of squares. There is no distance to keep from the taker.",
    "Prima di una rimessa laterale o di un calcio d'angolo, uno spostamento libero porta un proprio calciatore su qualunque casella vuota in cui può stare. Ogni calciatore può farne uno solo, che non costa punti e non conta nel suo limite di caselle. Non c'è una distanza da rispettare da chi batte.",
    basis=READING,
)
FREE_REACH.restart(*BOTH, reach=None)

ORDER = Rule(
    "restart.order",
    "At a throw-in or a corner, the side that takes it makes all its free moves first, and then the other side makes its own.",
    "In una rimessa laterale o in un calcio d'angolo, prima fa tutti i suoi spostamenti liberi la squadra che batte, poi l'altra.",
    basis=PRINTED,
)
ORDER.restart(*BOTH, takers_move_first=True)

TAKER_EXTRA = Rule(
    "restart.taker-extra",
    "{taker} The side that defends a throw-in or a corner always has its full number of free moves.",
    "{taker} La squadra che difende su una rimessa laterale o un calcio d'angolo ha sempre tutti i suoi spostamenti liberi.",
    basis=READING,
)
TAKER_COUNTS = TAKER_EXTRA.setting(
    "readings.taker",
    "extra",
    "Whether the taker uses a free move",
    "Se chi batte conta tra gli spostamenti liberi",
    choices={
        "extra": Choice(
            "in-più",
            "The taker of a throw-in or a corner does not use up one of his side's free moves.",
            "Chi batte una rimessa laterale o un calcio d'angolo non conta tra gli spostamenti liberi della sua squadra.",
        ),
        "counted": Choice(
            "conta",
            "The taker of a throw-in or a corner uses up one of his side's free moves.",
            "Chi batte una rimessa laterale o un calcio d'angolo conta come uno degli spostamenti liberi della sua squadra.",
            supposing=(
                "counts the taker among the free moves",
                "chi batte conta fra gli spostamenti liberi",
            ),
        ),
    },
    question=BoxQuestion(
        ("the taker and the free moves", "chi batte e gli spostamenti liberi"),
        (
            "At a throw-in each coach has two free moves. One coach has put his taker on the ball.",
            "Nella rimessa laterale ognuno ha due spostamenti liberi. Una squadra ha già messo sulla palla chi batte.",
        ),
        BoxScene(
            [
                BoxAttempt(
                    "contrast c8; away play palla-fuori; taker c8; place h12 h13; place h18 h17",
                    "The coach {may} move two more footballers.",
                    "La squadra {may} spostare altri due calciatori.",
                )
            ],
            position=restarts.BY_THE_TOUCHLINE,
        ),
    ),
)
TAKER_EXTRA.restart(*BOTH, taker_counts=TAKER_COUNTS.equals("counted"))


@FREE_MOVES_RULE.when(restart=Restart.CORNER).forbids(Place)
def of_his_own_side(state: State, side: Side, action: Place) -> Verdict | None:
    """A coach moves only his own side. That is printed for a corner, and read for a throw-in."""
    theirs = state.side_at(action.source) is not side
    return OWN_FOOTBALLERS(side=side, square=action.source) if theirs else None
