# yaml-language-server: $schema=../../build/schemas/lantern/creatures.schema.json
title: Creatures
columns:
  name: text
  health: integer
  bite:
    type: record
    fields: {damage: dice, venomous: {type: boolean, default: false}}
  fears: {type: ref, to: weapons, many: true, default: []}
  lore: markdown
rows:
  - name: Wick moth
    health: 2
    bite: {damage: 1}
    fears: [Sling]
    lore: It eats **light**, and so follows any lantern.
  - name: Soot hound
    health: 9
    bite: {damage: d6, venomous: true}
    fears: [Knife, Miner's pick]
    lore: It hunts where the [[creatures/wick-moth|moths]] have fed.
