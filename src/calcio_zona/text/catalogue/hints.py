"""Why a hint is given."""

MESSAGES = {
    "hint/shot": (
        "With no cards, it scores {n}% of the time.",
        "Senza carte, è gol nel {n}% dei casi.",
    ),
    "hint/contrast": (
        "With no cards, it wins the ball {n}% of the time.",
        "Senza carte, conquisti la palla nel {n}% dei casi.",
    ),
    "hint/collects": ("It takes the loose ball.", "Così prendi la palla vagante."),
    "hint/opens-shot": ("From there you can shoot.", "Subito dopo puoi tirare."),
    "hint/opens-contrast": (
        "From there you can challenge the carrier.",
        "Da lì puoi contrastare il portatore.",
    ),
    "hint/nearer-goal": (
        "It takes the ball {n:square} nearer the goal.",
        "Avvicina la palla alla porta di {n:square}.",
    ),
    "hint/elsewhere": (
        "It takes the ball where you can do more with it.",
        "Porta la palla dove puoi giocarla meglio.",
    ),
    "hint/supports": (
        "He comes nearer the ball, to help the carrier.",
        "Si avvicina alla palla, in aiuto del portatore.",
    ),
    "hint/closes-in": ("He closes in on the ball.", "Accorcia sulla palla."),
    "hint/forward": ("He moves up, for a later pass.", "Avanza, in attesa di un passaggio."),
    "hint/covers": ("He drops back to cover.", "Rientra in copertura."),
    "hint/card-odds": (
        "It raises your chance from {low}% to {high}%.",
        "Le tue probabilità salgono da {low}% a {high}%.",
    ),
    "hint/card": (
        "The card can be put to use in this turn.",
        "In questo turno la carta può servire.",
    ),
    "hint/keep-cards": (
        "Your cards are better kept for later.",
        "Meglio tenere le carte per dopo.",
    ),
    "hint/ready": ("Nothing else is needed first.", "Prima non serve altro."),
    "hint/end": (
        "No move that is left would gain anything.",
        "Nessuna delle mosse rimaste porta un vantaggio.",
    ),
    "hint/spent": ("Your points are spent.", "Hai finito i punti."),
    "hint/draw": (
        "There is room in your hand, and a card is free.",
        "Hai posto in mano, e pescare è gratis.",
    ),
    "hint/sub": ("A {mark} is more use there.", "Lì un {mark} è più utile."),
    "hint/taker": (
        "He is the one who can best be spared to take it.",
        "È il calciatore più adatto a battere.",
    ),
    "hint/best": ("The bot rates it the best of your choices.", "Per il bot è la scelta migliore."),
}
