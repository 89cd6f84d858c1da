"""What is wrong with a position's line."""

MESSAGES = {
    "line/key": (
        '"{word}" is not a field of a position\'s line.',
        '"{word}" non è un campo della riga di una posizione.',
    ),
    "line/twice": ("The field `{key}` is there twice.", "Il campo `{key}` compare due volte."),
    "line/missing": ("The field `{key}` is missing.", "Manca il campo `{key}`."),
    "line/field": (
        'The field `{key}` cannot be "{word}". If the position has its own ruleset, give that too.',
        'Il campo `{key}` non può valere "{word}". Se la posizione ha un suo regolamento, indicalo.',
    ),
    "line/impossible": (
        'No match under this ruleset has that position: it fails the check "{claim}".',
        'Con questo regolamento la posizione è impossibile: non supera il controllo "{claim}".',
    ),
    "line/stop": (
        "`due {word}` does not fit the field `{key}`. Change one of the two.",
        "`due {word}` non si accorda con il campo `{key}`. Modifica uno dei due.",
    ),
    "line/long": (
        "Here a position's line has at most {most} characters.",
        "Qui la riga di una posizione può avere al massimo {most} caratteri.",
    ),
    "line/and-keys": (
        "A line gives the whole position. Change the line, or leave out: {keys}.",
        "La riga descrive già tutta la posizione. Modifica la riga, oppure togli: {keys}.",
    ),
    "line/dealing": (
        "A card is half drawn in that position. Take the one before or after the draw.",
        "In quella posizione una carta è pescata a metà. Usa quella prima o dopo la pescata.",
    ),
}
