title: Left or right
about: Which arm or leg is hit. Any die will do, with high for right.
columns:
  roll: {type: range, dice: d6}
  name: {type: text, title: Side}
rows:
  - {id: left, roll: 1-3, name: Left}
  - {id: right, roll: 4-6, name: Right}
