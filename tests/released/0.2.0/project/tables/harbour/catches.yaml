title: Catches
columns:
  name: text
  bay: {type: range, dice: d4}
  deep: {type: range, dice: 2d6, optional: true}
rows:
  - {name: Crab, bay: 1-2}
  - {name: Herring, bay: 3, deep: 2-7}
  - {name: Cod, bay: 4, deep: 8-12}
