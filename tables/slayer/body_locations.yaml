title: Body locations
about: >-
  Where a critical hit can land on a character. Each has a column of
  [[critical_effects|critical effects]].
columns:
  name: text
  sided:
    type: boolean
    title: Roll for side
    about: Roll any die. The upper half of its faces means right, the lower half left.
rows:
  - {name: Head, sided: false}
  - {name: Arm, sided: true}
  - {name: Body, sided: false}
  - {name: Leg, sided: true}
