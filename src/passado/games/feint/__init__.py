"""The feint duel."""

from passado.core.cards import PACK
from passado.core.game import Bots, Game, Master, Rules, Solutions, Words
from passado.core.rulings import common_objection
from passado.games.feint import observations, opening, options
from passado.games.feint.bots import bold, habits, master, novice, random, rival
from passado.games.feint.rules import deck, legal, previews, rounds, rulings
from passado.games.feint.words import board, labels, prompts, real_cards, reasons, rulebook, story

GAME = Game(
    name="feint",
    title="The feint duel",
    pitch="Show one card and hide another. Will you press the attack they can see, or was it a feint?",
    cover=("9H", "back", "KS"),
    deck=PACK,
    swept="p1.skill",
    setup=options.FeintSetup,
    fighter=options.FeintFighter,
    opening=opening.opening,
    observe=observations.observe,
    mat=rulebook.mat,
    rules=Rules(
        acts=legal.acts,
        terms=legal.terms,
        preview=previews.preview,
        objection=common_objection,
        enforce=rulings.enforce,
        fatal_rulings=previews.fatal_rulings,
        up_next=rounds.up_next,
        due=deck.due,
        play=rounds.play,
        skip_turn=rounds.skip_turn,
        give_up=rounds.give_up,
        rule=rounds.rule,
        move_on=rounds.move_on,
        keep_decks_apart=deck.keep_decks_apart,
    ),
    words=Words(
        prompt=prompts.prompt,
        why_not=prompts.why_not,
        hint=labels.hint,
        deed=labels.deed,
        label=labels.label,
        reason=reasons.reason,
        contrast=reasons.contrast,
        real=real_cards.WORDS,
        prize=story.prize,
        causes=story.causes,
        tell_move=story.tell_move,
        tell_clash=story.tell_clash,
        tell_event=story.tell_event,
        epilogue=story.epilogue,
        purpose=board.purpose,
        describe=board.describe,
        rulebook=rulebook.rulebook,
        parts=labels.parts,
    ),
    bots=Bots(
        random=random.random,
        bold=bold.bold,
        novice=novice.novice,
        habits=habits.HABITS,
        rival=rival.RIVAL,
        master=Master(
            choose=master.choose,
            weights_for=master.weights_for,
            appraise=master.appraise,
            chances=master.chances,
            is_tuned=master.is_tuned,
            trained_on=master.TRAINED_ON,
            solutions=Solutions(
                obstacle=master.obstacle,
                findings=master.findings,
                is_guessing=master.is_guessing,
                stand_in=master.stand_in,
            ),
        ),
    ),
)
