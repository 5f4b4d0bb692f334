title: Weak points
about: >-
  A called shot that strikes a weak point is a critical hit. Only an attacker who
  knows of the spot, or has researched it, can aim for it.
columns:
  name: {type: text, title: Size}
  called_shot: {type: integer, title: Called shot penalty, maximum: 0}
  disadvantage: {type: ref, to: disadvantages, title: Taken as}
  cost: {type: number, unit: points, formula: disadvantage.cost}
rows:
  - {name: Tiny, called_shot: -6, disadvantage: weak-point-tiny}
  - {name: Small, called_shot: -4, disadvantage: weak-point-small}
  - {name: Large, called_shot: -2, disadvantage: weak-point-large}
