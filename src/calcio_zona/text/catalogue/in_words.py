"""Rules that a ruleset gives in its owner's words."""

MESSAGES = {
    "words/not-text": (
        "{place} must be a sentence, in quotation marks.",
        "{place} deve essere una frase, tra virgolette.",
    ),
    "words/id": (
        "{place} cannot name a rule. Use up to 60 letters, digits, dots and hyphens, as in pass.offside.",
        "{place} non può essere il nome di una regola. Usa fino a 60 tra lettere, cifre, punti e trattini, come in passaggio.fuorigioco.",
    ),
    "words/twice": (
        "{place} gives the rule {rule} a second time.",
        "{place} dà una seconda volta la regola {rule}.",
    ),
    "words/near": (
        "{place} is not the id of a rule, but is too like one to name a new rule.",
        "{place} non è il nome di una regola, ma è troppo simile a uno per indicarne una nuova.",
    ),
    "words/fixed": (
        "{place}: the referee cannot keep a match without {rule}, so it cannot be left to the table. Change its settings, if it has any, or give your sentence a new id to have it quoted.",
        "{place}: senza {rule} l'arbitro non può seguire una partita, quindi non si può lasciare al tavolo. Cambia le sue impostazioni, se ne ha, oppure dai alla frase un nome nuovo per farla citare.",
    ),
    "words/cannot-play": (
        'Your rule {rule} is given only in words, so the program cannot play it: "{text}"',
        "La tua regola {rule} è data solo a parole, quindi il programma non sa giocarla: «{text}»",
    ),
    "label/in-words": (
        "your rule, which the referee does not check",
        "regola tua, che l'arbitro non controlla",
    ),
    "setting/in-words": (
        "Rules in your own words. The referee quotes them, and leaves them to the table.",
        "Regole con parole tue. L'arbitro le cita, e le lascia al tavolo.",
    ),
}
