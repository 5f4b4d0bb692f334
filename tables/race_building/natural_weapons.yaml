title: Natural weapons
about: >-
  The attacks bought as [[advantages|advantages]]. A natural weapon counts as an armed attack
  and needs weapon training, which is learned as a class skill. The ranged ones
  fire single shots.
columns:
  name: text
  damage: dice
  average: {type: number, formula: mean(damage)}
  adds_strength:
    type: boolean
    title: Adds Strength
    about: Whether the Strength modifier is added to the damage.
  range_increment: {type: integer, minimum: 1, optional: true}
  advantage: {type: ref, to: advantages, title: Bought as}
  cost: {type: number, unit: points, formula: advantage.cost}
rows:
  - id: melee-d4
    name: Melee, 1d4
    damage: 1d4
    adds_strength: true
    advantage: natural-melee-d4
  - id: melee-d6
    name: Melee, 1d6
    damage: 1d6
    adds_strength: true
    advantage: natural-melee-d6
  - id: melee-d8
    name: Melee, 1d8
    damage: 1d8
    adds_strength: true
    advantage: natural-melee-d8
  - id: ranged-d4
    name: Ranged, 1d4
    damage: 1d4
    adds_strength: false
    range_increment: 10
    advantage: natural-ranged-d4
  - id: ranged-d6
    name: Ranged, 1d6
    damage: 1d6
    adds_strength: false
    range_increment: 10
    advantage: natural-ranged-d6
  - id: ranged-d8
    name: Ranged, 1d8
    damage: 1d8
    adds_strength: false
    range_increment: 10
    advantage: natural-ranged-d8
