"""The ways in which players ask about each of our rules, by the rule's id.

A rule is found from its statement and its `words` alone. Its cues say which questions it answers
best. They are parted by commas, and written in the lexicon's concepts, not in a language.

A cue fits a question that has each of its concepts, in any order:

    scatto cost       the question names the Scatto card, and a cost
    cost|points       either of the two
    #                 any number
    !base             the question does not speak of the base game

So "scatto cost|points !base" fits "do the sprint squares use up points?". A longer cue counts for
more. After a change, `python -m tests.advice.scoring` shows what it has done to other questions.
"""

from typing import Final

CUES: Final = {
    # Pitch
    "pitch.size": """
        pitch size, pitch how-many square|rank, how-many rank, pitch half size|same|tie,
        rank role|mark pitch, pitch square total, pitch # !footballer !card""",
    "pitch.goal": """
        goal size, goal how-many square !shot,
        goal place|inside|move|through footballer|defender|striker|who !shot,
        goal square where|which|explain !shot, goal square footballer place,
        goal square only keeper, keeper through goal, goal behind line|goal-line|pitch,
        goal where !shot !keeper, goal square defender|striker|footballer may !shot !pass""",
    "pitch.one-per-square": """
        same square, 2 footballer square !move, same square 2|footballer|opponent,
        square occupied|shared !restart, square how-many footballer place|1,
        same square 2 footballer, square footballer only a|1 !move, square a footballer only""",
    "zone.roles": """
        libero half|zone|outside may|move !bonus !cost !card, role, role explain|zone,
        zone defender|striker|midfielder|wing-back|keeper,
        zone|where bonus defender|striker|midfielder|wing-back|keeper, zone which|each|where,
        footballer outside|anywhere zone|half|area !bonus,
        defender|keeper|striker attack|defend|anywhere|outside move|may !bonus !shot !contrast,
        wing-back explain, keeper outside|move goal|area|zone !shot !score,
        keeper score|shot may !save, role zone which|explain, footballer must keep|place zone,
        wing-back flank, keeper zone|area which|where,
        defender|keeper|midfielder inside|move area|half may !shot !bonus""",
    "zone.sizes": """
        zone|midfield size, zone|midfield how-many square|rank, zone|midfield start|end where,
        flank explain|where, flank goal-line|end|all pitch|land|other|end, flank size|how-many,
        area size|how-many|where !shot !cross, area flank""",
    "zone.bonus": """
        bonus, bonus explain|when|apply|add|zone|all|anywhere|outside|where,
        bonus contrast|shot, bonus contrast shot, zone explain|outside,
        bonus zone outside|apply|only|inside, bonus pass|move,
        bonus footballer zone|area|outside|midfield|flank,
        bonus ball|opponent zone footballer|or, bonus still|lose outside""",
    "zone.keeper": """
        keeper bonus, save bonus, keeper bonus save|area|zone|apply|add|outside|when,
        keeper bonus save area|zone|outside""",
    # Squads
    "squad.size": """
        footballer how-many pitch|team|starter|play|each !01l !move,
        how-many pitch|team|starter !square !rank !card, call-up !01l, bench how-many,
        11|8|7 footballer|or team|pitch|play|footballer, footballer how-many call-up|bench,
        footballer how-many !move !libero !cost, keeper count 8|starter, footballer 13,
        starter how-many, 11 team""",
    "squad.stats": """
        mark footballer|team|starter|bench which|contain, footballer contain,
        libero mark|speed, libero how-many move|square,
        defender|striker|midfielder|wing-back|keeper how-many|which mark|speed|team|bonus|contain,
        starter which|who, formation which, starter|team|bench|formation mark, mark libero,
        bench who|which|contain, team contain role|footballer,
        footballer speed limit which|who, keeper|defender|striker|midfielder|wing-back mark""",
    "zone.libero": """
        libero, libero zone|half|bonus|where|explain|role,
        libero bonus zone|half|where|flank|midfield|area|outside|attack|apply,
        libero half contrast|shot|over|outside|cross""",
    "squad.call-ups": """
        call-up 01l|libero, 01l footballer how-many|limit|# !card !start !starter,
        01l footballer team|call-up, libero how-many|limit|2|3|both team|call-up|bench|match,
        libero how-many !card !cost !square !points !bonus !move,
        01l footballer 3|2|4 team|bench""",
    "hand.expansion-start": """
        libero start|starter, libero start|starter card|hand|draw|cost,
        libero start|starter card|hand how-many|#|draw|deal, 01l footballer start|starter,
        01l footballer start|starter card|cost|hand, libero cost,
        libero kick-off|first card|minute, libero starter card how-many""",
    "hand.short-split": """
        libero|01l start|starter card deck|base|which,
        libero start|starter 2 card deck|01l|base|which|choose,
        libero start|starter cost|discard 3|extra, 2 card start deck|which,
        libero start|starter hand contain|which, libero start|starter 01l base,
        libero start|starter card cost extra|again""",
    "squad.two-starters": """
        libero 2|both start|starter !card, libero both start|starter,
        libero 2|both pitch|play !card, 01l footballer 2|both start|starter !card,
        libero 2|both !card !bonus, libero both starter kick-off|start|match""",
    "sub.cost": """
        libero cost|free|discard, libero sub|bench,
        libero sub|bench cost|free|discard|card|how-many,
        01l footballer sub|cost|bench|discard, 01l footballer sub|bench cost|discard|card|free,
        libero 3|discard card, libero card cost|need|discard|how-many !start !starter,
        libero cost|discard base|01l|anyone|which card, libero during match,
        libero cost how-many, libero cost base|01l card, libero 2|1 card come-on""",
    "sub.discards": """
        libero go-off, libero go-off cost|free|discard|card|again|return,
        discard|cost card count|played|limit turn|count,
        libero|sub discard|cost|3 card where|under|face-down|count|turn,
        discard card where|under|face-down libero|sub, libero go-off pitch|bench cost|free,
        libero discard|cost card where, go-off libero cost again|3, go-off 01l footballer""",
    "match.length": """
        score how-many play, duration !card !sign !turn, match duration|end|win|minute|tie,
        score how-many win|match|need|end, minute, match end when,
        win explain|who !contrast !dice, match tie end, match tie, match how-many score,
        score 4|6|8|10 total|win|each|end, match choose minute|score,
        tie !contrast !shot !save !toss !dice !line !palla-fuori !kick-off !restart !keeper !total""",
    "match.agreed-length": "match duration other|different|change",
    "match.points": """
        tournament points|win|tie, tournament points win|tie,
        points win !contrast !dice !shot !move !card !toss !restart !ball,
        points win how-many !contrast !dice !shot !move !card !toss !restart !ball""",
    "match.default-length": """
        match duration not choose, match default, default duration|score,
        match duration|end without|not choose, default""",
    "match.stall": """
        match minute end|who|referee|turn, turn how-many minute|limit match|minute,
        match without score end, match|turn not|without score limit|end,
        turn limit match|minute, referee end match|minute, minute turn how-many,
        minute match end who, stall match|score|turn|minute|end""",
    "match.opening": """
        toss before|after|order deal|card|formation|place|hand, toss first deal|card,
        deal|formation before|after|when|first toss, match start order,
        formation deal|card before|after|first|order, deal when card""",
    "match.toss": """
        toss, toss explain|dice|kick-off,
        kick-off who|taker|choose|whose first|dice|match|start,
        who start|first match|kick-off|play !card !restart, kick-off who|taker !score,
        taker|take first start match, taker start match, kick-off dice win|who,
        who carrier|ball|possession start""",
    "match.toss-tie": """
        toss tie, kick-off|start dice tie, toss same|tie dice, toss who dice first,
        toss dice whose|who first|before, kick-off dice same|tie""",
    "kickoff.setup": """
        kick-off, kick-off place|formation|where|half|circle|footballer|explain, formation,
        formation|place start footballer|match, circle, circle how-many|footballer|who,
        kick-off place|formation footballer, start keeper where|place, start half,
        kick-off circle place|inside|opponent|footballer, kick-off keeper,
        kick-off opponent|other half, kick-off how-many footballer circle|midfield,
        kick-off circle place""",
    "kickoff.squares": """
        kick-off place|formation|square, circle size|square,
        kick-off first|must pass|shot|move, kick-off ball where, kick-off shot|score directly,
        formation change|who|first|choose, kick-off ball square|start|which,
        kick-off formation|place same|again|first|order|change, kick-off points,
        kick-off turn dice, kick-off shot|score from""",
    "kickoff.after-goal": """
        after score happens|restart|kick-off|who|ball|place|formation|card|hand|start, concede,
        concede kick-off|restart|who|ball, score kick-off who|taker,
        after score kick-off|restart who|taker, concede hand|card|deal|place|formation,
        concede hand|card|deal again|new|keep, after score taker|take,
        score kick-off again|anyone|who, after score card keep|hand|draw, score kick-off !from,
        score restart after|who|explain !from""",
    # Turn
    "turn.order": """
        turn order|explain, turn end|start !card !points, turn action|which may,
        turn pass not|without, turn order explain, turn after shot continue|end, turn whose,
        play explain !card !libero, move opponent|his turn,
        turn may !card !move !contrast !shot !pass !sub !draw !dice !points, turn,
        turn end shot|out, draw sub order|before|first, turn end points left-over may, skip,
        shot again|2|after turn|pass|move !restart !card !sign !save""",
    "turn.points": """
        points, points left-over|keep|lose, points left-over|keep|lose next turn,
        dice turn|how-many|points|explain !contrast !shot !restart,
        points split|all|must|explain|shared, points cost move|pass|square|ball|carry|diagonal,
        cost move|pass|carry|ball, footballer how-many|extra|again move turn,
        pass how-many|distance|limit, dice how-many points, dice, dice how-many move,
        carry cost|extra|points, diagonal cost|points, points ball footballer same|both|shared,
        points all must cost|play""",
    "dice.sign": """
        sign odds, sign when|only dice|play, sign when, sign odds how-many,
        sign turn|pass dice !corner, sign dice|explain !corner !plus !minus !throw-in,
        sign odds plus|minus""",
    "card.draw": """
        draw, draw when|how-many|turn|each|again|before|after|must,
        draw card when|how-many|turn|each|again|before|after|must !start, hand limit,
        hand limit|extra card, card none-left, card hold|keep limit|how-many,
        draw 5|# card hand, draw after|before dice, draw none-left|played, hand size""",
    "card.draw-choice": """
        draw deck|choose, draw which|choose deck, draw 01l|base deck|card !start,
        draw deck which|choose during|match, card take|choose deck 01l|base|which !start,
        draw all|only 01l|base, draw deck same|different|must""",
    "move.path": """
        move diagonal|straight|path, move diagonal|straight|path footballer, move explain,
        move bend, footballer diagonal !contrast !pass !shot !ball""",
    "move.way": """
        move through|over|round|block, move through|over|round|block footballer|opponent,
        move again, move again same footballer|turn, move bend|change path, move bend during,
        move turn during may !card !ball,
        footballer through|over footballer|opponent !ball !pass !shot,
        move split same|footballer after, move count|cost during|block footballer,
        move footballer during footballer|square !restart !ball, move round cost|count,
        move same footballer again|after pass, move team-mate through|over""",
    "move.limit": """
        speed, speed explain, mark explain, footballer limit move|square,
        footballer how-many|distance square|move !restart,
        move all points|dice footballer only|1|same, move extra|outside|over mark|speed,
        footballer move # square, move limit, mark footballer move""",
    "ball.possession": """
        loose, possession, carry ball, loose ball|possession|block|explain, carrier move,
        ball square empty take|move|land|happens, pass|shot without ball,
        ball move footballer over|same|through square, carry, loose kick|pass|shot,
        loose near kick|pass|take, ball near kick|pass without, loose through|over move,
        loose who|whose, pass who may !restart, carrier lose move""",
    "pass.target": """
        pass empty, pass empty square, pass land|end|who|where, pass team-mate must|only,
        pass keeper|goal, pass opponent square !over !through !block, kick ball empty,
        kick|pass empty, pass out|outside pitch, pass goal empty, pass myself""",
    "ball.line": """
        pass|shot|kick|ball diagonal|straight|path|bend, pass|shot|kick|ball change path,
        pass explain, pass|shot|kick straight line, ball move diagonal|straight|path,
        pass bend, pass team-mate line|straight not""",
    "ball.blocked": """
        pass|ball|shot|kick over|through|block,
        pass|ball|shot|kick over|through|block opponent|team-mate|defender|footballer,
        pass ball over|through opponent|team-mate|defender, block,
        team-mate block|through|over pass|shot|ball,
        over !move !footballer !corner !sign !half !card""",
    "sub.when": """
        swap|change keeper libero|footballer, swap footballer bench, sub,
        sub return|again !cost, sub|change keeper, sub keeper libero|footballer,
        change footballer when|how-many|bench, bench footballer return, sub carrier|ball,
        libero sub when, sub keeper striker|defender|midfielder|footballer|different,
        sub how-many|limit !cost, sub when|turn|during|before|after|where|place|square,
        sub explain !cost, sub square|place|where footballer, go-off return, sub after dice,
        sub opponent|his turn""",
    "sub.free": """
        sub cost|free !libero !01l, sub cost|free|discard card|base|footballer !libero !01l,
        sub base footballer cost|free|discard !libero,
        sub defender|striker|midfielder|wing-back|keeper cost|free|discard !libero,
        change footballer cost|free !libero !01l""",
    "turn.hoarding": """
        stall, stall ball|keeper|hold|possession|opponent,
        keep|hold ball|possession turn|duration|limit,
        carrier|possession turn how-many|duration|limit|#, wall carrier !shot !restart,
        12 turn, possession duration|limit, foul stall|keep|hold""",
    # Duels
    "contrast.reach": """
        contrast explain, contrast near|diagonal|distance|where|behind|when|square|side,
        contrast cost|points|free|none-left, contrast without|not ball|carrier,
        contrast keeper may, contrast near|diagonal square|must""",
    "contrast.once": """
        contrast again|once|limit|2|second, contrast again|once|limit|2|how-many turn|same,
        contrast again same footballer|turn, contrast different|other footballer turn|after,
        contrast how-many again, contrast again no-card, contrast lose again !card,
        contrast lose again points|no-card, contrast 1|once turn,
        footballer each|only 1|once contrast, contrast how-many turn""",
    "contrast.result": """
        contrast dice who before, contrast,
        contrast explain|win|dice|tie|lose|happens|total|who,
        contrast win|lose|tie who|happens|ball|turn|continue|after,
        contrast dice how-many|add|first, contrast after move|continue|turn|ball,
        contrast who dice first, contrast swap|move square after|win,
        contrast lose turn end|continue, contrast bonus card add|total, contrast total dice""",
    "shot.target": """
        shot, shot distance|where|midfield|anywhere|half|area|land|outside, shot explain,
        score explain, shot cost|points, shot keeper block, shot square goal|which,
        score distance|midfield|half|anywhere, keeper block shot, keeper line|path block shot,
        shot goal square land|choose|must, shot pitch outside|out|keep, shot out""",
    "shot.wall": """
        wall !restart, wall shot|goal|block|defender !restart, wall goal shot|block,
        all footballer|defender mouth, mouth line|place all|6 footballer|defender,
        defender all square round|mouth goal""",
    "shot.result": """
        save, save explain|dice|tie|win|happens|total|keeper, shot dice|tie|win|total|explain,
        score explain|when|need, shot save tie|win|#|or,
        keeper outside|empty shot|score|zone|goal, goal empty shot|score, shot keeper tie|dice,
        shot who dice first, keeper outside zone|area|goal shot, shot keeper empty|without,
        save after goal-kick, shot total dice,
        keeper midfield|outside|distance goal|shot|score dice, keeper tie""",
    "shot.distance": """
        shot distance, shot distance lose|cost|total|weak|minus, shot weak,
        shot|tiro-al-volo distance|size|half|midfield weak|lose|minus,
        shot 12|13|14|15|16|17|18 square, tiro-al-volo distance|own goal|half|keeper""",
    "goal-kick.procedure": """
        goal-kick,
        goal-kick explain|take|dice|points|how-many|add|6|sign|move|where|taker|pass|first|over|cross|shot,
        after save happens|restart|ball|keeper, goal-kick keeper move|carry|pass|take,
        goal-kick move|carry before pass, goal-kick free-move|formation,
        goal-kick sign|plus|minus, goal-kick free-move|6|add, goal-kick keeper where|square""",
    "match.bookings": "booking, booking when|explain|happens|contain|contrast",
    "referee.correction": """
        foul !free-kick !penalty,
        foul|booking explain|happens|contrast|2|second !free-kick !penalty, foul when|contrast,
        referee, booking 2|second, keeper booking, booking foul""",
    # Cards
    "deck.01l": """
        01l|01l-card contain,
        01l|01l-card how-many card|deck !hand !start !turn !play !draw !cost !square !points,
        01l deck|card which|explain|contain, 01l-card how-many|# deck|contain|total,
        01l-card how-many !square !points !cost !add !move !turn !play !line !save !keeper !footballer !dice !distance,
        01l deck how-many card""",
    "deck.base": """
        base card|deck contain|which|explain|how-many !dice !hand !start !draw,
        base card move|contrast|shot|save add|how-many|explain|bonus, base deck how-many card,
        base card deck what|contain|which""",
    "deck.other": "other-expansion, deck third|other|extra add",
    "hand.opening": """
        card start how-many|deal|draw|hand|#|which !libero !starter, hand start !libero,
        deal card, card how-many hand|deal !limit,
        card start 01l|base deck|how-many|draw !libero !footballer,
        hand start how-many card !libero, no-libero start|deal|hand|card, deal how-many deck,
        deal how-many each, hand size""",
    "deck.separate": """
        shuffle, shuffle deck|card|01l|base, shuffle 01l base, under deck|card,
        deck none-left|end|empty, deck 2|same|1 only|place, card discard where !libero !sub,
        card played where|under|discard|return|happens !01l-card,
        01l-card played under|return|deck, card played place|end where, card return order|same,
        played card return|again deck""",
    "card.held": """
        card not hand|hold play, card without hand|hold, card hand play|cost only|must|not,
        card cost|discard hand deck|different|from, card not hand play""",
    "card.moment": """
        action explain|count|which, action count|explain card|01l|late,
        adrenalina|ricontrasta when|late, 01l card late|when,
        scatto|tiro-al-volo|tiro-ad-effetto opponent|his|other turn,
        scatto|tiro-al-volo|tiro-ad-effetto next|duration|keep turn,
        scatto|tiro-al-volo|tiro-ad-effetto during contrast,
        scatto|tiro-al-volo|tiro-ad-effetto play opponent|his|other turn, turn-card,
        turn-card which|when|explain, move|pass|shot|contrast|cross|end count action,
        adrenalina before dice|shot, ricontrasta before dice""",
    "card.base-timing": """
        base card after|before dice, base card when|late, base card after|before|when play,
        base card after|before dice play, 01l base card different, base card dice,
        card after dice !01l !01l-card""",
    "card.base-roll": """
        base card dice contrast|shot|save|which,
        base card contrast|shot|save before|after|when, base card dice turn contrast|shot|save,
        base card after turn dice contrast|shot, base card which dice""",
    "card.window": """
        01l|01l-card after dice, 01l|01l-card late, card late, card after dice !base,
        01l card when play, card after action|move|pass !base !scatto,
        adrenalina|ricontrasta after|before dice|action|pass|move|shot|score|save,
        01l base card different, 01l card after|late dice play""",
    "card.turn-cards": """
        scatto|tiro-al-volo|tiro-ad-effetto when|late,
        scatto|tiro-al-volo|tiro-ad-effetto during|start turn,
        scatto|tiro-al-volo|tiro-ad-effetto after|before move|action|pass|dice,
        scatto|tiro-al-volo|tiro-ad-effetto after|before move|action|pass during turn""",
    "card.one-per-turn": """
        card turn how-many|limit|2|3|1|second|extra|again|both|same play,
        card turn how-many|limit|2|3|1|second|extra|again|both|same !draw,
        card 2|both|second|extra play !start !libero !draw, card limit !hand,
        01l-card same turn, card explain !base !01l !01l-card, several-cards,
        several-cards turn, several-cards played turn|play,
        several-cards same turn|shot|contrast, several-cards played,
        several-cards played after|before dice""",
    "card.limit-scope": """
        card limit|1|turn shared|each|both|coach, card limit|1 turn shared|each|both|coach,
        base 01l|01l-card same|both|and turn|play !dice !shuffle, card 2|second turn !draw,
        card played opponent|him|his play turn|answer|same, card limit deck,
        card played own|my turn his|opponent again|play, card new|again turn his|opponent,
        card play opponent|his|other turn !scatto !tiro-al-volo !tiro-ad-effetto,
        card him|opponent played turn me, card him|opponent played me may,
        card 2|second play turn""",
    "card.priority": """
        card priority, card who|order first|order play,
        card who|order|priority first contrast|shot, card both play who|first,
        card during 2 dice, card after dice who first|lose, card during dice,
        card who first answer, dice who|lose first after !restart !toss""",
    "card.scatto": """
        scatto, scatto explain|how-many|square|extra|move|add,
        scatto split|2|both|different|footballer, scatto keeper|opponent|ball|carrier|anyone,
        card move extra square""",
    "card.scatto-cost": """
        scatto explain, scatto cost|points|free|none-left|count,
        scatto limit|speed|mark|outside, scatto dice !before !after,
        scatto after move all|limit|#, scatto square first|before|order cost|play,
        scatto count limit|speed""",
    "card.ricontrasta": """
        ricontrasta, ricontrasta explain|contrast|again|directly,
        ricontrasta different|same|other|2|footballer|change|next, card contrast again,
        card lose contrast, ricontrasta lose""",
    "card.ricontrasta-how": """
        ricontrasta cost|points|free|none-left, ricontrasta who|both|win|carrier|tie|bonus,
        ricontrasta shot|save|palla-fuori|base, ricontrasta answer|played,
        ricontrasta palla-fuori answer|after|or, ricontrasta dice again shot|save,
        ricontrasta card first contrast apply|count|keep|still,
        ricontrasta card apply|count|keep|still, ricontrasta carrier second|who|tie,
        ricontrasta win play, ricontrasta opponent|attack|defend play""",
    "card.tiro-al-volo": """
        tiro-al-volo, tiro-al-volo explain|cost|points|free|none-left|without|shot,
        card shot none-left|free, card shot without points""",
    "card.volley-how": """
        tiro-al-volo explain, tiro-al-volo pass|land|cross|before need|must|after|only,
        tiro-al-volo pass|cross, tiro-al-volo save|keeper|score,
        tiro-al-volo straight|line|path|block|over|through|defender|opponent|diagonal|dice|bonus,
        tiro-al-volo distance|anywhere|midfield|half, tiro-al-volo directly|ball need,
        tiro-al-volo keeper may save""",
    "card.tiro-ad-effetto": """
        tiro-ad-effetto, tiro-ad-effetto explain|shot|how-many|square|bend|straight,
        card shot bend|round""",
    "card.curl-shape": """
        tiro-ad-effetto explain,
        tiro-ad-effetto round|block|defender|opponent|over|through|return|again|wall,
        tiro-ad-effetto cost|points|free,
        tiro-ad-effetto path|diagonal|where|must|bend|line|when !dice,
        tiro-ad-effetto straight must|may, tiro-ad-effetto again|2|once bend,
        tiro-ad-effetto must bend|straight""",
    "card.adrenalina": """
        adrenalina, adrenalina explain|keeper|save|add|how-many|who|bonus|total|#,
        adrenalina contrast|shot|striker|footballer|move|points,
        card save|keeper add|how-many|bonus|which, card 4 save|keeper""",
    # Restarts
    "out.awarded": """
        palla-fuori, palla-fuori explain|happens,
        palla-fuori whose|taker|who restart|take|ball|carrier, palla-fuori whose|taker,
        restart whose, throw-in|corner taker played,
        palla-fuori restart my|his|opponent !# !goal-line !touchline, palla-fuori restart who,
        throw-in|corner whose palla-fuori|played, out !line !shot !zone !keeper""",
    "out.who": """
        palla-fuori me carrier play may !# !line !him, palla-fuori explain,
        palla-fuori who play, palla-fuori carrier|possession me|my|own !# !line,
        palla-fuori without|outside|not contrast, palla-fuori when,
        palla-fuori pass|shot|loose|attack|defend !# !line,
        palla-fuori contrast need|must|only !win !dice,
        palla-fuori carrier contrast me !# !line,
        palla-fuori carrier play !# !line !restart !whose !dice,
        palla-fuori my|myself carrier may me play restart !#""",
    "out.wins": """
        palla-fuori explain, palla-fuori win|lose contrast|dice, palla-fuori dice,
        palla-fuori dice before|after|need|must, palla-fuori win, palla-fuori all win,
        palla-fuori dice need|must|still, palla-fuori win who contrast""",
    "out.band": """
        palla-fuori distance|near|where, palla-fuori line|square how-many|distance|near,
        palla-fuori midfield|anywhere, palla-fuori third|3 square|line, palla-fuori line""",
    "out.band-how": """
        palla-fuori distance lose|keep|hand card,
        palla-fuori lose|keep|hand|return card !contrast, palla-fuori goal square count,
        palla-fuori distance|outside lose|keep|hand|return,
        palla-fuori contrast defender|opponent square|line count""",
    "out.throw-in": """
        throw-in when, throw-in explain, palla-fuori touchline|flank,
        tie touchline|goal-line|line|edge, tie throw-in|corner|palla-fuori, throw-in corner or,
        palla-fuori flag, throw-in corner tie, throw-in happens, out touchline""",
    "out.corner": """
        corner when, corner explain, palla-fuori goal-line own|defend|defender,
        corner goal-kick or, corner goal-line own|near, corner win, corner happens,
        throw-in corner or""",
    "out.goal-kick": """
        goal-kick when, palla-fuori goal-line attack|opponent|striker, corner goal-kick or,
        palla-fuori goal-kick, goal-kick goal-line""",
    "out.goal-mouth": """
        palla-fuori mouth, palla-fuori goal !#, palla-fuori mouth corner|goal-kick|keeper|line,
        palla-fuori keeper carrier|goal, palla-fuori mouth near|carrier line,
        palla-fuori mouth score""",
    "restart.new-turn": """
        restart palla-fuori played other|again card,
        restart|palla-fuori turn end|lose|continue|start|count|whose,
        restart|palla-fuori left-over|lose|keep points,
        restart card again|play|draw|different !palla-fuori, restart draw|sub,
        restart turn card|limit, restart|palla-fuori turn left-over|lose|keep points,
        restart turn !shot !sign !score, restart new card|turn, restart palla-fuori new card,
        restart new limit|move""",
    "restart.square-taken": """
        occupied restart|flag, occupied restart square|flag|place,
        restart square footballer|opponent place after !taker,
        restart occupied flag|square where|footballer,
        restart square footballer place move|where occupied""",
    "restart.no-pass": """
        restart impossible|empty pass !square, restart impossible,
        throw-in|goal-kick wall|block all|not pass, throw-in|goal-kick wall,
        taker impossible|wall pass, restart impossible|wall pass,
        restart not pass may|need|empty|land !first !before !must""",
    "free-kick.procedure": "free-kick, free-kick taker|take|free-move|explain|shot",
    "penalty.procedure": "penalty, penalty where|distance|taker|take|explain|shot",
    "restart.taker": """
        restart taker, restart taker anyone|choose|keeper|which|must|near|may,
        restart take|kick anyone|keeper|which|choose|who footballer|anyone|who,
        restart take footballer must|may|near,
        restart taker keeper|libero|defender|striker|anyone, restart keeper|libero take""",
    "restart.taker-when": """
        taker when|before|after place|choose, restart taker when|before|after place|choose,
        restart taker before|after move, restart taker when,
        restart taker place|choose before|after move, taker move before dice,
        restart taker move before dice, restart taker late|when choose,
        taker keep|still square|dice before""",
    "restart.free-moves": """
        free-move, restart free-move how-many, restart how-many footballer, restart formation,
        restart 2|4 footballer, throw-in|corner how-many|# footballer move|place,
        throw-in|corner move|place opponent|defend|both,
        throw-in|corner move|place footballer|anyone before, throw-in|corner how-many move,
        throw-in|corner defend|opponent move anyone|before|how-many,
        free-move how-many|limit|2|4|explain !square""",
    "restart.free-reach": """
        free-move distance|anywhere|where|speed|mark|cost|points|square|same|again,
        free-move limit square|speed|mark|distance|move,
        restart move|place distance|anywhere|speed|where footballer|free-move|move,
        restart distance|near|wall taker|defender|opponent|ball !palla-fuori !line,
        restart free-move opponent|his footballer, free-move keeper,
        restart place defender|opponent taker,
        restart free-move distance|anywhere|speed|cost|points|square,
        free-move pitch|half|area, free-move move only #, free-move other|all pitch,
        free-move cost|count points|limit|speed, free-move same footballer again,
        free-move empty square""",
    "restart.order": """
        restart|free-move who|order first|before|order move|place,
        restart who first move|place attack|defend|or, free-move order|first|keep,
        restart taker first move|place, restart who first|before move|place,
        free-move alternate, restart alternate move|place,
        restart move|place opponent|defend first|after, restart who move before footballer,
        restart formation first|before|order defender|defend|attack|who,
        restart defender|defend first""",
    "restart.taker-extra": """
        taker count|extra, restart taker count|extra, taker count|extra|cost|1 move|2|4,
        restart taker count|extra move|2|4|#, restart taker 1|count # move,
        restart place footballer only 3|1 move, restart left-over|keep 3|1 move,
        restart taker cost|count free-move, restart move # extra taker,
        taker extra move|free-move|#, restart defend all|# free-move""",
    "throw-in.square": """
        throw-in where, throw-in where|which take|square|place|taker|from,
        throw-in out where|square, throw-in rank,
        throw-in square|place !empty !footballer !move, throw-in take from""",
    "throw-in.points": """
        throw-in explain, throw-in dice|points|add|total|bonus|6,
        throw-in how-many dice|points|add|total, throw-in sign, throw-in sign dice|need,
        throw-in limit|least points, throw-in plus|minus""",
    "throw-in.first-pass": """
        throw-in explain, throw-in first|directly|must pass|shot|move|action|score|kick,
        throw-in empty|team-mate, throw-in pass must|who|empty|team-mate|square,
        throw-in move before pass, throw-in move before|first dice|points,
        throw-in carry|carrier move, throw-in first action,
        throw-in taker move|carry ball|carrier|pass, throw-in pass first|different,
        throw-in empty square, throw-in taker empty""",
    "throw-in.paid": """
        throw-in cost|free !free-move !move, throw-in cost|free pass|kick|points !free-move,
        throw-in over|block|through|diagonal|straight|distance !free-move !footballer,
        throw-in over|block|through opponent|defender, throw-in pass points cost|count,
        throw-in distance|size pass|kick""",
    "throw-in.later-shot": """
        throw-in shot|score !directly !first,
        throw-in shot|score after|same|left-over|turn|points|pass !directly !first""",
    "corner.square": """
        corner where|side|flag !cross !free-move !move, corner which|choose side|flag|square,
        corner where|which|side take|from|kick|place !move !cross, flag which|choose""",
    "corner.points": """
        corner explain, corner dice|points|add|total|6,
        corner how-many|which dice|points|add|total, corner points shot|move|cost,
        corner limit|least points, corner shot|score directly|may""",
    "corner.any-order": """
        corner order points|cost|action|kick|move !who,
        corner move before|first kick|take|pass|cross|ball !who,
        corner first|directly must kick|pass|action|ball|take,
        corner kick|pass first|before points|cost|dice,
        corner move before|first dice after|kick|take !who,
        corner must first kick|take|pass|cross, corner move first|before""",
    "corner.sign": """
        plus|minus, plus|minus explain|happens, corner sign, corner sign explain|happens,
        sign over|block|through, corner over|block|through,
        corner sign over|block|through opponent|defender|ball, sign explain""",
    "corner.sign-scope": """
        sign apply|duration|count|keep first|second|all|turn|after|next|each|only,
        sign apply|duration|count|keep pass|shot|kick first|second|all|turn|after|next|each|only,
        corner sign apply|duration|count|keep pass|shot|kick|turn first|second|all|turn|after|next|each|only,
        sign second|next|after pass|shot|kick, sign duration, sign all turn,
        sign still|apply shot|pass, sign still, goal-kick sign apply|duration|all""",
    "corner.cross": """
        cross, cross explain|when|path|diagonal|bend|sign|need|only|area|corner,
        cross throw-in|goal-kick|without|anywhere|flank|during, cross diagonal how-many square,
        cross corner sign""",
    "corner.cross-how": """
        cross explain, cross cost|points|free,
        cross land|end|distance|where|block|empty|opponent !sign, cross how-many cost|points,
        cross after|before|first pass|move, cross rank, cross first must,
        cross pass before|after, cross end|land empty|team-mate|square""",
}
