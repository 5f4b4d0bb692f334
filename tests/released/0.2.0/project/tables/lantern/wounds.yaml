# yaml-language-server: $schema=../../build/schemas/lantern/wounds.schema.json
title: Wounds
columns:
  roll: {type: range, dice: d6}
  # A grid has one cell for each row of another table.
  wound: {type: choice, of: [Out cold, Slowed, Bruised], across: places}
rows:
  - {roll: 1, wound: {head: Out cold, leg: Slowed}}
  - {roll: 2-3, wound: {head: Bruised, leg: Slowed}}
  - {roll: 4-6, wound: {head: Bruised, leg: Bruised}}
