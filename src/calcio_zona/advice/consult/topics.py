"""The topics on which the referee can be consulted."""

from typing import Final

from calcio_zona.advice.consult import cards, duels, kicks, out_of_play, restarts, squads, totals
from calcio_zona.advice.consult.consultation import AskedTopic
from calcio_zona.model.words import Topic, card_topic
from calcio_zona.rules.base import contrast, shot, zones
from calcio_zona.rules.expansion.palla_fuori import PALLA_FUORI
from calcio_zona.sentences import consult_text as text

OUT: Final = AskedTopic(out_of_play.which_restart, text.OF_OUT, (card_topic(PALLA_FUORI.name),))
CARD: Final = AskedTopic(cards.may_play, text.OF_CARD, (Topic.CARDS,))
SECOND_CARD: Final = AskedTopic(cards.second_card, text.OF_SECOND_CARD, (Topic.CARDS,))
KICK: Final = AskedTopic(kicks.may_kick, text.OF_KICK)
RESTART: Final = AskedTopic(restarts.restart_dice, text.OF_RESTART)
POINTS: Final = AskedTopic(restarts.restart_points, text.OF_RESTART)
CONTRAST: Final = AskedTopic(
    duels.contrast,
    text.OF_CONTRAST,
    (Topic.CONTRASTS, Topic.ZONES),
    (contrast.RESULT.id, zones.BONUS.id),
)
SHOT: Final = AskedTopic(
    duels.shot,
    text.OF_SHOT,
    (Topic.SHOTS, Topic.KEEPER, Topic.ZONES),
    (shot.RESULT.id, shot.DISTANCE.id, zones.BONUS.id, zones.KEEPERS_BONUS.id),
)
SAVE: Final = AskedTopic(totals.shot_and_save, text.OF_SHOT, (Topic.SHOTS,), (shot.RESULT.id,))
BONUS: Final = AskedTopic(totals.bonus, text.OF_BONUS, (Topic.ZONES,))
HAND: Final = AskedTopic(squads.opening_hand, text.OF_HAND)
SUB: Final = AskedTopic(squads.substitution_price, text.OF_SUB, (Topic.SUBSTITUTIONS,))
AFFORDING: Final = AskedTopic(squads.can_afford_libero, text.OF_AFFORDING, (Topic.LIBERO,))
LIBERO: Final = AskedTopic(squads.libero, text.OF_LIBERO, (Topic.LIBERO,))
