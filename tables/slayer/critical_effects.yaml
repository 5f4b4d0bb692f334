title: Critical effects (1d)
about: >-
  Roll here once a [[critical-hits|critical hit]] or a wound check has found a
  [[body_locations|body location]], and read that location's column.
columns:
  roll: {type: range, dice: d100}
  effects: {type: ref, to: effects, many: true, across: body_locations}
rows:
  - roll: 1-10
    effects:
      head: [death]
      arm: [severed]
      body: [progressive-damage]
      leg: [severed]
  - roll: 11-20
    effects:
      head: [unconscious, progressive-damage]
      arm: [immobile]
      body: [progressive-damage]
      leg: [immobile]
  - roll: 21-30
    effects:
      head: [progressive-damage]
      arm: [stunned]
      body: [stunned]
      leg: [stunned]
  - roll: 31-40
    effects:
      head: [stunned]
      arm: [no-effect]
      body: [no-effect]
      leg: [no-effect]
  - roll: 41-00
    note: The game prints the table twice, with a stray asterisk beside this row's leg.
    effects:
      head: [no-effect]
      arm: [no-effect]
      body: [no-effect]
      leg: [no-effect]
