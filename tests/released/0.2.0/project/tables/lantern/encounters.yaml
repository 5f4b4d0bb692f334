# yaml-language-server: $schema=../../build/schemas/lantern/encounters.schema.json
title: Encounters
about: Roll on entering a new cave.
columns:
  # Every total of these dice must have exactly one row.
  roll: {type: range, dice: 2d6}
  name: {type: text, title: You find}
  creature: {type: ref, to: creatures, optional: true}
  hurts: {type: ref, to: places, optional: true, then: wounds.wound}
  next: {type: table, title: Then roll on, optional: true}
rows:
  - {id: rockfall, roll: 2-3, name: Falling rock, hurts: head}
  - {id: pit, roll: 4, name: A hidden pit, hurts: leg}
  - {id: moths, roll: 5-6, name: Wings in the dark, creature: Wick moth}
  - {id: quiet, roll: 7-9, name: Dripping water}
  - {id: lair, roll: 10+, name: A lair, creature: Soot hound, next: loot}
