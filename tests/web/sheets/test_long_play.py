"""Whole evenings of play on the sheets' state, against the Python package with the same dice."""

import json
from random import Random

import pytest
from tests.browser.forms import Replay
from tests.browser.play import GRUNT, VEX
from tests.node import run_script
from tests.projects import REPOSITORY
from tests.web.sheets.games import compile_game

from rulewright.load import load

START = f"""
    import {{ readFileSync }} from "node:fs";
    import {{ act, add, buttons, enter, faces, open }} from "tests/web/sheets/player";
    import {{ controlOf, outcome, reverseEntry, seedDice, tracked }} from "tests/web/sheets/player";
    import {{ editTracker }} from "web/sheets/counting";
    const input = JSON.parse(readFileSync(0, "utf8"));
    const [VEX, GRUNT] = {json.dumps([link.partition("?")[2] for link in (VEX, GRUNT)])};
    const note = (value) => console.log(JSON.stringify(value));
"""
POOLS = ("health", "deflector", "jacket", "armor", "plant", "cell", "turn_damage", "burning")


def figures(state):
    lists = ("loaded", "wounds", "carried", "packed")
    lines = [
        [list(map(str, vars(item).values())) for item in getattr(state, name)] for name in lists
    ]
    return [getattr(state, name) for name in (*POOLS, "worn", "damaged")], lines


def hurt(blow):
    """The inputs that a blow replaces."""
    pools = {f"{pool}_now": getattr(blow.shot, f"{pool}_left") for pool in POOLS[1:4]}
    rest = {name: getattr(blow, name) for name in (*POOLS[6:], "worn", "wounds", "damaged")}
    return {"health_now": blow.health} | pools | rest


class Fight:
    """The same fight in Python. Each move gives the inputs that change, by sheet."""

    def __init__(self, slayer, files):
        self.slayer = slayer
        self.files = {file["name"]: file for file in files}

    def state(self, name):
        file = self.files[name]
        return getattr(self.slayer, file["sheet"])(**file["inputs"]).state

    def attack(self, who, foe, weapon, rng):
        shot = self.slayer.shoot(self.state(who), self.state(foe), weapon, rng=rng)
        spent = {
            "loaded": shot.loaded,
            "plant_now": shot.plasma.plant,
            "cell_now": shot.plasma.cell,
        }
        return {who: spent, foe: hurt(shot.blow)}

    def melee(self, who, foe, _, rng):
        return {
            foe: hurt(
                self.slayer.close_combat(
                    self.state(who), self.state(foe), damage="2d6", rng=rng
                ).blow
            )
        }

    def end(self, who, *_):
        end = self.slayer.end_round(self.state(who))
        pools = {
            "deflector_now": end.deflector,
            "plant_now": end.plasma.plant,
            "cell_now": end.plasma.cell,
        }
        return {who: pools | {"turn_damage": 0, "burning": end.burning}}

    def reload(self, who, _, weapon, __):
        made = self.slayer.reload(self.state(who), weapon)
        packed = {"packed": made.gear.packed} if who == "Vex" else {}
        return {who: {"loaded": made.loaded, "carried": made.gear.carried} | packed}


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    """play(game, program, input) gives each value that the program notes."""
    folder, book = tmp_path_factory.mktemp("play"), load(REPOSITORY).book
    modules = {name: compile_game(book, name, folder) for name in book.games}

    def run(game, program, data=None):
        (folder / "main.js").write_text(START + program, encoding="utf-8")
        noted = run_script(folder / "main.js", folder, data, {"game": modules[game]})
        return [json.loads(line) for line in noted.splitlines()]

    return run


@pytest.mark.parametrize("seed", [11, 2027])
def test_a_slayer_fight(play, rulebook, seed):
    choice, moves, done = Random(seed), [], []
    weapons = {"Vex": ["lt-chain-gun", "blaster-c1"], "Grunt": ["hv-chain-gun"]}
    for _ in range(30):
        who, foe = choice.sample(["Vex", "Grunt"], 2)
        move = choice.choice(["attack"] * 4 + ["melee", "end", "end", "reload"])
        weapon = weapons[who][0] if move == "reload" else choice.choice(weapons[who])
        moves.append((who, foe, move, rulebook.slayer.weapons[weapon]))
    start, *turns, end = play(
        "slayer",
        """
            seedDice(input.seed);
            const Vex = open("character", VEX);
            const sheets = { Vex, Grunt: open("enemy", GRUNT, Vex.store) };
            const files = () => Vex.store.all().map(([, saved]) => ({ ...saved, changed: 0 }));
            note(files());
            for (const [who, foe, move, weapon] of input.moves) {
              const refusal = act(sheets[who], ...{
                attack: [`Attack: ${weapon}`, {}, sheets[foe]],
                melee: ["Melee", { Damage: "2d6" }, sheets[foe]],
                end: ["End of round"],
                reload: [`Reload: ${weapon}`],
              }[move]);
              const health = {};
              for (const name in sheets) health[name] = tracked(sheets[name], "Health");
              note([refusal, refusal ? [] : faces(sheets[who]), files(), health]);
            }
            for (const entry of Vex.store.read("log").reverse()) reverseEntry(Vex.log, entry);
            note(files());
        """,
        {"seed": seed, "moves": [list(map(str, move)) for move in moves]},
    )
    assert end == start
    fight = Fight(rulebook.slayer, start)
    for (who, foe, move, weapon), (refusal, faces, files, health) in zip(moves, turns, strict=True):
        dice = Replay(faces)
        if refusal:
            with pytest.raises(rulebook.RefusedError) as refused:
                getattr(fight, move)(who, foe, weapon, dice)
            assert str(refused.value) in refusal
            continue
        for name, changes in getattr(fight, move)(who, foe, weapon, dice).items():
            fight.files[name]["inputs"] |= changes
        done.append(move)
        assert dice.left == []
        shown = Fight(rulebook.slayer, files)
        for name in weapons:
            assert figures(shown.state(name)) == figures(fight.state(name))
            assert health[name] == str(fight.state(name).health)
    assert done.count("attack") > 5 and "end" in done


