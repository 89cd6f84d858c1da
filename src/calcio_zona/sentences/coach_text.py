"""What is said to a coach at his seat, and about taking an entry back."""

from calcio_zona.model.events import Sentence

WAIT = Sentence("Wait for {side}.", "Aspetta {side}.")
OWN_SIDE = Sentence("You play only your own side, {side}.", "Giochi solo per {side}.")
NO_DECREE = Sentence("You play only your own side. Corrections are for the referee.",
                     "Giochi solo per la tua squadra. Le correzioni spettano all'arbitro.")
BY_CHANCE = Sentence("You play only your own side. The dice are rolled and the cards are dealt for you.",
                     "Giochi solo per la tua squadra. Dadi e carte li decide la sorte.")
NO_CHOICE_YET = Sentence("You have made no choice yet.", "Non hai ancora fatto nessuna scelta.")
AFTER_DECREE = Sentence("That would take back a call that only the referee can undo: {text}.",
                        "Così si annullerebbe una decisione che può annullare solo l'arbitro: {text}.")

TAKEBACK_QUESTION = Sentence("{Side} asks to take back {n:entry}:",
                             "{Side} chiede di annullare {n:entry}:")
TAKEBACK_WAITING = Sentence("You have asked {side} to let you take back {n:entry}:",
                            "Hai chiesto {side:a} di annullare {n:entry}:")
TAKEBACK_WITHDRAW = Sentence("Withdraw the request", "Ritira la richiesta")
TAKEBACK_AGREED = Sentence("{Side} agreed to the takeback.",
                           "{Side} ha accettato di tornare indietro.")
TAKEBACK_DECLINED = Sentence("{Side} declined the takeback.",
                             "{Side} ha rifiutato di tornare indietro.")
TAKEBACK_WITHDRAWN = Sentence("{Side} no longer asks for a takeback.",
                              "{Side} non chiede più di tornare indietro.")
TAKEBACK_LAPSED = Sentence("Play went on, so the request for a takeback has lapsed.",
                           "Il gioco è andato avanti, e la richiesta di tornare indietro è decaduta.")
TAKEBACK_NONE = Sentence("No takeback is waiting for your answer.",
                         "Non c'è una richiesta di tornare indietro a cui rispondere.")
TAKEBACK_PENDING = Sentence("A takeback is already waiting for an answer.",
                            "C'è già una richiesta di tornare indietro che aspetta risposta.")

UNDONE = Sentence("Taken back: {text}.", "Annullato: {text}.")
UNDONE_SEVERAL = Sentence("{n} entries taken back, down to: {text}.",
                          "Annullate {n} mosse, fino a: {text}.")
UNDONE_TAP = Sentence("the tap on “{text}”", "il tocco su «{text}»")
