"""The things of the game, by concept: the English phrases, then the Italian ones.

Commas part phrases, and `|` the choices for one word. Articles and possessives inside a phrase
are left out, as are accents. A key of several concepts means them all. The names in `synonyms`
and in the notation's vocabulary count too, and need no repeating.
"""

from typing import Final

Names = dict[str, tuple[str, str]]

# What a question is about, whenever it is named.
SUBJECTS: Final[Names] = {
    "palla-fuori": (
        """palla fuori, out card, ball out of play, out bounds, kick|put|knock it|ball out,
        into touch""",
        """palla fuori, carta fuori, palla out, butto|buttare|mandare|mando|calciare fuori,
        butto|buttare|mandare|mando palla|pallone fuori, pala fuori""",
    ),
    "scatto": (
        "scatto, sprints|sprinting|sprinted, speed boost|card|burst",
        "scatto|scatti|scattare|sprint|accelerazione|allungo",
    ),
    "ricontrasta": (
        """ricontrasta, re contrast|challenge|tackling|duel, counter tackle, rematch,
        tackle again card""",
        "ricontrasta|ricontrastare|ricontrasti, ri contrasta|contrasto",
    ),
    "tiro-al-volo": (
        "tiro al volo, al volo, volleys|volleyed|volleying, volley shot, first time shot",
        """tiro|tiri|tirare|calciare al volo, al volo, volo|volley, tiro volo,
        tiro prima intenzione, sforbiciata""",
    ),
    "tiro-ad-effetto": (
        """tiro ad|a effetto, effetto, curls|curled|curling|curved|curving|swerving|banana,
        bender|curveball|spin|finesse,
        curl|curling|curved|curve|swerve|swerving|bending|bent|spin|effect shot|shots, bend shot""",
        """tiro|tiri|tirare|tirato ad|a effetto|giro, ad|a effetto, a giro, l effetto,
        tiro effetto|curvo|giro, tiro con effetto, carta effetto, tiraggiro|trivela""",
    ),
    "adrenalina": ("adrenalina", "adrenalina|adrenaline"),
    "throw-in": (
        """throw ins, throwins|throw|throws, threw|thrown|throwing|throw|throws it|ball in,
        throwing in""",
        """rimessa|rimesse, rimesse|rimessa laterali|laterale, rimessa con mani,
        rimettere|rimetto palla|pallone, rimettere|rimetto in gioco""",
    ),
    "corner": (
        "corner|corners, corner kicks",
        "corner|angoli, calci|calcio angolo, calcio dangolo, dangolo",
    ),
    "goal-kick": (
        "goal kicks, keeper|goalie|goalkeeper kick|clearance|restart",
        "rinvio|rinvii|rinviare|rinvia|rinvio, rinvio|rimessa portiere|fondo",
    ),
    "kick-off": (
        "kicks|kicking|kicked off, kickoffs, kickoff, center kick, ko",
        """calcio inizio|avvio|dinizio, battere|batte|batto al|a|da centro|centrocampo, kickoff,
        fischio inizio""",
    ),
    "cross": (
        "cross|crossed|crossing",
        "cross|crossare|crossato|traversoni|crossarla|crossando, metterla in mezzo",
    ),
    "libero": (
        """libero|liberos|liberi|sweeper|sweepers, l piece|player|figure|miniature|guy|mini,
        letter l""",
        "libero|liberi, lettera|pedina|miniatura|omino l, con la l, battitore libero",
    ),
    "foul": ("foul|fouls|fouled|fouling", "fallo|falli|falloso"),
    "free-kick": ("free kicks, direct|indirect free kick", "punizioni, calci|calcio punizione"),
    "penalty": (
        "penalties, penalty|spot kicks, pen|pens",
        "rigori|dischetto, calci|calcio rigore",
    ),
    "booking": (
        """booking|bookings|booked|caution|cautioned|yellow|yellows|red|ejected|dismissed,
        yellow|red card|cards, send|sends|sent|sending|sendings off|offs""",
        """ammonizione|ammonizioni|ammonito|ammonire|cartellino|cartellini|giallo|gialli|rosso,
        espulso|espulsi|espulsione|espulsioni|espellere""",
    ),
}

