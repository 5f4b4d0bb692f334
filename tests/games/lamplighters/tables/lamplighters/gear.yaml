columns: {name: text, load: {type: integer, optional: true}}
rows:
  - {name: Lantern}
  - {name: Knife}
  - {name: Picks}
  - {name: Lamp oil}
  - {name: Forged pass}
  - {name: Pistol}
  - {name: Rope, load: 2}
  - {name: Ladder, load: 3}
  - {name: Crowbar, load: 2}
