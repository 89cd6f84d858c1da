"""What `standings` says about a folder of records."""

from calcio_zona.model.events import Sentence

HEADINGS = Sentence("|Team|P|W|D|L|GF|GA|+/-|Pts", "|Squadra|G|V|N|P|GF|GS|+/-|Punti")
POINTS = Sentence("3 points for a win and 1 for a draw, as in the base rulebook.",
                  "3 punti per la vittoria e 1 per il pareggio, come nel regolamento base.")
TIES = Sentence("The tie-break is our own: goal difference, then goals scored. For head-to-head, add --head-to-head.",
                "A pari punti contano la differenza reti e poi i gol fatti: è una nostra scelta. Per gli scontri diretti aggiungi --head-to-head.")
HEAD_TO_HEAD = Sentence("Ties are broken head-to-head: by the points and then the goal difference of the matches among the tied teams. After that come goal difference and goals scored in all matches.",
                        "A pari punti contano gli scontri diretti: prima i punti, poi la differenza reti. Se non bastano, la differenza reti generale e i gol fatti.")
OWN_RULE = Sentence('Check that the table follows your rule on tournaments, which the referee cannot read: "{text}"',
                    "Controlla che la classifica rispetti la tua regola sui tornei, perché l'arbitro non sa leggerla: «{text}»")
NONE = Sentence("No finished match between two named teams.",
                "Nessuna partita conclusa fra due squadre con un nome.")
LEFT_OUT = Sentence("Not counted: {text}", "Non conteggiata: {text}")
NOT_A_RECORD = Sentence("{path} is not a match record.", "{path} non è il referto di una partita.")
NOT_READ = Sentence("Only a folder's .toml files are read. Name any of these to have it read too: {paths}",
                    "Di una cartella si leggono solo i file .toml. Per leggere anche questi, indicali: {paths}")
NEAR_NAMES = Sentence("{name} and {other} are counted as two teams. If they are one, spell the name alike in each record's [setup].",
                      "{name} e {other} contano come due squadre. Se sono la stessa, scrivi il nome allo stesso modo nel [setup] di ogni referto.")

# Why a record is left out or doubted, by the reason that the JSON gives.
REASONS = {
    "unfinished": Sentence("{path}, {home} {score} {away}, is unfinished.",
                           "{path}, {home} {score} {away}, non è finita."),
    "unnamed": Sentence("{path} needs two different names, as home_name and away_name in [setup].",
                        "in {path} servono due nomi diversi, home_name e away_name in [setup]."),
    "copy": Sentence("{path} is a copy of {other}.", "{path} è una copia di {other}."),
    "earlier-copy": Sentence("{path}, {home} {score} {away}, looks like an earlier copy of {other}.",
                             "{path}, {home} {score} {away}, sembra una copia precedente di {other}."),
    "same-day": Sentence("{other} and {path} both have {home} against {away} on {date}. Both are counted: if they are one match, remove one.",
                         "{other} e {path} riportano entrambi {home} contro {away} il {date}. Contano tutti e due: se la partita è una sola, togline uno."),
    "maybe-copy": Sentence("{other} and {path} may be one match of {home} against {away}, or two. Both are counted: if one is a backup, remove it.",
                           "{other} e {path} potrebbero essere una sola partita di {home} contro {away}, oppure due. Contano tutti e due: se uno è una copia, toglilo."),
}
