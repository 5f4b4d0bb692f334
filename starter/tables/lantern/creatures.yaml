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
    # What stands between {if …} and {end if} is left out where that field is empty.
    template: "{damage}{if venomous}, venomous{end if}"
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
  # A secret. Players' outputs have no trace of it; to see it, run `rulewright serve --audience gm`.
  - name: The Snuffer
    audience: gm
    health: 20
    bite: {damage: 2d6}
    lore: It waits in the lowest cave, and every moth is its eye.
