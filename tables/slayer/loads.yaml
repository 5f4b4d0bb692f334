title: Loads
about: >-
  How much [[ammunition|ammunition]] each of the [[weapons|weapons]] holds. Spares are
  [[equipment|equipment]] and take up slots. Loose rounds of the kind that a weapon fires
  refill it too.
columns:
  name: text
  rounds:
    type: integer
    minimum: 1
    unknown: true
    about: The rounds, rockets or charges in a full load.
  spare: {type: ref, to: equipment, title: Refilled with}
  clip:
    type: boolean
    title: Spare is a full load
    default: false
    about: Otherwise each spare is one round or rocket.
rows:
  - {id: plasma-cell, name: Plasma cell, rounds: unknown, spare: plasma-cell, clip: true}
  - {id: grenade-launcher, name: Grenade launcher load, rounds: unknown, spare: he-i}
  - {id: chain-gun, name: Chain gun load, rounds: 150, spare: 15-mm-round}
  - {id: assault-chain-gun, name: Assault chain gun load, rounds: unknown, spare: 15-mm-round}
  - {id: auto-cannon, name: Auto cannon clip, rounds: 10, spare: auto-cannon-clip, clip: true}
  - {id: hoc, name: H.O.C. clip, rounds: 20, spare: hoc-clip, clip: true}
  - {id: mini-launcher, name: Mini launcher load, rounds: 2, spare: mini-launcher-rocket}
