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
charts:
  - type: bars
    column: damage
    title: Damage of the personal weapons
    rows: [large-mace, conan-sword, 45-caliber-pistol, 12-gauge-shotgun, small-dagger, zulu-spear, apache-bow, 22-pistol]
rows:
  - {name: Large mace, damage: 4d6, penetration: d4, scale: Melee}
  - {name: Conan sword, damage: 5d6, penetration: unknown, scale: Melee}
  - {name: .45 caliber pistol, damage: 4d6, penetration: unknown, range: 50, scale: Melee}
  - {name: 12 gauge shotgun, damage: 6d6, penetration: d6, range: 25, scale: Melee}
  - {name: Small dagger, damage: 1d8, penetration: d8, scale: Melee}
  - {name: Zulu spear, damage: 3d8, penetration: d8, range: 30, scale: Melee}
  - {name: Apache bow, damage: 4d8, penetration: d8, range: 40, scale: Melee}
  - {name: .22 pistol, damage: 2d8, penetration: d8, range: 100, scale: Melee}
  - {name: Armburst antitank gun, damage: unknown, penetration: unknown, range: unknown, scale: unknown}
  - {name: .50 caliber machine gun, damage: unknown, penetration: unknown, range: unknown, scale: unknown}
  - {name: 75 mm gun, damage: unknown, penetration: unknown, range: unknown, scale: unknown}
  - {name: 105 mm tank gun, damage: unknown, penetration: unknown, range: unknown, scale: unknown}
  - {name: Antimissile laser, damage: unknown, penetration: d20, range: unknown, scale: unknown}
  - {name: Ship's railgun, damage: unknown, penetration: d12, range: unknown, scale: unknown}
  - {name: Hydran fusion beam, damage: unknown, penetration: d20, range: unknown, scale: unknown}
