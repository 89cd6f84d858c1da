"""The questions that tables argue about, with their answers."""

from collections.abc import Mapping
from typing import NamedTuple

from calcio_zona.model.events import Sentence


class Wording(NamedTuple):
    question: Sentence
    answer: Sentence
    other_answers: Mapping[str, Sentence] = {}  # by the value of the dispute's switch, or "range"


WHOSE_THROW = Wording(
    Sentence("You put the ball out, so isn't the throw-in mine?",
             "La palla l'hai messa fuori tu: la rimessa non è mia?"),
    Sentence("No. The restart goes to the coach who played Palla fuori, although he put the ball out.",
             "No. La ripresa spetta a chi ha giocato Palla fuori, anche se è stato lui a far uscire la palla."),
)
OUT_AFTER_DICE = Wording(
    Sentence("I had already won the dice. Can you still play Palla fuori?",
             "Avevo già vinto ai dadi. Puoi ancora giocare Palla fuori?"),
    Sentence("Yes. Palla fuori wins the contrast whatever the dice said, as long as no new action has been made.",
             "Sì. Palla fuori vince il contrasto qualunque cosa dicano i dadi, finché non è stata fatta una nuova azione."),
)
THIRD_SQUARE = Wording(
    Sentence("My carrier is on the third square, your challenger on the second. Is it out?",
             "Il mio portatore è sulla terza casella, chi lo contrasta sulla seconda. La palla è fuori?"),
    Sentence("No. Only the carrier's square counts, and it must be the first or second from a line. The card stays in the hand.",
             "No. Conta solo la casella del portatore, che deve essere la prima o la seconda da una linea. La carta resta in mano."),
)
OWN_BALL_OUT = Wording(
    Sentence("Can I play Palla fuori while I have the ball, to win a corner?",
             "Posso giocare Palla fuori mentre ho la palla, per guadagnare un calcio d'angolo?"),
    Sentence("No. It is played in a contrast, against the coach who carried the ball into it.",
             "No. Si gioca in un contrasto, contro chi ci è entrato con la palla."),
)
EQUAL_DISTANCE = Wording(
    Sentence("He is as far from the touchline as from the goal line. Corner or throw-in?",
             "È alla stessa distanza dalla linea laterale e dalla linea di porta. Calcio d'angolo o rimessa?"),
    Sentence("A throw-in. Equal distances always give one, even on the corner square.",
             "Rimessa laterale. A pari distanza è sempre rimessa, anche sulla casella d'angolo."),
)
NEARER_GOAL_LINE = Wording(
    Sentence("Second square from the touchline, first from his own goal line: which is it?",
             "Seconda casella dalla linea laterale, prima dalla propria linea di porta: che cos'è?"),
    Sentence("A corner: he is nearer his own goal line than the touchline.",
             "Calcio d'angolo: è più vicino alla propria linea di porta che alla linea laterale."),
)
GOAL_MOUTH = Wording(
    Sentence("What does Palla fuori give right in front of the goal?",
             "Che cosa dà Palla fuori proprio davanti alla porta?"),
    Sentence("The same as anywhere along that line: a corner at the carrier's own end, a goal kick at the other.",
             "Lo stesso che lungo il resto della linea: calcio d'angolo se la porta è quella del portatore, rinvio se è l'altra."),
    {"refused": Sentence("Nothing. The ball would leave through the goal, so the card is refused and stays in the hand.",
                         "Niente. La palla uscirebbe attraverso la porta, quindi la carta non vale e resta in mano.")},
)
CORNER_SIDE = Wording(
    Sentence("From which side is the corner taken?", "Da quale lato si batte il calcio d'angolo?"),
    Sentence("From the corner square nearer to where the carrier stood.",
             "Dalla casella d'angolo più vicina a dove stava il portatore."),
)
SQUARE_TAKEN = Wording(
    Sentence("Someone is standing on the throw-in square. What now?",
             "C'è qualcuno sulla casella della rimessa. Che si fa?"),
    Sentence("He steps infield along the rank to the first free square. Then only the taker may go there.",
             "Si sposta verso l'interno lungo la riga, fino alla prima casella libera. Poi lì può andare solo chi batte."),
)
LONG_FREE_MOVE = Wording(
    Sentence("May a free move be longer than the footballer's number?",
             "Uno spostamento libero può essere più lungo del numero del calciatore?"),
    Sentence("Yes. It goes to any free square where he may stand, and costs neither points nor his limit.",
             "Sì. Va su qualunque casella libera dove può stare, senza consumare né punti né il suo limite."),
)
TAKER_COUNTS = Wording(
    Sentence("Does the taker count among the two or four?",
             "Chi batte conta tra i due o i quattro?"),
    Sentence("No. The taker is extra: his side still has two free moves at a throw-in and four at a corner.",
             "No. Chi batte è in più: la sua squadra ha comunque due spostamenti liberi alla rimessa e quattro al calcio d'angolo."),
    {"counted": Sentence("Yes. His side has one other free move at a throw-in, and three at a corner.",
                         "Sì. La sua squadra ha un solo altro spostamento libero alla rimessa, e tre al calcio d'angolo.")},
)
KEEP_FREE_MOVE = Wording(
    Sentence("May I keep a free move until I have seen your marking?",
             "Posso tenere uno spostamento libero finché non ho visto le tue marcature?"),
    Sentence("No. The side taking the restart makes all its free moves first.",
             "No. La squadra che batte fa per prima tutti i suoi spostamenti liberi."),
)
MOVE_OPPONENT = Wording(
    Sentence("May I use a free move on one of your footballers?",
             "Posso usare uno spostamento libero su un tuo calciatore?"),
    Sentence("No. Each coach moves only his own footballers.",
             "No. Ognuno sposta solo i propri calciatori."),
)
WALL_IN = Wording(
    Sentence("May I wall in the corner taker?", "Posso circondare chi batte il calcio d'angolo?"),
    Sentence("Yes. Nobody need keep a distance. On a plus the ball may still fly over the wall.",
             "Sì. Non c'è una distanza da rispettare. Con il più la palla può comunque scavalcare la barriera."),
)
RUN_BEFORE_THROW = Wording(
    Sentence("May I run a receiver into place before the throw?",
             "Posso far correre un compagno a smarcarsi prima della rimessa?"),
    Sentence("Not with your points: after the roll the first action is the pass. Place him with a free move, before the roll.",
             "Non con i punti: dopo i dadi la prima azione è il passaggio. Piazzalo con uno spostamento libero, prima dei dadi."),
)
THROW_OVER = Wording(
    Sentence("May a throw go over an opponent?", "La rimessa può scavalcare un avversario?"),
    Sentence("No. The throw is an ordinary pass, and an opponent blocks it.",
             "No. La rimessa è un passaggio normale, e un avversario la blocca."),
)
SHOOT_FROM_THROW = Wording(
    Sentence("May I shoot straight from a throw-in, or later in that turn?",
             "Posso tirare direttamente dalla rimessa, o più avanti in quel turno?"),
    Sentence("Not straight from it: the first action is a pass. Later in that turn, yes.",
             "Non direttamente: la prima azione è un passaggio. Più avanti nel turno, sì."),
    {"forbidden": Sentence("No to both. The first action is a pass, and no shot is allowed in that turn.",
                           "No in entrambi i casi. La prima azione è un passaggio, e in quel turno non si tira.")},
)
PAST_NUMBER = Wording(
    Sentence("With 18 points at a restart, may one footballer run past his number?",
             "Con 18 punti a una ripresa, un calciatore può correre oltre il suo numero?"),
    Sentence("No. His first number is his limit for the turn, however many points there are. Only Scatto adds to it.",
             "No. Il suo primo numero è il limite per il turno, quanti che siano i punti. Solo lo scatto lo aumenta."),
)
RUN_BEFORE_CORNER = Wording(
    Sentence("May I move a striker before kicking the corner?",
             "Posso muovere un attaccante prima di battere il calcio d'angolo?"),
    Sentence("Yes. A corner's points may be spent in any order; the kick need not come first.",
             "Sì. I punti del calcio d'angolo si spendono in qualunque ordine; non serve battere per prima cosa."),
    {"first": Sentence("No. After the roll the kick comes first. Place him with a free move, before the roll.",
                       "No. Dopo i dadi si deve prima battere. Piazzalo con uno spostamento libero, prima dei dadi.")},
)
CROSS_ON_MINUS = Wording(
    Sentence("May I cross on a minus if nobody is in the way?",
             "Posso crossare con il meno se non c'è nessuno sulla traiettoria?"),
    Sentence("No. A cross needs a plus, whoever is or is not in the way.",
             "No. Per il cross serve il più, che ci sia o no qualcuno in mezzo."),
)
CROSS_BEND = Wording(
    Sentence("May the cross bend after three squares?", "Il cross può piegare dopo tre caselle?"),
    Sentence("No. It goes exactly two squares diagonally, then parallel to the goal line.",
             "No. Fa esattamente due caselle in diagonale, poi va parallelo alla linea di porta."),
)
PLUS_AFTER_CROSS = Wording(
    Sentence("Does the plus still count for the shot after the cross?",
             "Il più vale ancora per il tiro dopo il cross?"),
    Sentence("Yes. The sign holds for every pass and shot of that turn.",
             "Sì. Il segno vale per ogni passaggio e tiro di quel turno."),
    {"first-kick": Sentence("No. The sign holds for the first kick only.",
                            "No. Il segno vale solo per il primo tocco.")},
)
GOAL_KICK_POINTS = Wording(
    Sentence("Does a goal kick get the six points and free moves?",
             "Il rinvio dà i sei punti e gli spostamenti liberi?"),
    Sentence("The leaflet gives it neither: it sends you to the base rules, which we lack. Here it has no free moves, and adds {bonus} to the dice.",
             "Il regolamento 01L non gli dà né gli uni né gli altri: rimanda al gioco base, che non abbiamo. Qui non ha spostamenti liberi, e ai dadi si aggiunge {bonus}."),
)
BASE_AND_01L = Wording(
    Sentence("I played a base card. May I also play a 01L card?",
             "Ho giocato una carta base. Posso giocare anche una carta 01L?"),
    Sentence("Not in the same turn. The limit is one card, of whichever deck.",
             "Non nello stesso turno. Il limite è una carta, di qualunque mazzo."),
    {"per-deck": Sentence("Yes. Each coach may play one card of each deck in a turn.",
                          "Sì. Ognuno può giocare una carta per mazzo in un turno.")},
)
ADRENALINA_AFTER_CARD = Wording(
    Sentence("You played a card on your shot. May I still play Adrenalina, after seeing the dice?",
             "Hai giocato una carta sul tuo tiro. Posso ancora giocare Adrenalina, dopo aver visto i dadi?"),
    Sentence("Yes, if you have played no card this turn. Each coach has his own limit, and a 01L card may follow the dice.",
             "Sì, se in questo turno non hai giocato carte. Ognuno ha il suo limite, e una carta 01L si può giocare dopo i dadi."),
    {"shared": Sentence("No. The two coaches share one card a turn, and it has been played.",
                        "No. In un turno si gioca una sola carta in tutto, fra i due, ed è già stata giocata.")},
)
LATE_RICONTRASTA = Wording(
    Sentence("You have already passed. May I still play Ricontrasta?",
             "Hai già passato la palla. Posso ancora giocare Ricontrasta?"),
    Sentence("No. A pass is a new action, and after one it is too late.",
             "No. Un passaggio è una nuova azione, e dopo è troppo tardi."),
)
RICONTRASTA_ON_OUT = Wording(
    Sentence("May Ricontrasta answer Palla fuori?", "Ricontrasta può rispondere a Palla fuori?"),
    Sentence("No. Palla fuori ends the contrast, and the restart stands.",
             "No. Palla fuori chiude il contrasto, e la ripresa resta."),
)
LATE_SCATTO = Wording(
    Sentence("May I play Scatto after moving, and split it between two footballers?",
             "Posso giocare Scatto dopo aver mosso, e dividerlo tra due calciatori?"),
    Sentence("After moving, yes: between any two actions of your turn. Splitting it, no: it is for one footballer.",
             "Dopo aver mosso sì: tra due azioni qualsiasi del tuo turno. Dividerlo no: vale per un solo calciatore."),
    {"before-action": Sentence("No to both. It comes before the turn's first action, and is for one footballer.",
                               "No in entrambi i casi. Va giocato prima della prima azione del turno, e vale per un solo calciatore.")},
)
VOLLEY = Wording(
    Sentence("Does a volley need a pass first, and how far can it go?",
             "Per il tiro al volo serve prima un passaggio, e fin dove arriva?"),
    Sentence("It needs no pass. It costs no points, so it goes as far as a clear straight line does.",
             "Non serve un passaggio. Non costa punti, quindi arriva fin dove c'è una linea retta libera."),
    {"range": Sentence("It needs no pass. It costs no points, and goes up to {most:square} along a clear straight line.",
                       "Non serve un passaggio. Non costa punti, e arriva fino a {most:square} lungo una linea retta libera.")},
)
CURL_BACK = Wording(
    Sentence("May a curled shot go round a defender and come back to its line?",
             "Un tiro ad effetto può aggirare un difensore e tornare sulla sua linea?"),
    Sentence("No. The ball steps once onto the next parallel line, and stays on it.",
             "No. La palla passa una sola volta sulla linea parallela accanto, e ci resta."),
)
LIBERO_OVER_HALFWAY = Wording(
    Sentence("Does the Libero keep his bonus one square over the halfway line?",
             "Il Libero mantiene il bonus una casella oltre la metà campo?"),
    Sentence("No. His zone is his own half, and the bonus counts only while he stands in it.",
             "No. La sua zona è la propria metà campo, e il bonus vale solo finché ci sta dentro."),
)
BEST_TWO = Wording(
    Sentence("Starting with a Libero, may I draw five cards and keep the best two?",
             "Partendo con un Libero, posso pescare cinque carte e tenere le due migliori?"),
    Sentence("No. You draw only two: one 01L card and one base card.",
             "No. Ne peschi soltanto due: una 01L e una base."),
    {"any-deck": Sentence("No. You draw only two, from whichever decks you choose.",
                          "No. Ne peschi soltanto due, dai mazzi che preferisci.")},
)
BOTH_LIBEROS = Wording(
    Sentence("May I start with both Liberos?", "Posso partire con entrambi i Liberi?"),
    Sentence("No. They would cost six cards, and a coach has five. The second can come on later, for three cards.",
             "No. Costerebbero sei carte, e se ne hanno cinque. Il secondo può entrare dopo, per tre carte."),
    {"allowed": Sentence("Yes, and you still draw two cards.", "Sì, e peschi comunque due carte.")},
)
LIBERO_OFF = Wording(
    Sentence("Do I pay three cards to take a Libero off, and is paying my card for the turn?",
             "Pago tre carte per far uscire un Libero, e pagare conta come la carta del turno?"),
    Sentence("No to both. Only bringing him on costs three cards, and they do not count as played.",
             "No in entrambi i casi. Si pagano tre carte solo per farlo entrare, e non contano come giocate."),
    {"paid": Sentence("Taking him off costs three cards, like bringing him on. They do not count as played.",
                      "Farlo uscire costa tre carte, come farlo entrare. Non contano come giocate.")},
)