THINGS: Final[Names] = {
    # Cards
    "card": ("card|cards|calciotto", "carta|carte|calciotto"),
    "turn-card": ("turn card|cards", "carta|carte turno"),
    "how-many card": ("", "numero carte"),
    "01l": (
        "01l|o1l|01|expansion|expansions|addon, add on pack|set",
        "01l|o1l|01|espansione|espansioni",
    ),
    "01l card": (
        "new|special|extra card|cards",
        "carte|carta nuove|nuova|speciali|speciale, nuove carte",
    ),
    "01l footballer": (
        """new|special|extra players|footballers|miniatures|figures|minis|pieces,
        miniatures|figures|minis in box, miniatures|figures|minis are|come in box""",
        """giocatori|calciatori|miniature|pedine|omini nuovi|nuove|speciali|extra|aggiuntivi,
        nuovi|nuove giocatori|calciatori|miniature|pedine, miniature|pedine nella scatola,
        miniature|pedine ci sono nella scatola""",
    ),
    "base": (
        "base|basic|core|original|standard, base|basic|core|original|main game|set|box",
        "base|originale|originali|vecchie, gioco|scatola base|originale",
    ),
    "base card": (
        "normal|regular|ordinary|old card|cards",
        "carta|carte normale|normali|classiche",
    ),
    "deck": ("deck|decks|pile|piles|stacks|pack", "mazzo|mazzi|mazzetto|mazzetti|pila"),
    "hand": ("hand|hands, short hand", "mano"),
    "hold": ("hold|holds|holding|held", "possiedo|possedere"),
    "draw": (
        """drawn|drawing|drew|redraw|refill|replenish, top up, due card,
        take|pick new|another|fresh card, pick up card, pick|picks up cards""",
        """pescare|pescata|pescate|pescato|peschi|pescano|ripesco|ripescare|peschiamo,
        prendere|prendo nuova|altra carta, prendere|prendo|prende nuove carte""",
    ),
    "deal": (
        "deal|dealt|deals|dealing",
        "distribuire|distribuiscono|distribuisce|danno|ricevo|ricevono, a testa",
    ),
    "discard": (
        """discard|discards|discarded|discarding, throw away, give up, handed|hand over,
        throw|throwing hands in|away, ditch|ditched|ditching, hand in""",
        "scartare|scarto|scarta|scartate|scartata|scartato|scarti|scartano|buttare|butto|buttano",
    ),
    "shuffle": (
        "shuffle|shuffled|shuffling|reshuffle|reshuffled|mix|mixed|merge|separate|separately|apart",
        """mescolare|mescolo|mescolano|mescola|mischiare|mischio|mischiano|mischia|mischiati,
        rimescola|rimescolare|rimischia|unire|unisco|separati|separato|separate|divisi""",
    ),
    "under": ("under|bottom|underneath|beneath", "sotto, in fondo al|ai"),
    "under deck": ("discard pile", "in fondo al|ai mazzo|mazzi, pila|mazzo scarti"),
    "face-down": (
        "face down|up, reveal|revealed|hidden|secret, show|showing hand|cards|card",
        "coperte|scoperte|coperta|scoperta|mostrare|mostro|segrete|nascoste",
    ),
    "play": (
        "playing|use|uses|using|activate|playable|usable|slap|drop|chuck|whip",
        """giocare|giocano|giochi|giocarla|giocarle|giocarne|giocando|giochiamo|usare|uso|usa,
        usano|usarla|usarlo|usarle|usarli|utilizzare|utilizzo|calare|calo|attivare|sbatto,
        sbattere, butto|buttare|metto giu""",
    ),
    "played": ("played|used", "giocata|giocate|giocato|usata|usate|usato|calato|utilizzate"),
    "answer": (
        "answer|answers|respond|response|counter|cancel|cancels|react|reply|negate|undo",
        """rispondere|rispondo|risponde|risposta|annullare|annulla|annullo|contrastarla|reagire,
        ribattere|neutralizzare""",
    ),
    "priority": (
        "priority|simultaneously|asked|declare|declares|decides, same time, at once",
        """priorita|precedenza|contemporaneamente|dichiara|dichiarare|decide|interpellato,
        stesso momento""",
    ),
    # People
    "footballer": (
        """footballer|footballers|player|players|piece|pieces|man|men|guy|guys|figure|figures,
        miniature|miniatures|mini|minis|pawn|pawns|token|tokens|meeple|meeples|figurine,
        figurines|runner|dude|dudes|model|models|bloke|blokes|lad|lads|fella|chap|meeples""",
        """calciatore|calciatori|giocatore|giocatori|pedina|pedine|omino|omini|miniatura,
        miniature|uomo|uomini|pezzo|pezzi|pupazzetto|pupazzetti|statuina|statuine|ometto|ometti,
        tizio|omarino|pupazzo|pupazzi|giocatorino|segnalino|segnalini""",
    ),
    "how-many footballer": ("", "numero giocatori|calciatori|pedine"),
    "keeper": (
        "keeper|keepers|goalkeeper|goalkeepers|goalie|goalies|gk|goaltender, goal keeper",
        "portiere|portieri, estremo difensore",
    ),
    "defender": (
        "defender|defenders|stopper, centre|center back|backs",
        "difensore|difensori|stopper|centrale",
    ),
    "striker": (
        "striker|strikers|attacker|attackers|forwards, centre|center forward, my|his forward",
        "attaccante|attaccanti|punta|punte|centravanti|bomber",
    ),
    "midfielder": (
        "midfielder|midfielders",
        "centrocampista|centrocampisti|mediano|regista|mezzala",
    ),
    "wing-back": (
        "winger|wingers|wingback|wingbacks|fullback|fullbacks, wing|full back|backs",
        "terzino|terzini|ala|ali|esterno|esterni",
    ),
    "role": (
        "role|roles|letter|letters, c|t|p mean|means|stand, letter a|c|d|p|t",
        "ruolo|ruoli|lettera|lettere, lettera a|c|d|p|t, dire|significa c|t|p",
    ),
    "team-mate": (
        """teammate|teammates|mate|mates|friendly|receiver, team mate|mates,
        own player|players|man|men|guy|guys|footballer|footballers|pieces|piece""",
        """compagno|compagni|ricevitore,
        miei|mio|propri|proprio giocatori|giocatore|calciatori|calciatore|omini, i miei""",
    ),
    "opponent": (
        """opponent|opponents|opposing|opposition|enemy|enemies|rival,
        other team|side|coach|guy|player""",
        "avversario|avversari|avversaria|avversarie|nemico|nemici|rivale, altra squadra",
    ),
    "carrier": (
        """carrier|ballcarrier|dribbler, ball carrier|holder, has|have|had|got|with|holding ball,
        on ball""",
        """portatore|possessore, portatore|possessore palla|pallone,
        ha|ho|aveva|avevo|con|col palla|pallone, ho io palla|pallone, palla al piede""",
    ),
    "coach": ("coach|coaches|person|people", "allenatore|allenatori|persona|persone|mister"),
    "team": (
        "team|teams|squad|squads|roster, per|each|a side",
        "squadra|squadre|rosa|rose",
    ),
    "call-up": (
        "call|calls|called|calling up|ups, callups|summon, squad|team sheet|board",
        "convocare|convocati|convocato|convoco|convoca|convocazioni|convocabili|tabella",
    ),
    "bench": (
        "bench|reserve|reserves|substitutes",
        "panchina|riserva|riserve|panchinari",
    ),
    "starter": (
        """starter|starters|lineup|fielded|fields, starting line|eleven|team|xi, first minute,
        from start|beginning|outset, get go, off bat""",
        """titolare|titolari|schierare|schiero|schiera|schierano|schierato|schierati,
        scende|scendono in campo, primo minuto, fin da subito, dall inizio, dal inizio""",
    ),
    "formation": (
        "formation|formations|setup|arrange|deploy|deployment, set|line|lines|lining|setting up",
        """formazione|modulo|schieramento|disporre|dispongono|dispongo|disposizione|preparativi,
        preparazione""",
    ),
    "referee": ("referee|ref|correction|corrections", "arbitro|correzione|correzioni"),
    "taker": (
        "taker|kicker, who takes|throws",
        """battitori, chi batte|rimette|calcia, quello|giocatore|calciatore|omino che batte,
        chi esegue|effettua""",
    ),
    "throw-in taker": ("thrower|throwers", "rimettitore, chi fa rimessa"),
    # The pitch
    "pitch": ("pitch|field|board|grid", "campo|tabellone|plancia|griglia|scacchiera"),
    "square": (
        "square|squares|space|spaces|cell|cells|tile|tiles|step|steps|spot|spots",
        """casella|caselle|quadretto|quadretti|quadrato|quadrati|cella|celle|passi|quadratino,
        quadratini|casa""",
    ),
    "rank": (
        "rank|ranks|row|rows|file|files|column|columns",
        "riga|righe|colonna|colonne|fila|file, seconda|terza traversa",
    ),
    "goal": (
        "goal|net|goalposts, near|far|back post",
        "porta|porte, primo|secondo palo",
    ),
    "mouth": (
        "goalmouth, goal mouth, front goal|net, before goal, between posts|sticks",
        "specchio, davanti|fronte alla|a porta, sotto porta, tra|fra pali, tra|fra due pali",
    ),
    "goal-line": (
        """byline|endline|goalline|baseline|backline, goal|end|by|back|base line|lines,
        short side|edge""",
        """fondo|fondocampo, linea|linee|riga|bordo fondo|porta, fondo campo, lato porta|corto,
        bordo lato porta, bordo campo lato porta""",
    ),
    "touchline": (
        """touchline|touchlines|sideline|sidelines, touch|side line|lines|edge, long side|edge,
        from|to side, from touch""",
        """laterale|laterali, linea|linee|bordo|riga laterale|laterali, lato lungo, dal lato,
        linea fallo laterale""",
    ),
    "line": ("line|lines", "linea|linee"),
    "edge": ("edge|edges|border|boundary", "bordo|bordi|bordocampo|margine, bordo campo"),
    "flank": ("flank|flanks|wing|wings", "fascia|fasce|corsia|corsie"),
    "midfield": (
        "midfield|middle|centre|center, middle pitch|field|park|board",
        "centrocampo|centro|mediana, in mezzo al campo, mezzo al campo",
    ),
    "half": (
        "half|halves|halfway, halfway|half|midfield|centre|center line, half way line",
        "meta|metacampo, meta campo, linea centrocampo|mediana, linea meta campo",
    ),
    "outside half": (
        """cross|crosses|crossed|crossing halfway|half|midfield,
        cross|crosses|crossed|crossing halfway|midfield|centre|center line""",
        "",
    ),
    "area": (
        "area|areas, penalty area|areas|box, the|his|her|my|their|other|own|opposing box",
        "area|aree, area|aree rigore",
    ),
    "zone": ("zone|zones|territory|competence", "zona|zone|competenza, zona|zone competenza"),
    "circle": (
        "circle, centre|center circle|spot",
        "cerchio, cerchio centrocampo|centrale",
    ),
    "flag": (
        "flag|flags, corner square|cell|space",
        "bandierina|bandierine, casella|quadretto angolo|dangolo",
    ),
    # Play
    "ball": ("ball", "palla|pallone|pallina|sfera"),
    "possession": ("possession, gets|get|keeps|keep ball", "possesso, possesso palla"),
    "loose": (
        """loose|unattended, free ball, pick|picks|picking|picked up, pick it|ball up, collect,
        ball lying|sitting|lies|sits, ball is lying|sitting|loose,
        step|steps|stepping on ball|it""",
        """vagante|raccogliere|raccolgo|raccoglie, palla libera, pallone libero,
        palla ferma|abbandonata, pallone fermo|abbandonato""",
    ),
    "carry": (
        """carry|carries|carrying|carried|dribble|dribbles|dribbling,
        run|runs|running|move|moves|moving|walk|walking with ball""",
        """portare|porto|portando|portarla|condurre|conduzione|trascinare|dribblare|dribbling,
        porta palla,
        correre|corre|muovere|muovermi|muoversi|muove|avanzare con|col palla|pallone""",
    ),
    "move": (
        """moved|moving|movement|movements|running|ran|walk|walks|advance|reposition,
        repositioning|repositioned|travel|wander|stroll|jog, shift|shifts|shifted|shifting""",
        """muovere|muovono|mosso|mossi|mossa|muoversi|muovermi|muoverlo|movimento|movimenti,
        spostare|sposto|sposta|spostano|spostato|spostati|spostarsi|spostarlo|spostamento,
        spostamenti|correre|corro|corrono|corsa|corse|corso|camminare|avanzare|percorrere,
        percorre|riposizionare|scansare|scansarsi|scostare, rimuoverla|rimuoverlo""",
    ),
    "free-move": (
        "free move|moves|movement|movements|repositioning|placement|placements|repositions, freely",
        """spostamento|movimento|posizionamento|riposizionamento libero|gratuito|gratis,
        spostamenti|movimenti|riposizionamenti liberi|gratuiti|gratis, mossa libera|gratuita,
        mosse libere|gratuite|gratis, liberamente""",
    ),
    "how-many free-move": ("", "numero spostamenti|movimenti liberi"),
    "place": (
        "placed|placing|put|puts|putting|position|positions|positioned|stand|stands|standing|stood",
        """piazzare|piazzano|piazzato|piazzarlo|posizionare|posiziono|posizionano|posizione,
        posizioni|mettere|metto|mette|mettono|messo|messi|metterlo|metterli|stare|sta|stanno,
        sistemare, piazzamento|mettersi""",
    ),
    "pass": (
        "passed|passing|passer",
        "passare|passato|passaggi|passarla|passano|passando|appoggio|assist|servire",
    ),
    "kick": (
        "kicked|kicking|hoof|boot|punt|launch|ping|knock|hit|whack",
        """calciare|calcio|calciato|calciarla|lancio|lanciare|lanci|lancia|tocco|spazzare|spazzo,
        sventagliata|buttarla|lanciarla|lancione""",
    ),
    "take": (
        "take|takes|taken|taking, took",
        "battere|batte|batto|battuta|battuto|battono|batterla|batterlo|eseguire|esegue|effettua",
    ),
    "shot": (
        """shots|shooting|shooter|strike|blast|smash|rocket|screamer|belt|leather|fire|pop|crack,
        have go at goal, go for goal, lining up shot""",
        """tiri|tirare|tirato|tiratore|tirano|conclusione|concludere|sassata|bordata|botta,
        siluro|missile|cannonata|staffilata|legnata|sparare|sparo|fucilata|bomba|mina|tiraccio,
        stecca, tiro|tiri|tirare|tira|tirato|calciare|calcio in porta""",
    ),
    "save": (
        "save|saves|saved|saving|unsaveable|unsavable|unstoppable|parry",
        "parata|parate|parare|para|paro|parato|pararlo|imparabile|parabile|respinta|respinge",
    ),
    "score": (
        "score|scores|scored|scoring|goals|gol, a goal, goes in",
        """gol|goal|rete|reti|segnare|segna|segnato|segnano|insaccare|bucare,
        metterla|buttarla dentro""",
    ),
    "corner score": ("olimpico", "gol|goal olimpico"),
    "concede": (
        """concede|concedes|conceded|conceding, let|lets|letting one in, scored against|on,
        he|she|they scored, opponent scored|scores""",
        """subito gol, subire|subisce|subisco, preso|prende|prendo gol, ha|hanno segnato,
        beccato|incassato gol, mi ha|hanno fatto gol, purgato|bucato|infilato""",
    ),
    "contrast": (
        """tackled|tackling|tackler|challenges|challenged|challenging|challenger|contrasts|duel,
        duels|steal|steals|stealing|dispossess|contest|nick|pinch|rob|nab|snatch|strip|slide,
        press|crunch|clatter|mug, win|take|get ball back|off|from,
        ball off|from him|opponent|them|her, fifty fifty""",
        """contrasti|contrastare|contrastato|contrastano|contrastando|contrastarlo|tackle|duello,
        scontro|rubare|rubo|ruba|rubargli|pressare|fregare|frego|fregargli|soffiare|strappare,
        sradicare|scippare|entrata, togliere|recuperare palla|pallone,
        portare|porto via palla|pallone, levare|levargli|togliergli|prendergli palla|pallone,
        entrare|entro|entra in scivolata""",
    ),
    "sub": (
        """subs|subbed|subbing|substituted|substituting|substitutions|replace|replaces|replaced,
        replacing""",
        """cambi|sostituire|sostituisco|sostituisce|sostituito|sostituzioni|subentra|subentrato,
        rimpiazzare""",
    ),
    "come-on": (
        """bring|brings|bringing|brought|come|comes|coming|came|sub|subbing on|in,
        bring|bringing|sub|put him on|in, bring|bringing|newcomer|enter|enters""",
        "entrare|entra|entrato|entrano|inserire|inserisco|ingresso, mettere|metto dentro",
    ),
    "go-off": (
        """take|taking|took|sub|subbed|subbing|comes|come|taken off|out,
        take|taking|sub|subbing|took him|player off|out, remove|removing|removed|leaves,
        take|taking him back off""",
        "togliere|tolgo|toglie|tolto|toglierlo|levare|levo|uscire, chi esce, faccio uscire",
    ),
    "come-on libero": (
        "bring|bringing|sub|subbing|put|putting|get|getting libero|sweeper on|in",
        "",
    ),
    "go-off libero": (
        """take|taking|sub|subbing|took|pull|pulling libero|sweeper off|out,
        take|taking libero|sweeper back off""",
        "",
    ),
    "swap": (
        "swap|swaps|swapping|switch|exchange|trade|trading",
        "scambiare|scambio|scambia|scambiarsi|scambiarci|barattare",
    ),
    "change": ("change|changes|changing|changed", "cambiare|cambia|cambiano|cambiato|modifica"),
    "restart": (
        "restart|restarts|resume|resumes, set piece|pieces, dead ball",
        """ripresa|riprese|riprende|riprendere|riparte|ripartire|ricomincia,
        calcio|calci piazzato|piazzati, gioco fermo, palla inattiva""",
    ),
    "out": (
        "goes|go|went|gone|going out, ball leaves, goes|go out of pitch|field|board",
        "fuori, palla|pallone esce|uscita|uscito, esce palla|pallone, va|finisce fuori",
    ),
    "block": (
        """block|blocks|blocked|blocking|intercept|intercepts|intercepted|interception|obstruct,
        stop|stops, in way, in between, standing|stands|is between""",
        """bloccare|blocca|bloccano|bloccato|intercettare|intercetta|intercetto|ostacola,
        ostacolo|ostacolano|fermare|ferma, in mezzo, sulla traiettoria""",
    ),
    "over": (
        "over|above|fly|flies|jump|jumps|lob|chip|loft|lofted|air|aerial|past",
        """scavalcare|scavalca|scavalco|scavalcano|superare|supera|supero|sopra|saltare|salta,
        pallonetto|oltrepassare|sorvolare|alta|volare|vola""",
    ),
    "through": ("through|thru", "attraverso|attraversare|attraversa|attraversarle|trapassare"),
    "through goal": ("cross|crosses|crossing goal", ""),
    "round": ("round|around|detour", "aggirare|aggira|aggiro|attorno|intorno"),
    "wall": (
        """wall|walls|barrier|barricade|surround|surrounded|fence|fenced, park bus,
        boxed|walled|hemmed|penned in, park|parks|parked|parking bus""",
        "barriera|muro|murare|circondare|circondato|accerchiare|catenaccio|barricata",
    ),
    "stall": (
        """stall|stalling|stalemate|hoard|hoarding|forever|endless|deadlock|bot|bots|hog|hogging,
        time wasting, waste|wasting time, nobody scores, keep away, sit|sitting|sits on ball,
        run|running down clock""",
        """stallo|melina|infinito|infinita|bot, perdere|perde|perdita tempo, nessuno segna,
        tenere|tiene|tengo palla all infinito, perdere|perde tempo""",
    ),
    "defend": (
        "defend|defends|defending|defence|defense|defensive",
        "difendere|difende|difendo|difesa|difensiva|difendendo",
    ),
    "attack": (
        "attack|attacks|attacking|attacked|offence|offense",
        "attaccare|attacca|attacco|attaccando|attaccavo|offensiva",
    ),
    "action": ("action|actions", "azione|azioni|mosse"),
    "first action": ("first move|thing|touch", "prima mossa|azione|giocata, primo tocco"),
    "tournament": (
        "tournament|tournaments|league|leagues|championship|standings, league table",
        "torneo|tornei|campionato|campionati|classifica",
    ),
    "turn": ("turn|turns", "turno|turni"),
    "match": ("match|matches|game|games", "partita|partite|gara|incontro|match"),
    "minute": ("minute|minutes|timer|timed|clock|hour", "minuto|minuti|cronometro|timer, a tempo"),
    "toss": (
        """toss|coin, roll off, who starts|begins, who goes|plays first, first player|turn,
        ball first, who kicks|takes first, starts first""",
        """sorteggio|monetina|moneta|sorteggia, chi comincia|inizia|parte, primo turno|giocatore,
        palla per primo, a chi tocca iniziare|cominciare""",
    ),
    # Numbers
    "dice": (
        """die|d6|2d6|rolled|rolling,
        throw|throws|threw|thrown|throwing|roll|rolls|rolled|rolling dice|die,
        dice roll|rolls|throw""",
        """dado|2d6|d6|lanciato|lanciati|lanciano|tirati,
        tiro|tiri|tirare|tira|tirato|tirati|tirano|lancio|lanci|lanciare|lancia|lanciato|lanciati|lanciano
        dadi|dado, dadi tiro|tirare|tira|tirano|lancio|lanciare|lancia,
        dadi si tirano|tira|lanciano""",
    ),
    "how-many dice": ("", "numero dadi"),
    "dice again": (
        "reroll|rerolls|rerolled, re roll",
        "ritirare|ritira|ritiro|ritirano|rilanciare|rilancia|rilancio|rilanciano",
    ),
    "who dice before": ("", "chi tira|lancia prima dadi, chi tira|lancia per primo dadi"),
    "points": (
        "point|points|pts|mp|pips, movement|move|action point|points",
        "punto|punti, punto|punti spostamento|movimento",
    ),
    "bonus": (
        """bonus|bonuses|modifier|circled|ringed, circled|second|ringed number,
        number in|inside|with circle, number in circle, number in little|small circle,
        1|2|3|4 in circle""",
        """bonus|cerchiato|cerchietto, numero cerchiato, secondo numero,
        numero nel|col|con cerchio|cerchietto""",
    ),
    "speed": (
        """uncircled|speed|pace|allowance, first|uncircled|plain number, not circled,
        without|no circle""",
        "velocita, primo numero, non cerchiato, numero non cerchiato, senza cerchio|cerchietto",
    ),
    "mark": (
        "mark|marks|number|numbers|stats|stat|values|rating|ratings|code",
        """sigla|sigle|numero|numeri|numerino|numerini|valori|valore|statistiche|basetta|basette,
        caratteristiche, sulla base""",
    ),
    "plus": (
        "plus, plus sign",
        "il|col|un|del|sul|al|segno|esce|uscito|e|con|dado piu, positivo",
    ),
    "minus": ("minus|negative, minus sign", "meno|negativo, segno|dado meno"),
    "sign": (
        """sign|signs, sign|third|special die|dice, plus minus, plus minus die|dice,
        plus or|and minus""",
        """segno|segni, piu meno, dado|il|del piu meno, piu o|e meno, dado piu e|o meno,
        terzo dado, dado segno|segni|speciale""",
    ),
    "size": (
        "size|sizes|big|large|wide|width|length|dimensions|deep|dimension, how big|wide|large|deep",
        """dimensioni|dimensione|grande|grandi|largo|larga|larghe|larghi|larghezza|lungo|lunga,
        lunghezza|misura|misure|profonda|estende""",
    ),
}
