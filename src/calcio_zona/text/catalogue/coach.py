"""What a coach is told in his seat, and about takebacks."""

MESSAGES = {
    "coach/wait": ("Wait for {side}.", "Aspetta {side}."),
    "coach/own-side": ("You play only your own side, {side}.", "Giochi solo per {side}."),
    "coach/no-decree": ("You play only your own side. Corrections are for the referee.", "Giochi solo per la tua squadra. Le correzioni spettano all'arbitro."),
    "coach/by-chance": ("You play only your own side. The dice are rolled and the cards are dealt for you.", "Giochi solo per la tua squadra. Dadi e carte li decide la sorte."),
    "coach/no-choice-yet": ("You have made no choice yet.", "Non hai ancora fatto nessuna scelta."),
    "coach/after-decree": ("That would take back the referee's `{text}`, which only the referee can undo.", "Così si annullerebbe `{text}`, che può annullare solo l'arbitro."),
    "takeback/question": ("{Side} asks for a takeback. This would go:", "{Side} chiede di tornare indietro. Si annullerebbe questo:"),
    "takeback/waiting": ("You have asked {side} for a takeback. This would go:", "Hai chiesto {side:a} di tornare indietro. Si annullerebbe questo:"),
    "takeback/withdraw": ("Withdraw the request", "Ritira la richiesta"),
    "takeback/agreed": ("{Side} agreed to the takeback.", "{Side} ha accettato di tornare indietro."),
    "takeback/declined": ("{Side} declined the takeback.", "{Side} ha rifiutato di tornare indietro."),
    "takeback/withdrawn": ("{Side} no longer asks for a takeback.", "{Side} non chiede più di tornare indietro."),
    "takeback/lapsed": ("Play went on, so the request for a takeback has lapsed.", "Il gioco è andato avanti, e la richiesta di tornare indietro è decaduta."),
    "takeback/none": ("No takeback is waiting for your answer.", "Non c'è una richiesta di tornare indietro a cui rispondere."),
    "takeback/pending": ("A takeback is already waiting for an answer.", "C'è già una richiesta di tornare indietro che aspetta risposta."),
    "takeback/one": ("Taken back: {text}.", "Annullato: {text}."),
    "takeback/several": ("Taken back: {text}, and all that followed.", "Annullato: {text}, e ciò che è seguito."),
}  # fmt: skip
