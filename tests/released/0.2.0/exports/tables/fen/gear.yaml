columns:
  name: text
  cost: {type: integer, default: 1}
  tags: {type: text, many: true, optional: true}
  pair: {type: integer, formula: cost * 2}
rows:
  - {name: Axe, cost: 5, tags: [iron, sharp]}
  - {name: Bow, cost: 9}
  - {name: Net}
