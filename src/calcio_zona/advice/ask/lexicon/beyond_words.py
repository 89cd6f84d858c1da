"""What players ask about that is not among the game's rules as we have them.

These are concepts like any other, so a user's own rule on one of them is found by any of its names.
"""

from typing import Final

from calcio_zona.advice.ask.lexicon.game_words import Names

# Naming one of these is enough to put a question beyond the rulebook.
UNRULED: Final[Names] = {
    "offside": ("offside|offsides|onside, off side", "fuorigioco|offside, fuori gioco"),
    "handball": ("handball, hand ball", "fallo mano"),
    "extra-time": (
        """overtime|shootout|shootouts|tiebreak|tiebreaker, extra time, golden|silver goal,
        penalty shootout, shoot out, sudden death, tie break|breaker, go|goes to penalties""",
        """supplementari|supplementare|spareggio|oltranza, golden goal|gol, ai rigori,
        lotteria rigori, rigori finali""",
    ),
    "added-time": (
        "stoppage, added|injury|stoppage time",
        "minuti|minuto|tempo recupero, il recupero",
    ),
    "half-time": (
        """halftime|interval|timeout, half time, time out, second|first half,
        change|switch|swap ends|sides""",
        """intervallo|timeout|pausa, secondo|primo tempo, due tempi,
        cambio|cambia|cambiare|invertire campo, time out""",
    ),
    "own-goal": (
        "owngoal, an own goal, own goals, score|scored|scoring own goal",
        "autogol|autorete|autogoal|autoreti, auto gol|goal",
    ),
    "back-pass": ("backpass, back pass|passes", "retropassaggio|retropassaggi"),
    "header": (
        "header|headers|heading|headed, head ball|it",
        "incornata, colpo|colpi|colpire|gol|segnare|tirare testa, di testa",
    ),
    "trick": (
        """nutmeg|backheel|rabona|feint|stepover|bicycle|overhead|scissor, back heel,
        skill move|moves""",
        "tunnel|tacco|rabona|finta|finte|rovesciata|cucchiaio|sombrero, doppio passo",
    ),
    "woodwork": (
        """crossbar|woodwork|rebound|rebounds|deflection|deflected|bounce|bounces,
        hit|hits post|bar, goes|go|shot wide""",
        "traversa|palo|rimbalzo|rimbalza|rimpallo|ribattuta",
    ),
    "injury": (
        "injury|injuries|injured|hurt|stamina|fatigue|tired|concussion|cramp",
        """infortunio|infortuni|infortunato|infortuna|infortunarsi|stanchezza|stanco|stancano,
        stanca|crampi|barella, fa|farsi male""",
    ),
    "captain": ("captain|captains|armband|skipper", "capitano|capitani"),
    "var": ("var|linesman|linesmen, video review|replay|assistant", "var|moviola|guardalinee"),
    "other-expansion": (
        "02|02l|03|03l|02a|02b, other|next|second|future|more|new|another expansion|expansions",
        """02|02l|03|03l|02a|02b,
        altre|altra|prossima|prossime|seconda|nuove|future espansioni|espansione""",
    ),
    "mulligan": ("mulligan", "mulligan"),
    "resign": (
        "resign|resigning|forfeit|surrender|ragequit, concede|conceding|abandon|quit match|game",
        """arrendersi|arrendermi|arrendo|ritirarsi|ritirarmi|forfait, abbandonare partita,
        a tavolino""",
    ),
    "wisdom": (
        """worthwhile|overpowered, worth it|playing|bringing|using|starting,
        good|best idea|move|strategy|tactic, is it worth|better|wise|smart""",
        "conviene|convenienza|consigliate|consigliabile, vale pena",
    ),
}

