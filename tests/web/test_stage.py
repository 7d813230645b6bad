"""The stage's own modules, under Node or in a page that shows nothing else."""

import json
import subprocess
from dataclasses import asdict
from typing import get_args

import pytest

import passado
from passado.core import looks
from passado.core.setup import Setting
from passado.engine.referee import Referee
from passado.games.falkenstein.words.story import CUES
from passado.narration.scenery import FARTHEST
from passado.narration.story import EXIT_CUES, RULING_CUES
from tests.helpers import random_record, set_up
from tests.stage import STAGE, WITHOUT_A_BROWSER, stage_script

MOUNT = """snapshot => {
    window.stage = makeStage();
    document.body.innerHTML = '<div class="stage" style="width: 360px; height: 170px"></div>';
    stage.attach(document.body.firstChild);
    stage.show(snapshot);
}"""
HIT = "p1 draws 9H 4S KC JD AH; p2 draws 9C 4D QS 10H 2C; p1 attacks AH 4S; p2 parries 2C 4D; p1 presses"


@pytest.fixture(scope="module")
def node():
    """Gives the value of an expression, or of a function of `given`, under Node."""
    script = stage_script(WITHOUT_A_BROWSER)

    def evaluate(code, given=None):
        value = code if given is None else f"({code})({json.dumps(given)})"
        program = f"{script}; console.log(JSON.stringify({value}))"
        return json.loads(subprocess.check_output(["node"], input=program, encoding="utf-8"))

    return evaluate


@pytest.fixture(scope="module")
def modules(browser):
    page = browser.new_page()
    page.add_style_tag(path=STAGE / "stage.css")
    page.evaluate(stage_script())
    yield page
    page.close()


@pytest.fixture
def page(modules):
    modules.emulate_media(reduced_motion="no-preference")
    return modules


def snapshot(view, story_from=0):
    """As much of a snapshot as the stage reads."""
    fighters = [asdict(fighter) | {"seat": seat} for seat, fighter in enumerate(view.fighters, 1)]
    plain = {name: getattr(view, name) for name in ("over", "winners", "ground", "has_lines", "setting")}
    lists = {"table": [*map(asdict, view.table)], "story": [*map(asdict, view.story[story_from:])]}
    return json.loads(json.dumps(plain | lists | {"fighters": fighters}))


def snapshots(setup, moves):
    """One for each move, with only what it adds to the story."""
    referee, told = Referee(setup), 0
    yield snapshot(referee.view(None))
    for move in moves:
        referee.take(move)
        view = referee.view(None)
        yield snapshot(view, told)
        told = len(view.story)


def test_every_look_has_its_parts_and_every_setting_its_picture(node):
    tables = {"BUILDS": looks.Figure, "HATS": looks.Hat, "COATS": looks.Coat, "HAIR": looks.Hair}
    tables |= {"BLADES": looks.Blade, "PALETTES": looks.Colour, "COMPLEXIONS": looks.Complexion}
    for table, names in (tables | {"SETTINGS": Setting}).items():
        assert set(node(f"Object.keys({table})")) == set(get_args(names))
    assert set(looks.USUAL_COMPLEXIONS) == set(get_args(looks.Colour))
    assert node("FARTHEST") == FARTHEST


def test_each_part_of_a_look_changes_the_drawing(page):
    usual = asdict(looks.look_of("Anne", None))
    draw = (
        r"looks => looks.map(look => svg('svg', {}, portrait(look)).outerHTML.replace(/gradient-\d+/g, ''))"
    )
    for part, names in looks.Look.__annotations__.items():
        drawings = page.evaluate(draw, [usual | {part: name} for name in get_args(names)])
        assert len(set(drawings)) == len(get_args(names)), part
        assert not any("NaN" in drawing or "undefined" in drawing for drawing in drawings)


def test_every_cue_has_its_act_and_every_act_its_poses_for_each_weapon_and_line(node):
    cues = {cue for table in (CUES, EXIT_CUES, RULING_CUES) for cue in table.values()}
    assert cues <= set(node("Object.keys(ACTS)"))
    missing = node("""(() => {
        const steps = Object.values(ACTS).flat();
        const deeds = [...steps.flatMap(step => [step.a, step.b]), ...Object.values(INTENTS)].filter(Boolean);
        const poses = deeds.flatMap(deed =>
            Object.keys(STYLES).flatMap(weapon => LINES.map(line => poseName(deed, weapon, line))));
        return [
            ...poses.filter(name => !POSES[name]),
            ...steps.filter(({result}) => result && !RESULTS[result]),
        ];
    })()""")
    assert missing == []


ACT_OUT = """duels => {
    const [faults, acted] = [[], new Set()];
    const seen = ({fighters, ground}) => JSON.stringify([ground, fighters.map(it => it.out)]);
    const broken = (_, value) => Number.isNaN(value) ? "NaN" : value instanceof Map ? [...value] : value;
    for (const [first, ...rest] of JSON.parse(duels)) {
        let [now, story] = [situationOf(first), []];
        for (const next of rest) {
            const latest = {...next, story: story = [...story, ...next.story]};
            for (const passage of next.story) {
                const start = atRest(now), frames = keyframes(now, passage, latest);
                if (!frames.length && (passage.cue || passage.clash)) faults.push(["not acted", passage]);
                if (!frames.length) continue;
                acted.add(passage.clash ? actOfClash(passage.clash) : passage.cue);
                const {length, at} = timeline(start, frames);
                const pictures = [0, 0.3, 0.6, 1].map(share => at(share * length));
                if (JSON.stringify(pictures, broken).includes("NaN")) faults.push(["not drawn", passage]);
                if (length > 1700) faults.push(["too long", passage]);
                const forward = now.pair.map(it => it.seat).sort().join();
                if (passage.clash && forward !== [passage.seat, passage.target].sort().join())
                    faults.push(["not forward", passage]);
            }
            if (seen(now) !== seen(latest)) faults.push(["left behind", next.story]);
            now = situationOf(latest, now);
        }
    }
    return [faults.slice(0, 3), Object.keys(ACTS).filter(act => !acted.has(act))];
}"""


