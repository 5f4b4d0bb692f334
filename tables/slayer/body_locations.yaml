title: Body locations
about: >-
  Where a critical hit can land on a character. Each has a column of
  [[critical_effects|critical effects]].
columns:
  name: text
  sided:
    type: boolean
    title: Roll for side
    about: Whether there is a left one and a right one.
  side: {type: table, title: Roll on, optional: true, formula: sides if sided else None}
rows:
  - {name: Head, sided: false}
  - {name: Arm, sided: true}
  - {name: Body, sided: false}
  - {name: Leg, sided: true}
