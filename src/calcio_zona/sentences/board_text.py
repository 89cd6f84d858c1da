"""The words on a board or a picture."""

from calcio_zona.model.events import Sentence

HANDS = Sentence("cards {home} and {away}", "carte {home} e {away}")
TURN = Sentence("turn {n}: {name}", "turno {n}: {name}")
OVER = Sentence("full time", "finita")
LEGAL_KEY = Sentence("+ run  o pass  @ either  # shot", "+ corsa  o passaggio  @ entrambi  # tiro")
LETTERS = Sentence("CAPITALS: {home}, small letters: {away}",
                   "MAIUSCOLE: {home}, minuscole: {away}")
BALL = Sentence("ball", "palla")
RUN = Sentence("run", "corsa")
FLIGHT = Sentence("flight", "traiettoria")
TARGET = Sentence("target", "arrivo")
BLOCKER = Sentence("in the way", "ostacolo")
GOAL = Sentence("goal", "porta")
AREA = Sentence("penalty area", "area")
MIDFIELD = Sentence("midfield", "centrocampo")
FLANK = Sentence("flank", "fascia")
NO_ZONE = Sentence("no zone", "nessuna zona")
RUN_LEFT = Sentence("4A: may run 4 more squares", "4A: può correre altre 4 caselle")
TURN_ALONE = Sentence("turn {n}", "turno {n}")

PICTURE_REFUSED = Sentence("Not allowed", "Non consentito")
PICTURE_RESTART = Sentence("The flag marks {square}, where play restarts.",
                           "La bandierina indica {square}, da dove riprende il gioco.")
