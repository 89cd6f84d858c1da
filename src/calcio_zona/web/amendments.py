"""Putting a past entry right, from the referee's seat."""

from calcio_zona.model.errors import IllegalAction
from calcio_zona.referee import log
from calcio_zona.referee.amending import AmendConflict, AmendError
from calcio_zona.referee.judging import Said
from calcio_zona.referee.match import Match
from calcio_zona.sentences import amend_text, scene_text, web_text
from calcio_zona.web import screens, verdicts
from calcio_zona.web.choices import choice
from calcio_zona.web.requests import Amend, Enter, Tap
from calcio_zona.web.seats import Seat
from calcio_zona.web.taps import meaning_of
from calcio_zona.web.wire import Button, TapResult
from calcio_zona.web.wording import without_typing


def amend(match: Match, request: Amend) -> TapResult:
    """The reply to the page. Like all that the referee's page is sent, it names no hidden card."""
    voice = match.voice
    score = match.position["score"]
    said: list[Said] = []
    others: list[Button] = []
    match request.new:
        case Enter(text=text):
            said = [text]
        case Tap() as tap:
            offers = screens.offers_for(match, Seat.REFEREE, request.n - 1)
            entry, others, asked = meaning_of(tap, offers)
            if entry is None:
                return {"ruling": verdicts.question(asked, others)}
            said = [entry]
    try:
        change = match.amend(
            request.n, *said, drop=not said, insert=request.insert, cut=request.cut
        )
    except IllegalAction as refused:
        return {"ruling": verdicts.refusal(refused.ruling, others, may_allow=True)}
    except AmendConflict as conflict:
        again = request.model_dump(exclude_none=True) | {"cut": True}
        keep = choice(voice(scene_text.OFFER_CUT, lost=conflict.lost), request=again)
        later = log.log(match, None, conflict.n - 1)[0]
        text = voice(web_text.AMEND_CONFLICT, text=later.message, cause=conflict.cause)
        return {"ruling": {"text": without_typing(text), "choices": [keep]}}
    except AmendError as error:
        if error.sentence is amend_text.HAND:
            raise AmendError(web_text.AMEND_HAND, **error.facts) from None
        raise AmendError(web_text.SAID, text=without_typing(voice.error(error))) from None
    told = log.report(match, change._replace(cut=()), score, None)
    if change.cut:
        told.append(voice(web_text.AMEND_CUT, lost=len(change.cut)))
    return {"done": True, "ruling": verdicts.question(" ".join(told), [])}
