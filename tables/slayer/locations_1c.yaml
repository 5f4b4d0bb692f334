title: Extended hit locations with a pack (1c)
about: >-
  The character of [[locations_1b|sample 1b]], with a pack in the slots that were
  free. A hit on the body goes on to the [[critical_effects|critical effects]].
columns:
  roll: {type: range, dice: d12}
  name: {type: text, title: Result}
  location: {type: ref, to: body_locations, optional: true, then: critical_effects.effects}
  equipment: {type: ref, to: equipment, optional: true}
  next_table: {type: table, title: Then roll on, optional: true}
rows:
  - {id: head, roll: 1, name: Head, location: head}
  - {id: arm, roll: 2, name: Arm, location: arm}
  - {id: body, roll: 3-5, name: Body, location: body}
  - {id: leg, roll: 6, name: Leg, location: leg}
  - {id: assault-chain-gun, roll: 7-9, name: Assault chain gun, equipment: assault-chain-gun}
  - {id: deflector, roll: 10, name: Deflector, equipment: deflector}
  - {id: pack, roll: 11-12, name: Pack, equipment: pack, next_table: locations_pack}
