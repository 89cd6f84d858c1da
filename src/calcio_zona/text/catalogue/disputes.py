"""What players argue over: each question, and its answers.

An answer with a further part to its key holds under that value of the dispute's switch.
"""

MESSAGES = {
    "question/whose-throw": (
        "You put the ball out, so isn't the throw-in mine?",
        "La palla l'hai messa fuori tu: la rimessa non è mia?",
    ),
    "answer/whose-throw": (
        "No. The restart goes to the coach who played Palla fuori, although he put the ball out.",
        "No. La ripresa spetta a chi ha giocato Palla fuori, anche se è stato lui a far uscire la palla.",
    ),
    "question/out-after-dice": (
        "I had already won the dice. Can you still play Palla fuori?",
        "Avevo già vinto ai dadi. Puoi ancora giocare Palla fuori?",
    ),
    "answer/out-after-dice": (
        "Yes. Palla fuori wins the contrast whatever the dice said, as long as no new action has been made.",
        "Sì. Palla fuori vince il contrasto qualunque cosa dicano i dadi, finché non è stata fatta una nuova azione.",
    ),
    "question/third-square": (
        "My carrier is on the third square, your challenger on the second. Is it out?",
        "Il mio portatore è sulla terza casella, chi lo contrasta sulla seconda. La palla è fuori?",
    ),
    "answer/third-square": (
        "No. Only the carrier's square counts, and it must be the first or second from a line. The card stays in the hand.",
        "No. Conta solo la casella del portatore, che deve essere la prima o la seconda da una linea. La carta resta in mano.",
    ),
    "question/own-ball-out": (
        "Can I play Palla fuori while I have the ball, to win a corner?",
        "Posso giocare Palla fuori mentre ho la palla, per guadagnare un calcio d'angolo?",
    ),
    "answer/own-ball-out": (
        "No. It is played in a contrast, against the coach who carried the ball into it.",
        "No. Si gioca in un contrasto, contro chi ci è entrato con la palla.",
    ),
    "question/equal-distance": (
        "He is as far from the touchline as from the goal line. Corner or throw-in?",
        "È alla stessa distanza dalla linea laterale e dalla linea di porta. Calcio d'angolo o rimessa?",
    ),
    "answer/equal-distance": (
        "A throw-in. Equal distances always give one, even on the corner square.",
        "Rimessa laterale. A pari distanza è sempre rimessa, anche sulla casella d'angolo.",
    ),
    "question/nearer-goal-line": (
        "Second square from the touchline, first from his own goal line: which is it?",
        "Seconda casella dalla linea laterale, prima dalla propria linea di porta: che cos'è?",
    ),
    "answer/nearer-goal-line": (
        "A corner: he is nearer his own goal line than the touchline.",
        "Calcio d'angolo: è più vicino alla propria linea di porta che alla linea laterale.",
    ),
    "question/goal-mouth": (
        "What does Palla fuori give right in front of the goal?",
        "Che cosa dà Palla fuori proprio davanti alla porta?",
    ),
    "answer/goal-mouth": (
        "The same as anywhere along that line: a corner at the carrier's own end, a goal kick at the other.",
        "Lo stesso che lungo il resto della linea: calcio d'angolo se la porta è quella del portatore, rinvio se è l'altra.",
    ),
    "answer/goal-mouth/refused": (
        "Nothing. The ball would leave through the goal, so the card is refused and stays in the hand.",
        "Niente. La palla uscirebbe attraverso la porta, quindi la carta non vale e resta in mano.",
    ),
    "question/corner-side": (
        "From which side is the corner taken?",
        "Da quale lato si batte il calcio d'angolo?",
    ),
    "answer/corner-side": (
        "From the corner square nearer to where the carrier stood.",
        "Dalla casella d'angolo più vicina a dove stava il portatore.",
    ),
    "question/square-taken": (
        "Someone is standing on the throw-in square. What now?",
        "C'è qualcuno sulla casella della rimessa. Che si fa?",
    ),
    "answer/square-taken": (
        "He steps infield along the rank to the first free square. Then only the taker may go there.",
        "Si sposta verso l'interno lungo la riga, fino alla prima casella libera. Poi lì può andare solo chi batte.",
    ),
    "question/long-free-move": (
        "May a free move be longer than the footballer's number?",
        "Uno spostamento libero può essere più lungo del numero del calciatore?",
    ),
    "answer/long-free-move": (
        "Yes. It goes to any free square where he may stand, and costs neither points nor his limit.",
        "Sì. Va su qualunque casella libera dove può stare, senza consumare né punti né il suo limite.",
    ),
    "question/taker-counts": (
        "Does the taker count among the two or four?",
        "Chi batte conta tra i due o i quattro?",
    ),
    "answer/taker-counts": (
        "No. The taker is extra: his side still has two free moves at a throw-in and four at a corner.",
        "No. Chi batte è in più: la sua squadra ha comunque due spostamenti liberi alla rimessa e quattro al calcio d'angolo.",
    ),
    "answer/taker-counts/counted": (
        "Yes. His side has one other free move at a throw-in, and three at a corner.",
        "Sì. La sua squadra ha un solo altro spostamento libero alla rimessa, e tre al calcio d'angolo.",
    ),
    "question/keep-free-move": (
        "May I keep a free move until I have seen your marking?",
        "Posso tenere uno spostamento libero finché non ho visto le tue marcature?",
    ),
    "answer/keep-free-move": (
        "No. The side taking the restart makes all its free moves first.",
        "No. La squadra che batte fa per prima tutti i suoi spostamenti liberi.",
    ),
    "question/move-opponent": (
        "May I use a free move on one of your footballers?",
        "Posso usare uno spostamento libero su un tuo calciatore?",
    ),
    "answer/move-opponent": (
        "No. Each coach moves only his own footballers.",
        "No. Ognuno sposta solo i propri calciatori.",
    ),
    "question/wall-in": (
        "May I wall in the corner taker?",
        "Posso circondare chi batte il calcio d'angolo?",
    ),
    "answer/wall-in": (
        "Yes. Nobody need keep a distance. On a plus the ball may still fly over the wall.",
        "Sì. Non c'è una distanza da rispettare. Con il più la palla può comunque scavalcare la barriera.",
    ),
    "question/run-before-throw": (
        "May I run a receiver into place before the throw?",
        "Posso far correre un compagno a smarcarsi prima della rimessa?",
    ),
    "answer/run-before-throw": (
        "Not with your points: after the roll the first action is the pass. Place him with a free move, before the roll.",
        "Non con i punti: dopo i dadi la prima azione è il passaggio. Piazzalo con uno spostamento libero, prima dei dadi.",
    ),
    "question/throw-over": (
        "May a throw go over an opponent?",
        "La rimessa può scavalcare un avversario?",
    ),
    "answer/throw-over": (
        "No. The throw is an ordinary pass, and an opponent blocks it.",
        "No. La rimessa è un passaggio normale, e un avversario la blocca.",
    ),
    "question/shoot-from-throw": (
        "May I shoot straight from a throw-in, or later in that turn?",
        "Posso tirare direttamente dalla rimessa, o più avanti in quel turno?",
    ),
    "answer/shoot-from-throw": (
        "Not straight from it: the first action is a pass. Later in that turn, yes.",
        "Non direttamente: la prima azione è un passaggio. Più avanti nel turno, sì.",
    ),
    "answer/shoot-from-throw/forbidden": (
        "No to both. The first action is a pass, and no shot is allowed in that turn.",
        "No in entrambi i casi. La prima azione è un passaggio, e in quel turno non si tira.",
    ),
    "question/past-number": (
        "With 18 points at a restart, may one footballer run past his number?",
        "Con 18 punti a una ripresa, un calciatore può correre oltre il suo numero?",
    ),
    "answer/past-number": (
        "No. His first number is his limit for the turn, however many points there are. Only Scatto adds to it.",
        "No. Il suo primo numero è il limite per il turno, quanti che siano i punti. Solo lo scatto lo aumenta.",
    ),
    "question/run-before-corner": (
        "May I move a striker before kicking the corner?",
        "Posso muovere un attaccante prima di battere il calcio d'angolo?",
    ),
    "answer/run-before-corner": (
        "Yes. A corner's points may be spent in any order; the kick need not come first.",
        "Sì. I punti del calcio d'angolo si spendono in qualunque ordine; non serve battere per prima cosa.",
    ),
    "answer/run-before-corner/first": (
        "No. After the roll the kick comes first. Place him with a free move, before the roll.",
        "No. Dopo i dadi si deve prima battere. Piazzalo con uno spostamento libero, prima dei dadi.",
    ),
    "question/cross-on-minus": (
        "May I cross on a minus if nobody is in the way?",
        "Posso crossare con il meno se non c'è nessuno sulla traiettoria?",
    ),
    "answer/cross-on-minus": (
        "No. A cross needs a plus, whoever is or is not in the way.",
        "No. Per il cross serve il più, che ci sia o no qualcuno in mezzo.",
    ),
    "question/cross-bend": (
        "May the cross bend after three squares?",
        "Il cross può piegare dopo tre caselle?",
    ),
    "answer/cross-bend": (
        "No. It goes exactly two squares diagonally, then parallel to the goal line.",
        "No. Fa esattamente due caselle in diagonale, poi va parallelo alla linea di porta.",
    ),
    "question/plus-after-cross": (
        "Does the plus still count for the shot after the cross?",
        "Il più vale ancora per il tiro dopo il cross?",
    ),
    "answer/plus-after-cross": (
        "Yes. The sign holds for every pass and shot of that turn.",
        "Sì. Il segno vale per ogni passaggio e tiro di quel turno.",
    ),
    "answer/plus-after-cross/first-kick": (
        "No. The sign holds for the first kick only.",
        "No. Il segno vale solo per il primo tocco.",
    ),
    "question/goal-kick-points": (
        "Does a goal kick get the six points and free moves?",
        "Il rinvio dà i sei punti e gli spostamenti liberi?",
    ),
    "answer/goal-kick-points": (
        "The leaflet gives it neither: it sends you to the base rules, which we lack. Here it has no free moves, and adds {bonus} to the dice.",
        "Il regolamento 01L non gli dà né gli uni né gli altri: rimanda al gioco base, che non abbiamo. Qui non ha spostamenti liberi, e ai dadi si aggiunge {bonus}.",
    ),
    "question/base-and-01l": (
        "I played a base card. May I also play a 01L card?",
        "Ho giocato una carta base. Posso giocare anche una carta 01L?",
    ),
    "answer/base-and-01l": (
        "Not in the same turn. The limit is one card, of whichever deck.",
        "Non nello stesso turno. Il limite è una carta, di qualunque mazzo.",
    ),
    "answer/base-and-01l/per-deck": (
        "Yes. Each coach may play one card of each deck in a turn.",
        "Sì. Ognuno può giocare una carta per mazzo in un turno.",
    ),
    "question/adrenalina-after-card": (
        "You played a card on your shot. May I still play Adrenalina, after seeing the dice?",
        "Hai giocato una carta sul tuo tiro. Posso ancora giocare Adrenalina, dopo aver visto i dadi?",
    ),
    "answer/adrenalina-after-card": (
        "Yes, if you have played no card this turn. Each coach has his own limit, and a 01L card may follow the dice.",
        "Sì, se in questo turno non hai giocato carte. Ognuno ha il suo limite, e una carta 01L si può giocare dopo i dadi.",
    ),
    "answer/adrenalina-after-card/shared": (
        "No. The two coaches share one card a turn, and it has been played.",
        "No. In un turno si gioca una sola carta in tutto, fra i due, ed è già stata giocata.",
    ),
    "question/late-ricontrasta": (
        "You have already passed. May I still play Ricontrasta?",
        "Hai già passato la palla. Posso ancora giocare Ricontrasta?",
    ),
    "answer/late-ricontrasta": (
        "No. A pass is a new action, and after one it is too late.",
        "No. Un passaggio è una nuova azione, e dopo è troppo tardi.",
    ),
    "question/ricontrasta-on-out": (
        "May Ricontrasta answer Palla fuori?",
        "Ricontrasta può rispondere a Palla fuori?",
    ),
    "answer/ricontrasta-on-out": (
        "No. Palla fuori ends the contrast, and the restart stands.",
        "No. Palla fuori chiude il contrasto, e la ripresa resta.",
    ),
    "question/late-scatto": (
        "May I play Scatto after moving, and split it between two footballers?",
        "Posso giocare Scatto dopo aver mosso, e dividerlo tra due calciatori?",
    ),
    "answer/late-scatto": (
        "After moving, yes: between any two actions of your turn. Splitting it, no: it is for one footballer.",
        "Dopo aver mosso sì: tra due azioni qualsiasi del tuo turno. Dividerlo no: vale per un solo calciatore.",
    ),
    "answer/late-scatto/before-action": (
        "No to both. It comes before the turn's first action, and is for one footballer.",
        "No in entrambi i casi. Va giocato prima della prima azione del turno, e vale per un solo calciatore.",
    ),
    "question/volley": (
        "Does a volley need a pass first, and how far can it go?",
        "Per il tiro al volo serve prima un passaggio, e fin dove arriva?",
    ),
    "answer/volley": (
        "It needs no pass. It costs no points, so it goes as far as a clear straight line does.",
        "Non serve un passaggio. Non costa punti, quindi arriva fin dove c'è una linea retta libera.",
    ),
    "answer/volley/range": (
        "It needs no pass. It costs no points, and goes up to {most:square} along a clear straight line.",
        "Non serve un passaggio. Non costa punti, e arriva fino a {most:square} lungo una linea retta libera.",
    ),
    "question/curl-back": (
        "May a curled shot go round a defender and come back to its line?",
        "Un tiro ad effetto può aggirare un difensore e tornare sulla sua linea?",
    ),
    "answer/curl-back": (
        "No. The ball steps once onto the next parallel line, and stays on it.",
        "No. La palla passa una sola volta sulla linea parallela accanto, e ci resta.",
    ),
    "question/libero-over-halfway": (
        "Does the Libero keep his bonus one square over the halfway line?",
        "Il Libero mantiene il bonus una casella oltre la metà campo?",
    ),
    "answer/libero-over-halfway": (
        "No. His zone is his own half, and the bonus counts only while he stands in it.",
        "No. La sua zona è la propria metà campo, e il bonus vale solo finché ci sta dentro.",
    ),
    "question/best-two": (
        "Starting with a Libero, may I draw five cards and keep the best two?",
        "Partendo con un Libero, posso pescare cinque carte e tenere le due migliori?",
    ),
    "answer/best-two": (
        "No. You draw only two: one 01L card and one base card.",
        "No. Ne peschi soltanto due: una 01L e una base.",
    ),
    "answer/best-two/any-deck": (
        "No. You draw only two, from whichever decks you choose.",
        "No. Ne peschi soltanto due, dai mazzi che preferisci.",
    ),
    "question/both-liberos": (
        "May I start with both Liberos?",
        "Posso partire con entrambi i Liberi?",
    ),
    "answer/both-liberos": (
        "No. They would cost six cards, and a coach has five. The second can come on later, for three cards.",
        "No. Costerebbero sei carte, e se ne hanno cinque. Il secondo può entrare dopo, per tre carte.",
    ),
    "answer/both-liberos/allowed": (
        "Yes, and you still draw two cards.",
        "Sì, e peschi comunque due carte.",
    ),
    "question/libero-off": (
        "Do I pay three cards to take a Libero off, and is paying my card for the turn?",
        "Pago tre carte per far uscire un Libero, e pagare conta come la carta del turno?",
    ),
    "answer/libero-off": (
        "No to both. Only bringing him on costs three cards, and they do not count as played.",
        "No in entrambi i casi. Si pagano tre carte solo per farlo entrare, e non contano come giocate.",
    ),
    "answer/libero-off/paid": (
        "Taking him off costs three cards, like bringing him on. They do not count as played.",
        "Farlo uscire costa tre carte, come farlo entrare. Non contano come giocate.",
    ),
}
