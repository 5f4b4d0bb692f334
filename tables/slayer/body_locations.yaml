title: Body locations
about: >-
  Where a critical hit can land on a character. Each has a column of
  [[critical_effects|critical effects]].
columns:
  name: text
  sided:
    type: boolean
    title: Roll for side
    about: Whether a hit goes on to a roll for [[sides|left or right]].
rows:
  - {name: Head, sided: false}
  - {name: Arm, sided: true}
  - {name: Body, sided: false}
  - {name: Leg, sided: true}
