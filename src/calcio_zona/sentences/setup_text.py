"""The options of a new match. `new`, a session's opening questions and the page all read them."""

from typing import NamedTuple

from calcio_zona.model.events import Sentence


class SetupOption(NamedTuple):
    help: Sentence  # for `new --help`
    metavar: str | None = None  # stands for the value in `new --help`
    kind: type = str
    question: Sentence | None = None  # with a question, `referee` asks for the option
    label: Sentence | None = None  # with a label, the page's forms offer the option, as text


# In the order in which they are shown. Each is a keyword of `Match.new`, except `result`.
OPTIONS = {
    "home_name": SetupOption(
        metavar="NAME",
        help=Sentence("Home's name.", "Il nome della squadra di casa."),
        question=Sentence("Home's name (Enter for none):",
                          "Nome della squadra di casa (Invio per saltare):"),
        label=Sentence("Home's name", "Squadra di casa"),
    ),
    "away_name": SetupOption(
        metavar="NAME",
        help=Sentence("Away's name.", "Il nome della squadra ospite."),
        question=Sentence("Away's name (Enter for none):",
                          "Nome della squadra ospite (Invio per saltare):"),
        label=Sentence("Away's name", "Squadra ospite"),
    ),
    "date": SetupOption(
        metavar="DATE",
        help=Sentence("The day, as 2027-03-14, or today.",
                      "Il giorno, come 2027-03-14, oppure oggi."),
    ),
    "event": SetupOption(
        metavar="NAME",
        help=Sentence("The tournament or the occasion.", "Il torneo o l'occasione."),
    ),
    "result": SetupOption(
        metavar="SCORE",
        help=Sentence("Only write down a finished match, such as 3-1, home's goals first.",
                      "Registra soltanto una partita già finita, come 3-1: prima i gol di casa."),
    ),
    "length": SetupOption(
        metavar="LENGTH",
        help=Sentence('Such as "6 goals", "45 minutes", "2x30" or "first to 3 or 45 turns".',
                      'Come "6 gol", "45 minuti", "2x30" oppure "primo a 3 o 45 turni".'),
        question=Sentence("Length, such as 6 goals, 45 minutes or first to 3 (Enter for {length}):",
                          "Durata, come 6 gol, 45 minuti o primo a 3 (Invio per {length}):"),
        label=Sentence("Length", "Durata"),
    ),
    "seed": SetupOption(
        metavar="N",
        kind=int,
        help=Sentence("A seed for dice and cards.", "Un seme per dadi e carte."),
    ),
    "deal": SetupOption(
        kind=bool,
        help=Sentence("Deal the cards; the record then holds both hands.",
                      "Dà le carte. In questo caso il referto contiene le mani di entrambi."),
    ),
    "home": SetupOption(
        metavar="MARKS",
        help=Sentence("Home's starters: marks, with or without squares.",
                      "I titolari di casa: sigle, con o senza casella."),
        question=Sentence("Starters of {home} (Enter for {marks}):",
                          "Titolari di {home} (Invio per {marks}):"),
        label=Sentence("Home's starters", "Titolari di casa"),
    ),
    "away": SetupOption(
        metavar="MARKS",
        help=Sentence("Away's starters.", "I titolari ospiti."),
        question=Sentence("Starters of {away} (Enter for {marks}):",
                          "Titolari di {away} (Invio per {marks}):"),
        label=Sentence("Away's starters", "Titolari ospiti"),
    ),
    "kick_off": SetupOption(
        metavar="SIDE",
        help=Sentence("Who kicks off, with no toss.",
                      "Chi batte il calcio d'inizio, senza sorteggio."),
        question=Sentence("Who kicks off, {home} or {away}? (Enter for a toss):",
                          "Chi batte il calcio d'inizio, {home} o {away}? (Invio per il sorteggio):"),
        label=Sentence("Kick-off", "Calcio d'inizio"),
    ),
    "position": SetupOption(
        metavar="FILE|LINE",
        help=Sentence("A position: a TOML file, or a line from `show --line`.",
                      "Una posizione: un file TOML, o una riga di `show --line`."),
    ),
}
LABELS = {name: option.label for name, option in OPTIONS.items() if option.label is not None}
