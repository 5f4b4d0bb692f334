columns: {roll: {type: range, dice: d6}, find: text}
rows:
  - {roll: 1-2, find: Rope}
  - {roll: 3-5, find: Bones}
  - {roll: 6, find: Gem}
