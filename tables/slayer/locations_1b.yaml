title: Extended hit locations (1b)
about: >-
  A sample for a character with an assault chain gun and a deflector. Rolls of 1
  to 6 are the [[locations_1a|standard table]], and 7 to 12 are the character's
  [[equipment|equipment]] slots. A hit on the body goes on to the
  [[critical_effects|critical effects]].
columns:
  roll: {type: range, dice: d12}
  name: {type: text, title: Result}
  location: {type: ref, to: body_locations, optional: true, then: critical_effects.effects}
  equipment: {type: ref, to: equipment, optional: true}
rows:
  - {id: head, roll: 1, name: Head, location: head}
  - {id: arm, roll: 2, name: Arm, location: arm}
  - {id: body, roll: 3-5, name: Body, location: body}
  - {id: leg, roll: 6, name: Leg, location: leg}
  - {id: assault-chain-gun, roll: 7-9, name: Assault chain gun, equipment: assault-chain-gun}
  - {id: deflector, roll: 10, name: Deflector, equipment: deflector}
  - {id: no-critical, roll: 11-12, name: No critical}
