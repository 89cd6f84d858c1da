# ruff: noqa: E501
"""Words that are of no help in finding a rule, in English and in Italian."""

from typing import Final

# Stepped over inside a phrase: "linea della sua porta" is "linea porta".
JOINING: Final = (
    "the a an of my his her their your our its own s",
    "il lo la l i gli le un una di d del dello della dell dei degli delle dal dalla dall mio mia suo sua propria",
)

# Listing them keeps them from being taken for typos, or for topics that the rules lack.
IDLE: Final = (
    """
    the of to in on at by for with as is are was were be been being am do does did done doing have
    has had having it its this that these those there here what why how so if then than but because
    about up down out back also too still even yet now right really actually exactly basically very
    please thanks hi hello hey you your yours s t d ll m re ve will would shall might get gets got
    getting give gives gave given go goes going went gone make makes made making want wants wanted
    try tries tried trying say says said think thinks thought know knows tell told see look like way
    thing things something anything nothing someone somebody some such much many lot bit time normal
    normally regular ordinary usual usually true correct wrong sure fine good bad better best friend
    brother sister son dad wife kid claims claim insists argue arguing argument question per well
    yes anyway though although whether since unless whereas itself himself myself themselves come
    comes came let lets help helps matter matters case situation example enough big small little new
    old full part exact actual supposed meant rather ever sometimes somewhere onto upon across along
    toward towards forward ahead front top set end together quick calcio zona leaflet rulebook
    official automatically automatic simply kind sort stuff follow follows chase chased forgot
    forget remember understand confused wondering wonder ask written printed shows showing showed
    reads available exist exists possible possibly afternoon afraid ago agree agreed allow almost
    alone amazing angry annoying answerable apparently arrived aunt awful awkward baby beer begging
    believe bet birthday blue boy boyfriend brave break brilliant busy call called calling care
    careful cat certain chat check checking clear clearly clever coffee colleague completely
    confusing cool couple course cousin crazy cunning daughter day days dear definitely desperate
    difficult dinner disagree dispute doubt drink due early easy eaten embarrassing enjoy entirely
    especially evening eventually everything excellent excuse eye eyes fact fair fairly family fancy
    fast father favourite feel feels felt few fight finally find finding flat folks food form forth
    found fresh friends fun funny garden generally girl girlfriend glad god gonna gorgeous gotta
    grand grandad grandma granddad great green guess guessing hang happy hard hardly hate hear heard
    high hit hmm home honest honestly hope hopeless hoping hot house huge hurry husband idea imagine
    important indeed inside insisting interesting keen kitchen lady lately laugh lay lazy learn
    learning less lie lies life light likes literally live loads lol long longer looked looking
    looks lots love lovely low luck lucky lying mad main manage managed maybe meanwhile mess mind
    miss missed mistake mom money morning mostly mother mum nasty naturally nearly neighbour nephew
    nervous nice niece night none nonsense note notice noticed obviously odd oh often oops ouch
    particular partner perfect perfectly perhaps plan planning plenty pls plz poor practice prefer
    pretty probably problem proper properly pub push quickly quiet quite read reading ready real
    realise realised realize reason reckon reckons ridiculous room rubbish sad safe sat saying
    scared seem seemed seems sense serious seriously settle short silly simple sit sits sitting slow
    slowly smart sneaky soon sorry sound sounds stay steal sticking strange strictly strong stupid
    suddenly suppose surely swear swears table talk talking tea teach teaching technically telling
    tells terrible thank thinking tho tight tip tipped today tomorrow tonight totally tough tricky
    trouble truly typical ugh uncle unfair unlucky unsure upset useful useless wait waiting wanna
    watch water weak week weekend weird white willing wish woman word words worried worry worse
    worst wow write yeah yesterday young u ur r wat wht whens theres thats ill youre weve theyre
    shes lent borrowed crisps chess w wth wtf omg idk tbh btw imo bro bruh dude mate innit ya yo nah
    gimme dunno kinda sorta cuz coz bc trash crap damn bloody freaking ffs smh rn thx ty wen y k
    lmao haha ruleset lists list further fersini serfergiochi
    """,
    """
    il lo la l i gli le di d del dello della dell dei degli delle a ad al allo alla all ai agli alle
    in nel nello nella nell nei negli nelle su sul sullo sulla sull sui sugli sulle con col coi per
    tra fra che cosa se ma pero perche quindi allora poi anche ancora pure invece cioe comunque ora
    adesso qui qua li ci c ce ne si ti vi te tu noi voi tuo tua tuoi tue questo questa questi queste
    quello quella quelli quelle quel quei cui ha hai hanno abbiamo avere aver aveva avuto essere
    siamo era erano sia siano sara stato stata stati stava stavamo fare fa faccio fai fanno facciamo
    fatto fatta fatti far farlo farla farne farmi facendo va vanno vado andare andato andata viene
    vengono venuto voglio vuole vuoi vorrei volevo dice dico dire detto sostiene secondo so sapere
    capito capisco vero giusto sbagliato ok bene male meglio proprio davvero esattamente ciao grazie
    scusa scusate domanda dubbio amico fratello figlio moglie papa cugino caso modo esempio tipo
    normale normali normalmente solito solita solite molto poco tanto troppo abbastanza basta
    bastano qualcosa qualcuno qualche nulla fino verso davanti avanti insieme assieme tempo volta
    cosi esce escono usciti uscita uscite prendere prendo prende prendono preso presa prese dare do
    dai dato aiuta aiutare trova trovano trovo nuovo nuova nuovi nuove forte automaticamente
    automatico rimasto portato scritto foglio regolamento ufficiale esiste previsto prevista xke nn
    cmq x ottiene ottenere ottenuto diventa arrivo sapevo ricordo dimenticato ecco po beh mah boh
    accordo accidenti addirittura adoro affatto aiuto allegria amica amici ammetto ancor anzi
    apposta appunto arrabbiato arrivato aspetta aspettare aspetto assolutamente assurdo attenzione
    auto avrei avrebbe bar bel bella bellissima bellissimo bello birra bravo breve brutta brutto
    buon buona buonasera buongiorno buono caffe cane capire capita capiamo cara caro cavolo cena
    cerca cercando cercare cerco certa certo chiaro chiarimento chiede chiedere chiedevo chiedo
    circa cognato collega colpa comodo completamente confusione contento controllare convinto
    corretto credevo credo cucina curiosita cugina danno decisivo decisamente dicendo diceva dicono
    dimmi dipende discussione discutendo discutiamo disperato divertente domani domenica dovrei
    dovrebbe dubbi dunque esatto facile famiglia favore fidanzata fidanzato figlia fin finalmente
    finora forse fortuna fretta furbo gatto gente giorni giorno giu giura giusta gran grosso guarda
    idea ieri importa importante improvviso infatti insiste insomma intanto lascia lasciare lasciato
    legge leggere leggo letto litigando litigare litighiamo litigio madre magari mamma marito mica
    mente mezzo mossa nipote noioso nonna nonno notte oggi ormai ottima ottimo ovviamente padre pare
    parere parlare parola parole paura pazienza peccato peggio pensa pensavo penso perfetta perfetto
    piace piacerebbe piano piccola piccolo pieno piuttosto pizza porca povero pratica praticamente
    preciso precisamente preferisco presto pretende problema pronto pronti prova provare provato
    provo purtroppo quasi ragazza ragazzi ragazzo ragione realta resa ressa riesce riesco rischio
    rispetto sabato salve sarebbe sarei sbaglio scema scemo scherzo sembra sembrano semplice
    semplicemente senso sente sento sera serata serio settimana sfiga sfortuna sicuro sicura siccome
    siete situazione sorella speravo spero spesso stamattina stasera stavolta storia strada strano
    stupida suocero tanta tante tanti tavolo teoria tranquillo troppi troppe tuttavia ultima ultimo
    utile vabbe vedo vede veloce veramente vera via visto vita voglia vogliono voluto zia zio ke
    perke qnd qnt qlc sn pk grz posto mo ao aho oh eh raga rega bro sto sta ste sti cazzo minchia
    daje uffa mannaggia xche xk tt qst qlk anke ahah vantaggio cn fammi elenca elencati elencato
    elencare eventuali ulteriore fersini serfergiochi
    """,
)
