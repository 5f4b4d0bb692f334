title: Standard hit locations (1a)
about: >-
  Where a critical hit lands when gear is not at risk. Roll [[sides|left or right]] for a
  limb, and go on to the [[critical_effects|critical effects]] for that location.
columns:
  roll: {type: range, dice: d6}
  name: {type: text, title: Result}
  location: {type: ref, to: body_locations, then: critical_effects.effects}
rows:
  - {id: head, roll: 1, name: Head, location: head}
  - {id: arm, roll: 2, name: Arm, location: arm}
  - {id: body, roll: 3-5, name: Body, location: body}
  - {id: leg, roll: 6, name: Leg, location: leg}
