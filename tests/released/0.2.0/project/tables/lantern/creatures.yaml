# yaml-language-server: $schema=../../build/schemas/lantern/creatures.schema.json
title: Creatures
# Each row is a stat block. A table with long texts gets this layout unasked.
layout: entries
entry: {sections: lore}
columns:
  name: text
  # A picture's path starts from docs/lantern/.
  portrait: {type: image, optional: true}
  health: integer
  bite:
    type: record
    fields: {damage: dice, venomous: {type: boolean, default: false}}
  fears: {type: ref, to: weapons, many: true, default: []}
  lore: markdown
rows:
  - name: Wick moth
    portrait: moth.svg
    health: 2
    bite: {damage: 1}
    fears: [Sling]
    lore: It eats **light**, and so follows any lantern.
  - name: Soot hound
    health: 9
    bite: {damage: d6, venomous: true}
    fears: [Knife, Miner's pick]
    lore: It hunts where the [[creatures/wick-moth|moths]] have fed.