def test_random_duels_are_acted_out_from_end_to_end(node):
    duels = [[*snapshots(*random_record(seed))] for seed in range(50)]
    faults, never_acted = node(ACT_OUT, json.dumps(duels))
    assert faults == []
    assert len(never_acted) <= 6  # two acts have no cue, and a few come only of a rare joker


def test_a_mob_shows_those_who_still_stand(page):
    duel, bold = passado.load("mob", seed=1), passado.bot("bold", seed=1)
    page.emulate_media(reduced_motion="reduce")
    page.evaluate(MOUNT, snapshot(duel.view()))
    counts = set()
    while not duel.over:
        told = len(duel.view().story)
        duel.play(bold.choose(duel.view(duel.next)))
        act = "async latest => { for (const passage of latest.story) await stage.play(passage, latest) }"
        page.evaluate(act, snapshot(duel.view(), told))
        standing = max(1, duel.view().fighters[1].standing)
        assert page.locator(".stage .fighter").count() == 1 + standing
        counts.add(standing)
    assert len(counts) > 2


def test_each_hit_shows_in_how_a_fighter_stands(node):
    start = next(snapshots(set_up("feint"), []))
    lean = """([start, hits]) => {
        start.fighters[0].hits = hits;
        return place(situationOf(start)).figures.get("1 0").pose.body[2];
    }"""
    leans = [node(lean, [start, hits]) for hits in range(5)]
    assert leans == sorted(set(leans))


@pytest.fixture
def clash(page):
    """Mounts a stage just before a hit. `act()` plays it, and counts the impacts."""
    *_, before, latest = snapshots(set_up("feint", first=1), HIT.split(";"))
    page.evaluate(MOUNT, before)
    arm = """latest => {
        window.impacts = 0;
        window.act = () => stage.play(latest.story.find(it => it.clash), latest, () => impacts++);
    }"""
    page.evaluate(arm, latest)
    return before


def drawn(page):
    return page.locator(".stage .fighter").evaluate_all("all => all.map(it => it.outerHTML)")


def test_a_skipped_clash_ends_at_once_where_a_whole_one_does(page, clash):
    start = drawn(page)
    page.evaluate("act()")
    end = drawn(page)
    page.evaluate(MOUNT, clash)
    page.evaluate("() => { act(); stage.skip() }")
    assert drawn(page) == end != start
    assert page.evaluate("impacts") == 2


def test_a_clash_moves_with_no_help_from_the_page(page, clash):
    swords_at = """times => {
        act();
        const moving = document.getAnimations().filter(it => !it.animationName);
        const where = part => Math.round(part.getBoundingClientRect().x);
        const places = times.map(time => {
            for (const animation of moving) animation.currentTime = time;
            return [...document.querySelectorAll(".fighter svg:last-child")].map(where).join();
        });
        stage.skip();
        return [places, moving.filter(it => it.playState !== "idle").length];
    }"""
    places, left_running = page.evaluate(swords_at, [0, 200, 400, 600])
    assert (len({*places}), left_running) == (4, 0)


def test_with_reduced_motion_a_clash_is_a_still_and_nothing_moves(page, clash):
    assert page.evaluate("document.getAnimations().length") > 0
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate("() => { act(); return impacts }") == 1
    assert page.locator(".stage .effect path").count() > 0
    assert page.evaluate("document.getAnimations().length") == 0


def test_every_sound_can_be_heard_and_none_clips(page):
    peaks = page.evaluate("""() => Promise.all(Object.values(SOUNDS).map(async voices => {
        const context = new OfflineAudioContext(1, 44100, 44100);
        for (const voice of voices) sing(context, voice, 1);
        return (await context.startRendering()).getChannelData(0).reduce((most, it) => Math.max(most, Math.abs(it)));
    }))""")
    assert all(0.02 < peak < 1 for peak in peaks)
    assert page.evaluate("Object.values(ACTS).flat().filter(({effect}) => effect && !SOUNDS[effect])") == []


# As in WebKit, a context starts asleep, and wakes only if it is asked to while a tap is being handled.
STRICT_AUDIO = """() => {
    window.voices = 0;
    window.AudioContext = class extends AudioContext {
        state = "suspended";
        async resume() { if (window.event?.isTrusted) this.state = "running" }
        get destination() { voices++; return super.destination }
    };
}"""


def test_sound_wakes_within_a_tap_and_mute_is_kept(device, url):
    page = device(url, phone=True)
    page.evaluate(STRICT_AUDIO)
    page.evaluate(stage_script())
    sounds = "() => { voices = 0; playSound('spark'); return voices > 0 }"
    page.evaluate("document.body.replaceChildren()")
    assert not page.evaluate(sounds)
    page.touchscreen.tap(300, 600)
    assert page.evaluate(sounds)
    page.evaluate("toggleSound()")
    assert not page.evaluate(sounds)
    assert page.evaluate("localStorage['passado.muted']") == "on"


def test_a_mob_that_yields_kneels_as_one(node):
    duel = passado.load("mob", seed=1)
    duel.play("p2 yields")
    kneeling = (
        "now => [...place(situationOf(now)).figures.values()].filter(it => it.pose === POSES.yield).length"
    )
    assert node(kneeling, snapshot(duel.view())) == 4
