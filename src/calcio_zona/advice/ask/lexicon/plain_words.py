"""Everyday words that shape a question, written as in `game_words`."""

from typing import Final

from calcio_zona.advice.ask.lexicon.game_words import Names

# What is asked about a thing.
ASPECTS: Final[Names] = {
    "cost": (
        """cost|costs|price|pay|pays|paid|paying|spend|spends|spent|spending|consume|consumes,
        deduct|deducted|subtract|charge|expensive|sacrifice|downside|drawback|burn|burns|eat,
        eats|blow, use|uses|used up, come|comes out of""",
        """costo|costa|costano|costi|costare|prezzo|pagare|pago|paga|pagano|pagato|spendere,
        spendo|spende|spendono|speso|spesi|consuma|consumano|consumare|consumo|scalare|scala,
        scalano|scalo|sottrarre|rinunciare|rinuncio|svantaggio|penalita|brucia|bruciare|brucio,
        mangia|sganciare|sborsare, ci rimetto""",
    ),
    "free": ("free, for free|nothing", "gratis|gratuito|gratuita|gratuiti|gratuite"),
    "limit": (
        "limit|limits|limited|max|maximum|cap|most|unlimited",
        "limite|limiti|massimo|massima|massimi|max|tetto|illimitati|illimitate",
    ),
    "least": ("minimum|min|least|lowest", "minimo|minima|almeno, meno di"),
    "add": (
        "add|adds|added|adding|boost|boosts|increase|increases",
        """aggiungere|aggiungo|aggiunge|aggiungono|aggiunti|sommare|sommo|somma|sommano|aumenta,
        aumentare""",
    ),
    "extra": (
        "extra|additional|more|further|besides, on top, as well as, in addition, apart from",
        """extra|piu|ulteriori|aggiuntive, in piu, piu di|forte|veloce, oltre al|a|ai|alla|alle,
        a parte""",
    ),
    "total": (
        "total|totals|sum|altogether, in all, work out, add it up, add up",
        """totale|totali|punteggio|complessivo|calcola|calcolami|calcolo, in tutto, il conto,
        i conti""",
    ),
    "count": (
        "count|counts|counted|counting|included|includes|among|including",
        "conta|contano|contare|conto|conteggio|compreso|compresa|compresi|incluso|rientra",
    ),
    "apply": (
        "apply|applies|active|valid|lasts, kick|kicks in, still work|works|working",
        "vale|valgono|valido|valida|attiva|attivo|applica",
    ),
    "contain": (
        """contain|contains|contents|copies|copy|types|type|kinds|kind|list|composition|consist,
        are there, s|is|whats in, comes with, made of|up, come|comes in box""",
        """contiene|contenuto|copie|copia|tipi|tipo|elenco|lista|composto|composizione|esistono,
        trovo|composta|formata|formato, ci sono, ce ne sono""",
    ),
    "box contain": ("what comes|come|is|s in box", "c e nella scatola|confezione"),
    "tie": (
        """tie|ties|tied|equal|equals|equally|level|equidistant, a draw,
        same total|number|score|roll|result|distance""",
        """pari|parita|pareggio|pareggi|pareggiare|pareggiamo|uguale|uguali|equidistante,
        stesso totale|numero|punteggio|risultato, stessa distanza""",
    ),
    "win": (
        """win|wins|won|winning|winner|beat|beats|higher|succeed|succeeds|successful|resolve,
        resolved|decided""",
        "vincere|vince|vinco|vinto|vincitore|vittoria|vinta|risolve|esito, piu alto",
    ),
    "lose": (
        "lose|loses|lost|losing|loser|fail|fails|failed|waste|wasted|lower",
        "perdere|perde|perdo|perso|persa|perdono|persi|perdente|fallito|fallisce|sprecata|spreco",
    ),
    "keep": (
        """keep|keeps|kept|keeping|bank|stay|stays|remain|remains|retain,
        carry|carried|carries|roll over""",
        """tenere|tengo|tiene|tengono|tenerli|tenermi|conservare|conservo|mantiene|mantengo,
        resta|restano|rimane|rimangono|accumulare|accumulano""",
    ),
    "left-over": (
        "left|leftover|unused|remaining|unspent|spare|rest, left over",
        """avanzati|avanzano|avanzo|avanza|rimasti|rimanenti|residui|inutilizzati|resto|restanti,
        non uso|usati|spesi""",
    ),
    "none-left": (
        "no|zero|without points, out of points, run|runs|ran out, exhausted",
        "senza|zero|finito|finiti punti, esaurito|esauriti|esaurisce|esaurite",
    ),
    "split": (
        "split|splitting|divide|divided|spread|distribute",
        "dividere|divido|dividerlo|dividerle|spezzare|suddividere|frazionare|spalmare",
    ),
    "shared": (
        "share|shared|sharing|jointly, between us|them",
        "condiviso|condivisa|comune|comuni, tra|fra noi",
    ),
    "each": (
        "each|every|apiece|individual, per person|player|coach",
        "ciascuno|ognuno|ogni|ciascun, per giocatore|persona",
    ),
    "both": (
        "both|either",
        "entrambi|entrambe|ambedue, tutti|tutte e due, tutti|tutte due, tutt e due",
    ),
    "again": (
        """again|twice|repeat|repeated|redo|retry|another|several|multiple|times, two|2 times,
        second time|go|attempt|try, more than once|one""",
        """ripetere|ripete|ripeto|rifare|riprovare|riprovo|nuovamente|volte, di nuovo,
        due|2|piu volte, seconda volta, piu una volta""",
    ),
    "once": ("only|just once", "una volta sola, sola volta"),
    "same": ("same", "stesso|stessa|stessi|stesse|medesimo"),
    "myself": ("myself|himself", "me|se stesso"),
    "different": ("different|else|instead", "diverso|diversa|diversi|diverse, un altro, al posto"),
    "anyone": (
        "any|anyone|anybody|whoever|whichever",
        "qualsiasi|qualunque|chiunque",
    ),
    "anywhere": (
        "anywhere|everywhere|wherever, whole|entire pitch|field|board",
        """ovunque|dovunque|dappertutto, dove voglio|vuole|vuoi|pare, tutto campo,
        qualunque|qualsiasi punto|parte|posizione""",
    ),
    "all": (
        "all|whole|entire|everyone|everybody|always",
        "tutto|tutta|tutti|tutte|intero|intera|sempre",
    ),
    "choose": (
        "choose|chooses|chosen|choice|pick|picks|decide|select|name|named|nominate",
        "scegliere|scelgo|sceglie|scelta|scelto|decido|decidere|indicare",
    ),
    "order": (
        "order|sequence|phases|phase|structure",
        "ordine|sequenza|fasi|fase|struttura|svolge",
    ),
    "weak distance": (
        "penalty for|on long|distance|range, penalty for|on shooting|shots",
        "",
    ),
    "weak": (
        "weak|weaker|weakens|strength|power|powerful|malus|penalised|penalized",
        "debole|indebolisce|forza|potenza|potente|malus|penalizzato|penalizzazione",
    ),
    "default": (
        """default, nobody|none say|says|said|agree|agreed, didn|don t agree|decide|choose|say,
        without agreeing, never|not agreed, forgot to agree|decide""",
        """predefinita|predefinito|default, non diciamo|decidiamo|concordiamo|dice|decide,
        nn diciamo|decidiamo|concordiamo, senza decidere|concordare|dire,
        non abbiamo deciso|concordato|detto""",
    ),
    "skip": ("skip|skipping, pass turn", "saltare|salto|passare|passo turno"),
    "several-cards": (
        "combo|stack|combine|combined",
        "combo|cumulare|cumulabili|cumulano|abbinare|combinare",
    ),
    "new": (
        "new|fresh|reset|resets|renew|renewed|afresh",
        "nuovo|nuova|azzera|azzerano|azzerato, da zero|capo",
    ),
    "still": ("still|anymore", "ancora"),
    "alternate": (
        "alternate|alternately|alternating, take|taking turns, one each, back and forth, in turns",
        """alternati|alternandoci|alterna|alternano|alternarsi|alternanza, uno per uno, uno io,
        uno ciascuno""",
    ),
    "before": ("before|beforehand|prior|earlier|b4, in advance", "prima|anticipo"),
    "after": (
        "after|afterwards|afterward|later|following|once|already|seeing|seen|saw",
        "dopo|gia|visto|visti|successivamente|appena, una volta",
    ),
    "first": (
        "first",
        "primo|primi, per primo|prima, per prima cosa, come prima, la prima, prima cosa",
    ),
    "first square": ("", "prima casella"),
    "second": ("second", "secondo|seconda"),
    "third": ("third", "terzo|terza"),
    "next": ("next|subsequent", "prossimo|prossima|successivo|successiva|successivi|seguente"),
    "late": (
        "late|deadline|window|timing|until|till, in time",
        "tardi|finche|tempistica|scadenza, in tempo, fino|entro a quando, entro quando, ho tempo",
    ),
    "during": (
        "during|mid|midway|midturn|while|between, in middle",
        "durante|mentre, a meta, nel mezzo",
    ),
    "directly": (
        "directly|direct|immediately|instantly, straight from|away|off|after|in|into, right away",
        "direttamente|diretto|diretta|subito|immediatamente",
    ),
    "start": (
        "start|starts|starting|started|begin|begins|beginning|opening|initial|initially",
        """inizio|iniziare|inizia|iniziano|iniziale|iniziali|iniziato|iniziamo|cominciare,
        comincia|comincio|partire|parto|parte|partito|partenza|partendo|partono|avvio""",
    ),
    "end": (
        "end|ends|ended|ending|finish|finishes|finished, is over, full time",
        "fine|finire|finisce|finito|finita|finiscono|termina|terminare|conclude",
    ),
    "continue": (
        "continue|continues, go|goes|carry|carries|play on, keep going|playing|moving",
        "continuare|continua|continuo|proseguire|prosegue|proseguo",
    ),
    "duration": ("last|duration, how long", "dura|durata|durano|durare, quanto tempo"),
    "straight": (
        "straight|orthogonal|orthogonally|horizontal|horizontally|vertical|vertically|sideways",
        "dritto|dritta|diritto|retta|rettilineo|orizzontale|verticale|ortogonale|lateralmente",
    ),
    "diagonal": (
        "diagonal|diagonals|diagonally, corner to corner",
        "diagonale|diagonali|diagonalmente|obliquo|sbieco",
    ),
    "path": (
        "path|direction|directions|route|trajectory|shape|angle|backwards|backward",
        "traiettoria|direzione|direzioni|percorso|tragitto|forma|indietro|allindietro",
    ),
    "bend": (
        "bend|bends|zigzag|deviate|offset|turning|knight|dogleg, zig zag, l shape|shaped",
        """curva|curvare|curve|piega|piegare|girare|gira|deviare|devia|deviazione|zigzag,
        sfalsare|sfalzata|sfalsata|svoltare|cavallo, zig zag, a l""",
    ),
    "distance": (
        """distance|distances|far|range|away|reach, how far|close|near,
        long range|shot|distance, miles""",
        "distanza|distanze|distante|lontano|lontana|gittata|portata|raggio, fin|fino dove",
    ),
    "near": (
        "near|nearer|nearest|close|closer|closest",
        "vicino|vicina|vicini, piu vicino|vicina",
    ),
    "adjacent": (
        "adjacent|beside|touching|neighbouring|hugging, next to, right on|by",
        "adiacente|adiacenti|accanto|attaccato|affianco|fianco|contatto|ridosso|incollato",
    ),
    "behind": ("behind", "dietro|spalle"),
    "outside": (
        "outside|beyond|leave|leaving, out of, off his line",
        "oltre|esterna, fuori dalla|dall|dai|zona",
    ),
    "inside": ("inside|within|into", "dentro|interno|entro"),
    "empty": (
        "empty|vacant|unoccupied|nobody, open|free space|square, into space, no one",
        "vuota|vuoto|vuote|libera|libere|nessuno|spazio",
    ),
    "occupied": (
        """occupied|occupy|occupies|occupying|sum1,
        already someone|somebody|there|standing|taken, someone|somebody on|standing|already,
        is taken, someone|somebody|sum1 is standing|on|there|already|stood""",
        """occupata|occupato|occupa|occupare|occupate, gia qualcuno|un|uno, c e qualcuno,
        c e gia, ci sta gia|qualcuno|uno""",
    ),
    "land": (
        "land|lands|landing|arrive|aim|aimed|target|receive|receives|received, end|ends up",
        """arrivare|arriva|atterra|atterrare|cade|cadere|mirare|mira|bersaglio|ricevere|riceve,
        ricevuto|fermarsi""",
    ),
    "side": ("side|sides", "lato|lati|destra|sinistra, quale|che parte"),
    "whose": (
        "whose|awarded|belongs, who gets, goes to",
        "spetta|tocca|assegnata|assegnato, a|di|per chi, a favore",
    ),
    "odds": (
        """odds|chance|chances|probability|likely|faces|often|frequent|frequently|likelier|fair,
        biased, 50 50""",
        "probabilita|facce|percentuale|probabile|spesso|frequente|frequenza|equiprobabili",
    ),
    "return": (
        "return|returns|reenter|reuse|reused, come|comes|go|goes|bring back, back on|in",
        "rientrare|tornare|torna|tornano|ritorna|riusare|riutilizzare|riprendo",
    ),
    "need": (
        "need|needs|needed|require|requires|required|necessary",
        "serve|servono|bisogno|bisogna|necessario|occorre|occorrono|richiede, ci vuole|vogliono",
    ),
    "without": ("without, w o", "senza"),
    "no-libero": (
        "no|without libero|liberos|sweeper|sweepers",
        "senza|nessun|niente libero|liberi",
    ),
    "no-card": (
        "no|without card|cards, without any|playing|using card|cards",
        "senza carta|carte, senza usare|giocare carta|carte, niente carte, non ho carte",
    ),
    "impossible": (
        "impossible|stuck|trapped|unable, no legal|valid|possible",
        "impossibile|chiuso|intrappolato, non riesco|riesce",
    ),
}

