# yaml-language-server: $schema=../../build/schemas/lantern/loot.schema.json
title: Loot
columns:
  roll: {type: range, dice: d6}
  find: text
  coins: dice
rows:
  - {roll: 1-3, find: Candle ends, coins: 1}
  - {roll: 4-5, find: A lost purse, coins: 2d6}
  - {roll: 6, find: Raw silver, coins: 1d6x10}
