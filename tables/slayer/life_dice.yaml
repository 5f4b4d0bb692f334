title: Life dice
about: >-
  [[stats/power|Power]] decides how many life dice a character rolls. Their total
  is added to the health pool of the character's [[levels|level]].
columns:
  power: range
  dice: {type: integer, title: Life dice, minimum: 0}
rows:
  - {power: 0-9, dice: 0}
  - {power: 10-30, dice: 1}
  - {power: 31-40, dice: 2}
  - {power: 41-50, dice: 3}
  - {power: 51+, dice: 4}
