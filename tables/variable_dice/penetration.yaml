title: Penetration
about: >-
  Each type of [[weapons|weapon]] has a penetration die. The game does not say how
  the die is used against [[armor|armor]].
columns:
  die: dice
  weapon_types: text
  chance:
    type: number
    title: Chance to reach the best
    across: armor
    formula: penetration_chance(row, across.max_value)
    show: percent
    about: How often the die rolls the armor's maximum value or more. These are odds, not a rule.
rows:
  - id: d4
    die: d4
    weapon_types: Fists, clubs and maces
  - id: d6
    die: d6
    weapon_types: Blunt swords, shotguns and large bullets
  - id: d8
    die: d8
    weapon_types: Sharp blades, knives, spears, arrows and ordinary bullets
  - id: d10
    die: d10
    weapon_types: HEAP and squash-head rounds
  - id: d12
    die: d12
    weapon_types: Railguns and advanced penetrators
  - id: d20
    die: d20
    weapon_types: Lasers, fusion beams and plasma guns
