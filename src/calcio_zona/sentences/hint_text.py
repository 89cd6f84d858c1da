"""What a hint says."""

from calcio_zona.model.events import Sentence

SHOT = Sentence("With no cards, it scores {n}% of the time.",
                "Senza carte, è gol nel {n}% dei casi.")
CONTRAST = Sentence("With no cards, it wins the ball {n}% of the time.",
                    "Senza carte, conquisti la palla nel {n}% dei casi.")
COLLECTS = Sentence("It takes the loose ball.", "Così prendi la palla vagante.")
OPENS_SHOT = Sentence("From there you can shoot.", "Subito dopo puoi tirare.")
OPENS_CONTRAST = Sentence("From there you can challenge the carrier.",
                          "Da lì puoi contrastare il portatore.")
NEARER_GOAL = Sentence("It takes the ball {n:square} nearer the goal.",
                       "Avvicina la palla alla porta di {n:square}.")
ELSEWHERE = Sentence("It takes the ball where you can do more with it.",
                     "Porta la palla dove puoi giocarla meglio.")
SUPPORTS = Sentence("He comes nearer the ball, to help the carrier.",
                    "Si avvicina alla palla, in aiuto del portatore.")
CLOSES_IN = Sentence("He closes in on the ball.", "Accorcia sulla palla.")
FORWARD = Sentence("He moves up, for a later pass.", "Avanza, in attesa di un passaggio.")
COVERS = Sentence("He drops back to cover.", "Rientra in copertura.")
CARD_ODDS = Sentence("It raises your chance from {low}% to {high}%.",
                     "Le tue probabilità salgono da {low}% a {high}%.")
CARD = Sentence("The card can be put to use in this turn.", "In questo turno la carta può servire.")
KEEP_CARDS = Sentence("Your cards are better kept for later.", "Meglio tenere le carte per dopo.")
READY = Sentence("Nothing else is needed first.", "Non c'è altro da fare prima.")
END = Sentence("No move that is left would gain anything.",
               "Non resta nessuna mossa utile.")
SPENT = Sentence("Your points are spent.", "Hai finito i punti.")
DRAW = Sentence("There is room in your hand, and a card is free.",
                "Hai posto in mano, e pescare è gratis.")
SUB = Sentence("A {mark} is more use there.", "Lì un {mark} è più utile.")
TAKER = Sentence("He is the one who can best be spared to take it.",
                 "È il calciatore più adatto a battere.")
BEST = Sentence("The bot rates it the best of your choices.", "Per il bot è la scelta migliore.")
