title: Ships
about: The four basic kinds of spacecraft. The game names them but gives no figures.
columns:
  name: text
  skill: {type: ref, to: skills}
rows:
  - {name: Fighter, skill: pilot}
  - {name: Freighter, skill: pilot}
  - {name: Shuttle, skill: pilot}
  - {name: Cruiser, skill: pilot}
