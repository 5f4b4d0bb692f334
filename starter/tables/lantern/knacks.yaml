# yaml-language-server: $schema=../../build/schemas/lantern/knacks.schema.json
title: Knacks
columns:
  name: text
  effect: text
  # A rule cell is an expression, so each row carries its own prerequisite.
  needs: {type: rule, gives: boolean, sees: {experience: integer, nerve: integer}, default: yes}
rows:
  - {name: Sure foot, effect: You never fall into a pit.}
  - {name: Stone ear, effect: You hear a rockfall coming., needs: experience >= 100}
  - {name: Stare down, effect: A hound backs away from you., needs: nerve >= 3}
