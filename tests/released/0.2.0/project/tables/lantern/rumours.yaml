# yaml-language-server: $schema=../../build/schemas/lantern/rumours.schema.json
title: Rumours
about: What is said at the mouth of the mine.
columns:
  # In place of ranges: a row with odds of 3 comes up three times as often as one with 1.
  odds: weight
  # A hole in braces is filled by dice, a roll on a table, or an expression.
  text: phrase
rows:
  - {id: lost, odds: 3, text: "{names} went down {2d4} days ago, and is not back."}
  - {id: find, odds: 2, text: "{names} came up with {lower(generate(loot))}."}
  - {id: both, odds: 1, text: "{rumours} What is more, {rumours}"}
