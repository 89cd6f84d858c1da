"""How sure a ruling is: one short sentence for a player, and the long form for one who asks why."""

MESSAGES = {
    "short/printed": ("That is printed in the 01L leaflet.", "È scritto nel regolamento 01L."),
    "short/published": (
        "That is a published rule of the base game.",
        "È una regola pubblicata del gioco base.",
    ),
    "short/referee": ("That is the referee's decision.", "È una decisione dell'arbitro."),
    "short/custom": ("That comes from your own rules.", "Lo stabilisce il tuo regolamento."),
    "short/if-legal": (
        "If your table {text}, this is legal.",
        "Se al tuo tavolo {text}, si può fare.",
    ),
    "short/if-refused": (
        "If your table {text}, this is not legal.",
        "Se al tuo tavolo {text}, non si può fare.",
    ),
    "short/if-otherwise": (
        "If your table {text}, this ends differently.",
        "Se al tuo tavolo {text}, finisce diversamente.",
    ),
    "short/if-left-to-us": (
        "If your table {text}, the leaflet does not settle this.",
        "Se al tuo tavolo {text}, il regolamento 01L non decide questo caso.",
    ),
    "short/let-stand": ("To let it stand, enter {way}.", "Per farlo valere, scrivi {way}."),
    # These are finished by one of the endings below.
    "short/reading": ("That is our reading of the leaflet", "È una nostra interpretazione"),
    "short/stand-in": ("That rule is our guess", "È una nostra ipotesi"),
    "short/on-reading": (
        "That depends on our reading of the leaflet",
        "Dipende da una nostra interpretazione",
    ),
    "short/on-stand-in": ("That depends on a guess of ours", "Dipende da una nostra ipotesi"),
    "short/on-reading-of": (
        "That depends on our reading of {text}",
        "Dipende da una nostra interpretazione {text}",
    ),
    "short/on-stand-in-of": (
        "That depends on our guess at {text}",
        "Dipende da una nostra ipotesi {text}",
    ),
    # For a printed rule whose case hangs on one guess: by the ids of the two.
    "short/printed/sub.cost/sub.when": (
        "The price is printed in the 01L leaflet, but when one may substitute is our guess",
        "Il prezzo è scritto nel regolamento 01L, ma il momento della sostituzione è una nostra ipotesi",
    ),
    "short/allow-reading": (
        "{text}: if you read it otherwise, enter {way}.",
        "{text}: se non sei d'accordo, scrivi {way}.",
    ),
    "short/allow-stand-in": (
        "{text}: if your rulebook allows it, enter {way}.",
        "{text}: se il tuo regolamento lo ammette, scrivi {way}.",
    ),
    "short/correct": (
        "{text}: if your rulebook differs, correct it with {way}.",
        "{text}: se il tuo regolamento è diverso, correggi con {way}.",
    ),
    "short/may-differ-reading": ("{text}.", "{text}."),
    "short/may-differ-stand-in": (
        "{text}: your rulebook may differ.",
        "{text}: il regolamento originale può essere diverso.",
    ),
    # What a stand-in is a guess at, or a reading is of, by its id.
    "guess/pitch.size": ("the size of the pitch", "sulle misure del campo"),
    "guess/pitch.goal": ("the goals' squares", "sulle caselle della porta"),
    "guess/zone.sizes": ("the size of the zones", "sulle misure delle zone"),
    "guess/squad.stats": ("the footballers' marks", "sulle sigle dei calciatori"),
    "guess/deck.base": ("the base cards", "sulle carte base"),
    "guess/kickoff.squares": ("the kick-off's squares", "sulle caselle del calcio d'inizio"),
    "guess/turn.order": ("the order of a turn", "sull'ordine del turno"),
    "guess/turn.points": ("a turn's points", "sui punti del turno"),
    "guess/card.draw": ("how cards are drawn", "su come si pesca"),
    "guess/move.way": ("the way that a run takes", "sul percorso della corsa"),
    "guess/ball.possession": ("who has the ball", "sul possesso di palla"),
    "guess/ball.blocked": ("who blocks the ball", "su chi ferma la palla"),
    "guess/pass.target": ("where a pass may go", "su dove si può passare"),
    "guess/sub.when": ("when to substitute", "su quando si sostituisce"),
    "guess/contrast.reach": ("who may challenge", "su chi può contrastare"),
    "guess/contrast.result": ("how a contrast is won", "su come si vince un contrasto"),
    "guess/shot.target": ("where a shot may go", "su dove si può tirare"),
    "guess/shot.result": ("how a shot is decided", "su come si decide un tiro"),
    "guess/goal-kick.procedure": ("how a goal kick is taken", "su come si batte il rinvio"),
    "guess/free-kick.procedure": ("how a free kick is taken", "su come si batte una punizione"),
    "guess/card.priority": ("who plays a card first", "su chi gioca per primo una carta"),
    "guess/zone.keeper": ("a keeper's bonus", "sul bonus del portiere"),
    "guess/match.default-length": ("the length of a match", "sulla durata della partita"),
    "guess/sub.free": ("what other substitutions cost", "sul costo delle altre sostituzioni"),
    "guess/turn.hoarding": (
        "how long a side may keep the ball",
        "su quanto si può tenere la palla",
    ),
    "guess/contrast.once": ("how often one may challenge", "su quante volte si può contrastare"),
    "guess/shot.wall": ("what a wall stops", "su che cosa ferma una barriera"),
    "guess/shot.distance": ("long shots", "sui tiri da lontano"),
    "guess/dice.sign": ("the +/- die", "sul dado +/-"),
    "guess/kickoff.after-goal": ("who kicks off after a goal", "su chi batte dopo un gol"),
    "guess/out.wins": ("whether Palla fuori beats the dice", "su Palla fuori dopo i dadi"),
    "guess/card.curl-shape": ("how a shot curls", "su come curva il tiro"),
    "guess/card.moment": ("each card's moment", "sul momento di ogni carta"),
    "guess/corner.cross-how": ("what a cross costs", "su quanto costa un cross"),
    "guess/throw-in.paid": ("the throw as an ordinary pass", "sulla battuta della rimessa"),
    "sure/printed": (
        "How sure: printed in the 01L leaflet ({rule}).",
        "Quanto è certo: regola stampata nel regolamento 01L ({rule}).",
    ),
    "sure/published": (
        "How sure: a published rule of the base game ({rule}).",
        "Quanto è certo: regola pubblicata del gioco base ({rule}).",
    ),
    "sure/reading": (
        "How sure: our reading of the leaflet, which allows others ({rule}).",
        "Quanto è certo: nostra interpretazione del regolamento 01L, che ne ammette altre ({rule}).",
    ),
    "sure/stand-in": (
        "How sure: our stand-in, not the author's rule; your box may differ ({rule}).",
        "Quanto è certo: nostra regola provvisoria, non dell'autore; il regolamento originale può essere diverso ({rule}).",
    ),
    "sure/custom": (
        "How sure: custom, set by your ruleset ({rule}).",
        "Quanto è certo: regola personalizzata dal tuo regolamento ({rule}).",
    ),
    "sure/and-reading": (
        "It also uses our reading of {rules}.",
        "Usa anche la nostra interpretazione di {rules}.",
    ),
    "sure/and-custom": ("It uses your custom {rules}.", "Usa i tuoi valori per {rules}."),
    "sure/and-stand-in": (
        "It also uses stand-ins, which are our guesses: {rules}.",
        "Usa anche regole provvisorie, ipotesi nostre: {rules}.",
    ),
    "sure/overrule": ("Overrule with: {ways}.", "Si corregge con: {ways}."),
    "sure/differs": ("It would differ under {switches}.", "Cambierebbe con {switches}."),
    "sure/applied": (
        "The rule applied is {rule} ({text}).",
        "La regola applicata è {rule} ({text}).",
    ),
}
