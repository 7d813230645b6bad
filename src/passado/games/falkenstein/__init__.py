"""The Falkenstein fight."""

from passado.core.cards import JOKERS, PACK
from passado.core.game import Bots, Game, Master, Rules, Words
from passado.core.state import RulingKind
from passado.games.falkenstein import observations, opening, options
from passado.games.falkenstein.bots import bold, habits, master, novice, random
from passado.games.falkenstein.rules import legal, previews, rounds, rulings
from passado.games.falkenstein.words import (
    board,
    labels,
    prompts,
    real_cards,
    reasons,
    refusals,
    rulebook,
    story,
)

GAME = Game(
    name="falkenstein",
    title="The Falkenstein fight",
    pitch="Strike high, middle or low, suit by suit, with stop hits, jokers, pistols and mobs of thugs.",
    cover=("10D", "QH", "X1"),
    deck=PACK | JOKERS,
    swept="p2.count",
    setup=options.FalkensteinSetup,
    fighter=options.FalkensteinFighter,
    own_rulings=(RulingKind.DISARMS, RulingKind.FLOORS, RulingKind.WOUNDS),
    presets=options.PRESETS,
    opening=opening.opening,
    observe=observations.observe,
    mat=rulebook.mat,
    rules=Rules(
        acts=legal.acts,
        terms=legal.terms,
        preview=previews.preview,
        objection=rulings.objection,
        enforce=rulings.enforce,
        fatal_rulings=previews.fatal_rulings,
        up_next=rounds.up_next,
        may_open_with_cut=rounds.may_open_with_cut,
        due=rounds.due,
        play=rounds.play,
        skip_turn=rounds.skip_turn,
        give_up=rounds.give_up,
        rule=rounds.rule,
        move_on=rounds.move_on,
    ),
    words=Words(
        prompt=prompts.prompt,
        why_not=refusals.why_not,
        hint=labels.hint,
        deed=labels.deed,
        label=labels.label,
        reason=reasons.reason,
        real=real_cards.WORDS,
        prize=story.prize,
        causes=story.causes,
        tell_move=story.tell_move,
        tell_clash=story.tell_clash,
        tell_event=story.tell_event,
        purpose=board.purpose,
        describe=board.describe,
        rulebook=rulebook.rulebook,
        card_rule=refusals.card_rule,
        has_lines=board.has_lines,
    ),
    bots=Bots(
        random=random.random,
        bold=bold.bold,
        novice=novice.novice,
        habits=habits.HABITS,
        master=Master(
            choose=master.choose,
            weights_for=master.weights_for,
            appraise=master.appraise,
            chances=master.chances,
            is_tuned=master.is_tuned,
            trained_on=master.TRAINED_ON,
        ),
    ),
)
