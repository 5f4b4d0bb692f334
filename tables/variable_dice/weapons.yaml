title: Weapons
about: >-
  Sample weapons, each with the [[penetration|penetration]] die of its type. The seven heavy
  ones were named but never given figures. See also [[armor|armor]], and compare the
  [[slayer/weapons|weapons of Slayer]].
columns:
  name: text
  damage: {type: dice, unknown: true}
  average: {type: number, formula: mean(damage)}
  penetration: {type: ref, to: penetration, unknown: true}
  range:
    type: integer
    unit: m
    minimum: 1
    optional: true
    unknown: true
    about: A weapon for hand-to-hand use has none.
  scale: {type: choice, of: [Melee], unknown: true}
  skill: {type: ref, to: skills}
charts:
  - type: bars
    column: damage
    title: Damage of the personal weapons
    rows: [large-mace, conan-sword, 45-caliber-pistol, 12-gauge-shotgun, small-dagger, zulu-spear, apache-bow, 22-pistol]
rows:
  - {name: Large mace, damage: 4d6, penetration: d4, scale: Melee, skill: brawling}
  - {name: Conan sword, damage: 5d6, penetration: unknown, scale: Melee, skill: brawling}
  - {name: .45 caliber pistol, damage: 4d6, penetration: unknown, range: 50, scale: Melee, skill: guns}
  - {name: 12 gauge shotgun, damage: 6d6, penetration: d6, range: 25, scale: Melee, skill: guns}
  - {name: Small dagger, damage: 1d8, penetration: d8, scale: Melee, skill: brawling}
  - {name: Zulu spear, damage: 3d8, penetration: d8, range: 30, scale: Melee, skill: brawling}
  - {name: Apache bow, damage: 4d8, penetration: d8, range: 40, scale: Melee, skill: bow}
  - {name: .22 pistol, damage: 2d8, penetration: d8, range: 100, scale: Melee, skill: guns}
  - {name: Armburst antitank gun, damage: unknown, penetration: unknown, range: unknown, scale: unknown, skill: gunnery}
  - {name: .50 caliber machine gun, damage: unknown, penetration: unknown, range: unknown, scale: unknown, skill: gunnery}
  - {name: 75 mm gun, damage: unknown, penetration: unknown, range: unknown, scale: unknown, skill: gunnery}
  - {name: 105 mm tank gun, damage: unknown, penetration: unknown, range: unknown, scale: unknown, skill: gunnery}
  - {name: Antimissile laser, damage: unknown, penetration: d20, range: unknown, scale: unknown, skill: gunnery}
  - {name: Ship's railgun, damage: unknown, penetration: d12, range: unknown, scale: unknown, skill: gunnery}
  - {name: Hydran fusion beam, damage: unknown, penetration: d20, range: unknown, scale: unknown, skill: gunnery}
