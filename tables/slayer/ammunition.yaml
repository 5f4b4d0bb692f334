title: Ammunition
about: >-
  What the [[weapons|weapons]] fire. Rounds are gone once spent, while plasma can be
  recharged. [[loads]] says how much a weapon holds.
columns:
  name: text
  code: text
  equipment: {type: ref, to: equipment, title: Carried as}
  area:
    type: boolean
    title: Area effect
    default: false
    about: Whether those near the target can be caught too.
  burn_rounds:
    type: dice
    title: Burns for
    unit: rounds
    optional: true
    about: How long the target takes progressive damage, unless someone puts a stop to it.
  burn_damage: {type: integer, unit: per round, optional: true, unknown: true}
rows:
  - id: ic
    name: Incendiary round
    code: IC
    equipment: incendiary-round
    area: true
    burn_rounds: 1d10
    burn_damage: unknown
    note: The burning is [[effects/progressive-damage|progressive damage]].
  - {id: ap, name: Armor-piercing round, code: AP, equipment: armor-piercing-round}
  - {id: he-i, name: Class 1 explosive, code: HE-I, equipment: he-i}
  - {id: he-ii, name: Class 2 explosive, code: HE-II, equipment: he-ii}
  - {id: sh, name: 15 mm round, code: SH, equipment: 15-mm-round}
  - {id: pc, name: Plasma charge, code: PC, equipment: plasma-cell}