# These may also be small talk, on the way to a question about the rules.
OTHER_TOPICS: Final[Names] = {
    "weather": (
        "weather|rain|rains|raining|wind|windy|snow|mud|muddy|fog",
        "meteo|pioggia|piove|vento|neve|nevica|fango|nebbia|maltempo|atmosferiche",
    ),
    "advantage": ("advantage|handicap", "handicap, regola|norma vantaggio, fattore campo"),
    "crowd": (
        "crowd|fans|supporters|stadium|mascot|celebration|morale|celebrate, home crowd",
        "tifosi|tifo|pubblico|stadio|ultras|esultanza|morale|esultare|invasione",
    ),
    "dive": ("diving|simulation|simulate|flop", "simulazione|simulare|tuffarsi"),
    "competition": (
        """season|campaign|career|ranking,
        rankings|transfer|transfers|club|clubs|playoff|playoffs|knockout|relegation|aggregate,
        juventus|juve|milan|inter|napoli|messi|ronaldo|maradona|mvp, world cup,
        real team|teams|players|names, away goal|goals, premier league, man|player of match,
        top scorer""",
        """stagione|mondiali|mondiale|coppa,
        calciomercato|mercato|champions|scudetto|girone|gironi|retrocessione|andata|juventus,
        juve|milan|inter|napoli|ronaldo|maradona|fantacalcio|trasferta|capocannoniere|pagelle,
        serie a, squadre|nomi vere|veri|reali, pallone oro, migliore in campo""",
    ),
    "company": (
        """solo|solitaire|singleplayer|multiplayer|coop|cooperative|2v2, single player,
        play alone, by myself, two against two, 3|4|three|four people|persons|friends,
        3|4|three|four of us, 2 v|vs 2, against computer|ai, players needed""",
        """solitario|2v2|cooperativa, da solo|soli, a coppie, due contro due,
        giocare|gioca in tre|quattro|3|4, 3|4|tre|quattro persone|amici, 2 contro|vs 2,
        quante persone, contro computer, quanti giocatori servono""",
    ),
    "age": (
        "age|ages|aged|children|child|kids|suitable, year|years old|olds, how old",
        "eta|anni|bambini|bambino|bimbi|adatto",
    ),
    "shop": (
        """buy|buying|purchase|shop|store|sell|sells|sold|amazon|ebay|shipping|ship|euro|euros,
        dollars|discount|refund|warranty|kickstarter|retail|stock|delivery|preorder|sale,
        distributor|resell""",
        """comprare|compra|compro|acquistare|acquista|acquisto|negozio|negozi|vendita|vende,
        vendono|amazon|ebay|spedizione|euro|sconto|rimborso|garanzia|ordinare|fumetteria,
        consegna|preordine|rivenditore""",
    ),
    "spares": (
        "replacement|replacements|broke|broken|damaged|misprint|snapped|glue, spare parts|part",
        "ricambio|ricambi|rotto|rotta|rotti|danneggiata|danneggiato|rovinata|difettosa|incollare",
    ),
    "material": (
        """material|materials|plastic|metal|wood|wooden|resin|cardboard|paint|painted|painting,
        sleeve|sleeves|colour|colours|color|colors|shirt|shirts|kit|kits|jersey|cm|mm,
        centimetres|inches|weigh|weight|storage|insert|playmat|print|printable|cleaning|wash,
        sticker|stickers|magnet|magnetic|scale|height|tall|tower|tray,
        miniatures|figures|board|pieces|cards made""",
        """materiale|materiali|plastica|metallo|legno|resina|cartone|dipingere|dipinte|pitturare,
        colorare|bustine|imbustare|colore|colori|maglia|maglie|divise|cm|mm|centimetri|pesa|peso,
        stampare|tappetino|lavare|pulire|adesivi|adesivo|magnetiche|calamita|alte, in scala""",
    ),
    "colour": (
        "red|blue|white|yellow team|side|pieces|players|shirts",
        "squadra|pedine|maglia rossa|rosse|blu|gialla|gialle|bianca",
    ),
    "publisher": (
        """publisher|designer|designed|author|invented|inventor|created|creator|released|release,
        edition|editions|translation|translated|language|website|email|contact|pdf|download|app,
        online|digital|video|youtube|forum|review|reviews|bgg|year|tutorial|faq|errata|french,
        german|spanish|compatible|subbuteo|fifa|licence|license|licensed|award|awards|phone,
        android|discord, in english, english rules|version|rulebook""",
        """editore|autore|inventato|inventore|ideato|creato|pubblicato|edizione|edizioni,
        traduzione|inglese|lingua|sito|email|contattare|pdf|scaricare|scarico|app|online,
        digitale|video|youtube|forum|recensione|recensioni|anno|tutorial|faq|errata|francese,
        tedesco|spagnolo|tradotto|compatibile|subbuteo|fifa|licenza|premio|premi|telefono,
        android|facebook""",
    ),
    "strategy": (
        """strategy|strategies|tactic|tactics|tips|tip|advice|strongest,
        best formation|card|opening|player|team""",
        """strategia|strategie|tattica|tattiche|consigli|consiglio|trucchi,
        miglior|migliore modulo|formazione|carta, modulo|formazione|carta migliore""",
    ),
    "marking": (
        "marking|pushing|push|shove|shoulder, man mark, mark striker|player|opponent|attacker|man",
        "marcare|marcatura|spingere|spinta|spallata",
    ),
    "variant": (
        "variant|variants|beginner|beginners|simplified|homebrew, house rule|rules",
        "variante|varianti|principianti|semplificata|semplificate, regole casa",
    ),
    "training": (
        "train|training|upgrade|upgrades|experience|xp|levelling, level up",
        "allenamento|allenare|allenamenti|potenziare|esperienza",
    ),
    "table-manners": (
        """cocked|cheat|cheating|cheats|cheated|takeback|floor|leaning|tilted|crooked,
        accidentally|knocked, take back move, off table, falls|fell off, touch move""",
        """barare|bara|barato|imbroglia|imbrogliare|pavimento|storto|bilico|inclinato|inclinata,
        caduto|cadute|caduti|rovesciato|rovesciate, per|a terra, dal|fuori tavolo, per sbaglio""",
    ),
}

# These put a question beyond the rulebook only in some company: see `BEYOND`.
COMPANIONS: Final[Names] = {
    "box": ("box|boxes", "scatola|confezione"),
    "missing": ("missing", "manca|mancano|mancante|smarrito"),
    "think": (
        "thinking|seconds, time limit, chess clock",
        "pensare|secondi|riflettere, limite tempo",
    ),
    "peek": ("peek|spy, look|looking at|through", "sbirciare|guardare|vedere|spiare"),
}

# Cues for questions beyond the rulebook, though each of their words is within it.
BEYOND: Final = """
    tournament !points !win !tie,
    box cost|contain|size, match|01l cost how-many !card !footballer !points !sub !libero,
    swap card opponent|coach|hand|his|him, missing card|footballer|dice|box,
    lose dice|footballer !contrast !turn !points !ball !palla-fuori !ricontrasta !bonus !card
    !shot, peek card|hand|deck opponent|his, think, booking sub, discard card without play,
    double happens|again|extra|explain !restart !how-many !total,
    01l|base need match|play|base !card !footballer !libero !dice,
    face-down hand !sub !libero !discard !cost, turn minute limit|duration|each,
    coach how-many !card !move !footballer, keeper hand ball,
    change|again|shuffle|discard hand start !libero !01l !how-many,
    wall how-many footballer !restart,
    foul keeper|side|dice|wall|points|taker|directly|area, foul square|distance|where !penalty,
    foul match end|tie"""
