# yaml-language-server: $schema=../../build/schemas/lantern/levels.schema.json
title: Levels
columns:
  name: text
  # A row holds from its threshold up to the next.
  experience: threshold
  health: integer
rows:
  - {name: Spark, experience: 0, health: 8}
  - {name: Flame, experience: 100, health: 12}
  - {name: Beacon, experience: 300, health: 18}
charts:
  - {type: line, column: health}