QUESTIONS: Final[Names] = {
    "how-many": (
        "how many|much, number of",
        "quanti|quante|quanto|quanta|qnt|qnti|qnte, numero di",
    ),
    "who": ("who|whom", "chi"),
    "when": ("when|whenever|moment", "quando|momento|qnd|qndo"),
    "where": ("where", "dove|dov|ndo|dv"),
    "which": ("which", "quale|quali|qual"),
    "explain": (
        """explain|explained|work|works|mean|means|meaning|purpose|effect|procedure|rule|rules,
        how do|does|to|is|are, what is|does|are|s, whats, stand|stands for, what for, wtf|wth is""",
        """come|funziona|funzionano|spiega|spiegami|spiegazione|significa|significano,
        significato|indica|indicano|effetto|regola|regole|procedura|cos|cose,
        cosa fa|fanno|e|sono, a che|cosa serve|servono, che fa, vuol dire,
        che vantaggio|vantaggi""",
    ),
    "happens": (
        "happen|happens|happened|result|outcome, what now|if",
        "succede|accade|capita|ottengo|risultato",
    ),
}

# Words that carry no topic, but say who is meant and what kind of question it is.
GRAMMAR: Final[Names] = {
    "may": (
        "can|may|could|allowed|legal|possible|permitted|ok|okay|able",
        """posso|puo|puoi|possono|possiamo|potrei|possibile|lecito|consentito|permesso|regolare,
        ammesso, se po""",
    ),
    "must": (
        "must|should|mandatory|compulsory|forced|obliged, have|has to",
        "devo|deve|devi|devono|dobbiamo|obbligato|obbligatorio|obbligo, per forza",
    ),
    "not": (
        """not|no|never|cannot|cant|dont|doesnt|isnt|didnt|wont|illegal|forbidden|neither|nor,
        nah|nope, can|don|doesn|isn|didn|won|aren|haven|hasn|wasn t""",
        "non|no|mai|vietato|nemmeno|neanche|niente|nessun|nessuna|nn|mica",
    ),
    "only": ("only|just|single", "solo|sola|sole|soli|soltanto|solamente|unico|unica"),
    "what": (
        "how|why|what|wat|wot|wrong|false|unless|whether",
        "perche|cosa|sbagliato|falso|xke|xche",
    ),
    "or": ("or", "o|oppure"),
    "against": ("against|versus|vs", "contro|vs"),
    "and": ("and|n|nd", "e|ed"),
    "from": ("from|off", "da|dal|dalla|dall|dallo|dai|dalle"),
    "a": ("a|an", "un|una"),
    "if": ("if", "se"),
    "me": ("i|me|im|ive|we|us", "io|ho|sono|ero|stavo|sto|avevo|mi|me"),
    "my": ("my|mine|our", "mio|mia|miei|mie|nostra|nostro"),
    "him": ("he|him|hes|they|them|she", "lui|loro|lei"),
    "his": ("his|their|her", "suo|sua|suoi|sue"),
    "own": ("own", "propria|proprio|propri|proprie"),
    "other": ("other|others", "altro|altra|altri|altre|opposta|opposto"),
    "got": (
        "got|get|gets|came|show|shows|showing|showed|makes|made",
        "fatto|faccio|fa|esce|escono|uscito|usciti|uscita|ottenuto|ottiene|viene|venuto|venuti",
    ),
    "double": ("double|doubles, pair of", "doppio|doppia, coppia di"),
}

NUMBERS: Final[Names] = {
    "0": ("zero", "zero"),
    "1": ("one|ones", "uno"),
    "2": ("two|twos", "due"),
    "3": ("three|threes", "tre"),
    "4": ("four|fours|fourth", "quattro|quarta"),
    "5": ("five|fives|fifth", "cinque|quinta"),
    "6": ("six|sixes|sixth", "sei|sesta"),
    "7": ("seven", "sette"),
    "8": ("eight", "otto"),
    "9": ("nine", "nove"),
    "10": ("ten", "dieci"),
    "11": ("eleven", "undici"),
    "12": ("twelve", "dodici"),
    "13": ("thirteen", "tredici"),
    "14": ("fourteen", "quattordici"),
    "15": ("fifteen", "quindici"),
    "16": ("sixteen", "sedici"),
    "17": ("seventeen", "diciassette"),
    "18": ("eighteen", "diciotto"),
    "double 1": ("snake eyes", ""),
}
