title: Myomer bundles
about: >-
  What [[equipment/myomer-bundles|myomer bundles]] add to
  [[stats/strength|Strength]], by where they are implanted.
columns:
  name: text
  strength: {type: integer, title: Strength bonus}
  location: {type: ref, to: body_locations}
  bundles: {type: integer, minimum: 1, maximum: 2, optional: true}
rows:
  - {id: arm-1, name: One arm bundle, strength: +5, location: arm, bundles: 1}
  - {id: arm-2, name: Two arm bundles, strength: +10, location: arm, bundles: 2}
  - {id: leg-1, name: One leg bundle, strength: +7, location: leg, bundles: 1}
  - {id: leg-2, name: Two leg bundles, strength: +14, location: leg, bundles: 2}
  - {id: body, name: Body bundles, strength: +14, location: body}
