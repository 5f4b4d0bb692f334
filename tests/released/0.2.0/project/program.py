"""A program written from the manual of release 0.2.0."""

import json
import random
from fractions import Fraction

from rulebook import UNKNOWN, Dice, InputError, RefusedError, RuleError, harbour, lantern, odds

knife: lantern.WeaponsRow = lantern.weapons.find("DAGGER")
print(knife, knife.id, knife.aliases, knife.note, vars(knife))
print(lantern.weapons["sling"].price is UNKNOWN, knife.reach, list(lantern.weapons))
print(lantern.weapons.records())
print(lantern.levels.at(120).name, lantern.wounds.at(1).wound["head"])
hound = lantern.creatures["soot-hound"]
print(vars(hound.bite), hound.fears[0] is knife, hound.lore, hound.portrait)

pick = lantern.weapons["miners-pick"].damage
print(repr(pick), pick.minimum, pick.maximum, pick.mean, dict(pick.distribution()))
print(Dice("4d6kh3").mean, Dice("3d6!").roll(random.Random(3)), pick.faces(random.Random(1)))
lair = lantern.encounters["lair"].roll
print(lair.low, lair.high, 11 in lair)

rng = random.Random(7)
print([lantern.encounters.roll(rng).id for _ in range(5)], dict(lantern.loot.chances()))
print([str(lantern.rumours.generate(rng)) for _ in range(4)], lantern.names.generate(rng))
print(vars(lantern.strike(weapon="Miner's pick", rng=rng)))

strike = odds(lantern.strike, weapon=knife, creature="wick-moth")
none: Fraction = strike.damage[0]
print(none, strike.damage[99], strike.damage.mean, strike.damage.at_least(3), strike.hit)
print(strike.health_left.at_most(0), dict(strike.health_left))

saved = json.loads('{"inputs": {"experience": 300, "carried": ["knife", "sling"]}}')
delver = lantern.delver(**saved["inputs"])
print(delver.level, delver.health, delver.load)

for inputs in ({"experience": -1}, {"carried": ["miners-pick"] * 3}, {"carried": ["axe"]}):
    try:
        lantern.delver(**json.loads(json.dumps(inputs)))
    except RuleError as error:
        print(isinstance(error, InputError), isinstance(error, RefusedError), error)
try:
    lantern.levels.at(-1)
except LookupError as error:
    print(error)

for table in (harbour.goods, harbour.boats, harbour.monsters, harbour.weather, harbour.catches):
    print(table.records())
print(harbour.ship_names.generate(rng), harbour.hails.generate(rng))
