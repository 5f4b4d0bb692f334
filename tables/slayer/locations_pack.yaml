title: Pack hit locations
about: >-
  What a hit on the [[equipment/pack|pack]] of [[locations_1c|sample 1c]] damages.
columns:
  roll: {type: range, dice: d12}
  name: {type: text, title: Result}
  equipment: {type: ref, to: equipment, optional: true}
rows:
  - {id: tis, roll: 1-2, name: Preda-vision, equipment: tis}
  - {id: blaster-c3, roll: 3-4, name: C3 blaster, equipment: blaster-c3}
  - {id: no-critical, roll: 5-12, name: No critical}
