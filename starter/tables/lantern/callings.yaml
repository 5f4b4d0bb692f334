# yaml-language-server: $schema=../../build/schemas/lantern/callings.schema.json
title: Callings
columns:
  name: text
  knacks: {type: ref, to: knacks, many: true}
rows:
  - {name: Miner, knacks: [Sure foot, Stone ear]}
  - {name: Hunter, knacks: [Sure foot, Stare down]}
