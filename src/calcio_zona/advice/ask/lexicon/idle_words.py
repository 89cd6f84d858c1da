"""Words that are of no help in finding a rule, in English and in Italian."""

from typing import Final

# Stepped over inside a phrase: "linea della sua porta" is "linea porta".
JOINING: Final = (
    "the a an of my his her their your our its own s",
    """il lo la l i gli le un una di d del dello della dell dei degli delle dal dalla dall mio
    mia suo sua propria""",
)

# Listing them keeps them from being taken for typos, or for topics that the rules lack.
IDLE: Final = (
    """
    about across actual actually afraid afternoon ago agree agreed ahead allow almost alone along
    also although am amazing angry annoying answerable anything anyway apparently are argue arguing
    argument arrived as ask at aunt automatic automatically available awful awkward baby back bad
    basically bc be because been beer begging being believe best bet better big birthday bit bloody
    blue borrowed boy boyfriend brave break brilliant bro brother bruh btw busy but by calcio call
    called calling came care careful case cat certain chase chased chat check checking chess claim
    claims clear clearly clever coffee colleague come comes completely confused confusing cool
    correct couple course cousin coz crap crazy crisps cunning cuz d dad damn daughter day days dear
    definitely desperate did difficult dinner disagree dispute do does doing done doubt down drink
    dude due dunno early easy eaten embarrassing end enjoy enough entirely especially even evening
    eventually ever everything exact exactly example excellent excuse exist exists eye eyes fact
    fair fairly family fancy fast father favourite feel feels felt fersini few ffs fight finally
    find finding fine flat folks follow follows food for forget forgot form forth forward found
    freaking fresh friend friends front full fun funny further garden gave generally get gets
    getting gimme girl girlfriend give given gives glad go god goes going gone gonna good gorgeous
    got gotta grand grandad granddad grandma great green guess guessing had haha hang happy hard
    hardly has hate have having hear heard hello help helps here hey hi high himself hit hmm home
    honest honestly hope hopeless hoping hot house how huge hurry husband idea idk ill imagine
    imo important in indeed innit inside insisting insists interesting is it its itself k keen kid
    kind kinda kitchen know knows lady lately laugh lay lazy leaflet learn learning lent less let
    lets lie lies life light like likes list lists literally little live ll lmao loads lol long
    longer look looked looking looks lot lots love lovely low luck lucky lying m mad made main make
    makes making manage managed many mate matter matters maybe meant meanwhile mess might mind miss
    missed mistake mom money morning mostly mother much mum myself nah nasty naturally nearly
    neighbour nephew nervous new nice niece night none nonsense normal normally note nothing notice
    noticed now obviously odd of official often oh old omg on onto oops ordinary ouch out part
    particular partner per perfect perfectly perhaps plan planning please plenty pls plz poor
    possible possibly practice prefer pretty printed probably problem proper properly pub push
    question quick quickly quiet quite r rather re read reading reads ready real realise realised
    realize really reason reckon reckons regular remember ridiculous right rn room rubbish rulebook
    ruleset s sad safe said sat say saying says scared see seem seemed seems sense serfergiochi
    serious seriously set settle shall shes short showed showing shows silly simple simply since
    sister sit sits sitting situation slow slowly small smart smh sneaky so some somebody someone
    something sometimes somewhere son soon sorry sort sorta sound sounds stay steal sticking still
    strange strictly strong stuff stupid such suddenly suppose supposed sure surely swear swears t
    table talk talking tbh tea teach teaching technically tell telling tells terrible than thank
    thanks that thats the themselves then there theres these theyre thing things think thinking
    thinks this tho those though thought thx tight time tip tipped to today together told tomorrow
    tonight too top totally tough toward towards trash tricky tried tries trouble true truly try
    trying ty typical u ugh uncle understand unfair unless unlucky unsure up upon upset ur useful
    useless usual usually ve very w wait waiting wanna want wanted wants was wat watch water way
    weak week weekend weird well wen went were weve what whens whereas whether white wht why wife
    will willing wish with woman wonder wondering word words worried worry worse worst would wow
    write written wrong wtf wth y ya yeah yes yesterday yet yo you young your youre yours zona
    """,
    """
    a abbastanza abbiamo accidenti accordo ad addirittura adesso adoro affatto agli ahah aho ai
    aiuta aiutare aiuto al all alla alle allegria allo allora amica amici amico ammetto anche ancor
    ancora andare andata andato anke anzi ao apposta appunto arrabbiato arrivato arrivo aspetta
    aspettare aspetto assieme assolutamente assurdo attenzione auto automaticamente automatico
    avanti aver avere aveva avrebbe avrei avuto bar basta bastano beh bel bella bellissima
    bellissimo bello bene birra boh bravo breve bro brutta brutto buon buona buonasera buongiorno
    buono c caffe cane capiamo capire capisco capita capito cara caro caso cavolo cazzo ce cena
    cerca cercando cercare cerco certa certo che chiarimento chiaro chiede chiedere chiedevo chiedo
    ci ciao cioe circa cmq cn cognato coi col collega colpa comodo completamente comunque con
    confusione contento controllare convinto corretto cosa cosi credevo credo cucina cugina cugino
    cui curiosita d dai daje danno dare dato davanti davvero decisamente decisivo degli dei del dell
    della delle dello detto di dice dicendo diceva dico dicono dimenticato dimmi dipende dire
    discussione discutendo discutiamo disperato diventa divertente do domanda domani domenica
    dovrebbe dovrei dubbi dubbio dunque ecco eh elenca elencare elencati elencato era erano
    esattamente esatto esce escono esempio esiste essere eventuali fa facciamo faccio facendo facile
    fai famiglia fammi fanno far fare farla farlo farmi farne fatta fatti fatto favore fersini
    fidanzata fidanzato figlia figlio fin finalmente fino finora foglio forse forte fortuna fra
    fratello fretta furbo gatto gente giorni giorno giu giura giusta giusto gli gran grazie grosso
    grz guarda ha hai hanno i idea ieri il importa importante improvviso in infatti insieme insiste
    insomma intanto invece ke l la lascia lasciare lasciato le legge leggere leggo letto li
    litigando litigare litighiamo litigio lo ma madre magari mah male mamma mannaggia marcati
    marcato marito meglio mente mezzo mica minchia mo modo moglie molto mossa ne negli nei nel nell
    nella nelle nello nipote nn noi noioso nonna nonno normale normali normalmente notte nulla nuova
    nuove nuovi nuovo oggi oh ok ora ormai ottenere ottenuto ottiene ottima ottimo ovviamente padre
    papa pare parere parlare parola parole paura pazienza peccato peggio pensa pensavo penso per
    perche perfetta perfetto perke pero piace piacerebbe piano piccola piccolo pieno piuttosto pizza
    pk po poco poi porca portato posto povero pratica praticamente precisamente preciso preferisco
    prende prendere prendo prendono presa prese preso presto pretende prevista previsto problema
    pronti pronto proprio prova provare provato provo pure purtroppo qlc qlk qnd qnt qst qua qualche
    qualcosa qualcuno quasi quei quel quella quelle quelli quello questa queste questi questo qui
    quindi raga ragazza ragazzi ragazzo ragione realta rega regolamento resa ressa ricordo riesce
    riesco rimasto rischio rispetto sabato salve sapere sapevo sara sarebbe sarei sbagliato sbaglio
    scema scemo scherzo scritto scusa scusate secondo sembra sembrano semplice semplicemente
    senso sente sento sera serata serfergiochi serio settimana sfiga sfortuna si sia siamo siano
    siccome sicura sicuro siete situazione sn so solita solite solito sorella sostiene speravo spero
    spesso sta stamattina stasera stata stati stato stava stavamo stavolta ste sti sto storia strada
    strano stupida su sugli sui sul sull sulla sulle sullo suocero tanta tante tanti tanto tavolo te
    tempo teoria ti tipo tra tranquillo troppe troppi troppo trova trovano trovo tt tu tua tue tuo
    tuoi tuttavia uffa ufficiale ulteriore ultima ultimo uscita uscite usciti utile va vabbe vado
    vanno vantaggio vede vedo veloce vengono venuto vera veramente vero verso vi via viene visto
    vita voglia voglio vogliono voi volevo volta voluto vorrei vuoi vuole x xche xk xke zia zio
    """,
)
