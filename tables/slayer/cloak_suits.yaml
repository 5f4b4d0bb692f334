title: Cloak suits
about: >-
  The two variants of the cloak suit. It lies over the
  [[locations_1a|body's own slots]], so a critical hit on any of them strikes the
  suit too.
columns:
  name: text
  fails_in_water: boolean
  body_slots: {type: integer, minimum: 1, maximum: 6}
  equipment: {type: ref, to: equipment}
rows:
  - {id: class-1, name: Class 1 cloak suit, fails_in_water: true, body_slots: 6, equipment: cloak-suit}
  - {id: class-2, name: Class 2 cloak suit, fails_in_water: false, body_slots: 6, equipment: cloak-suit}
