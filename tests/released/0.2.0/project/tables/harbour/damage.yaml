title: Damage
columns:
  roll: {type: range, dice: d100}
  harm: {type: choice, of: [Sunk, Slowed, Unharmed], across: parts}
rows:
  - {roll: 01-04, harm: {mast: Slowed, hull: Sunk}}
  - {roll: 05–40, harm: {mast: Slowed, hull: Slowed}}
  - {roll: 41-00, harm: {mast: Unharmed, hull: Unharmed}}