def test_a_slayer_character_grows(play, rulebook):
    stims, level, can_roll, inputs = play(
        "slayer",
        """
            const vex = open("character", VEX);
            Math.random = () => 0.99;
            act(vex, "Take a hit", { Damage: 70, "Attack roll": 50 });
            for (const _ of "1234") act(vex, "Stim patch");
            note(outcome(vex));
            const gains = { "Experience gained": 2000, "Training points awarded": 20 };
            act(vex, "Gain experience", gains);
            note(outcome(vex));
            const parts = vex.controls.flatMap((control) => control.parts?.map(
              (part) => ({ ...part, path: [...control.path, ...part.path] })) ?? control);
            vex.edit(controlOf({ controls: parts }, "+Strength").path, 4);
            act(vex, "Roll a new life die");
            note(buttons(vex).has("Roll a new life die"));
            note(vex.data.inputs);
        """,
    )
    assert stims.endswith("Strength and Dexterity each fall by 1 for good.")
    assert (
        level == "Vex has 2000 experience. That is level 2! Spend 40 training points under Build."
    )
    assert not can_roll
    vex = rulebook.slayer.character(**inputs)
    assert (vex.power, vex.life_dice, vex.stim_patches) == (51, 4, 1)
    assert (vex.state.health, vex.health) == (150 + 22 + 10 - 10, 150 + 22 + 10)


def test_variable_dice_experience_over_several_adventures(play, rulebook):
    game, earned = rulebook.variable_dice, []
    inputs, *turns = play(
        "variable_dice",
        """
            seedDice(5);
            const ilse = open("character", "-name=Ilse&thresholds.1=3");
            add(ilse, "Skills", "guns");
            add(ilse, "Weapons", "22 pistol");
            note(ilse.data.inputs);
            for (let turn = 0; turn < 24; turn++) {
              if (turn % 2 === 0) act(ilse, "New adventure");
              act(ilse, turn % 3 ? "Roll: Guns" : "Attack: .22 pistol", { Difficulty: 5 });
              note([faces(ilse), ilse.data.inputs.skills]);
            }
        """,
    )
    for turn, (faces, [line]) in enumerate(turns):
        if turn % 2 == 0:
            inputs["xp_rolls"] = 0
        given = {name: inputs[name] for name in ("skills", "thresholds", "xp_rolls")}
        dice = Replay(faces)
        if turn % 3:
            use = game.use_skill(skill="guns", difficulty=5, rng=dice, **given)
        else:
            use = game.shoot(weapon="22-pistol", difficulty=5, rng=dice, **given).use
        inputs |= {"skills": use.skills, "xp_rolls": use.xp_rolls}
        earned.append(use.task.xp)
        [wanted] = use.skills
        assert (line["level"], line["experience"]) == (wanted.level, wanted.experience)
        assert dice.left == []
    assert any(earned[::2]) and not any(earned[1::2])
    assert line["level"] == 2


def test_endurance_is_spent_and_regained(play):
    assert play(
        "race_building",
        """
            const orla = open("stamina", "-name=Orla&constitution=12");
            note(act(orla, "Spend", { "Endurance to spend": 33 }));
            act(orla, "Spend", { "Endurance to spend": 10 });
            const { path } = controlOf(orla, "Hit points", "tracker");
            editTracker(orla, path, { text: "9" });
            act(orla, "Rest", { "Minutes out of combat": 3 });
            note(outcome(orla));
            act(orla, "Recover for a round");
            note([tracked(orla, "Endurance"), tracked(orla, "Hit points")]);
        """,
    ) == [
        "Endurance to spend: There is not that much Endurance left.",
        "Orla regains 3 Endurance and 1 hit point.",
        ["26", "10"],
    ]
