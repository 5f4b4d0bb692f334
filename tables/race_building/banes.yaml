title: Banes
about: >-
  A Bane is something that harms the race for as long as it is exposed. Its cost
  is that of the [[disadvantages|disadvantage]] times its [[bane_rarities|rarity]].
columns:
  name: {type: text, title: Severity}
  damage: {type: dice, unit: per round}
  disadvantage: {type: ref, to: disadvantages, title: Taken as}
  cost:
    type: number
    title: Cost by rarity
    across: bane_rarities
    formula: bane_cost(row, across)
charts:
  - {type: distribution, column: damage, title: Damage in a round of exposure}
rows:
  - {name: Minor, damage: 1d6, disadvantage: bane-minor}
  - {name: Moderate, damage: 2d6, disadvantage: bane-moderate}
  - {name: Severe, damage: 3d6, disadvantage: bane-severe}
