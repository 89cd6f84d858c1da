"""Questions that lie beyond the rulebook. `parse_cues` says how a cue is written."""

from typing import Final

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
    foul keeper|square|distance|side|dice|wall|points|taker|directly|area|where,
    foul match end|tie"""
