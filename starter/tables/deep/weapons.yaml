# yaml-language-server: $schema=../../build/schemas/deep/weapons.schema.json
# A file named like one of Lantern's changes that table.
columns:
  wet: {type: boolean, title: Works when wet, default: false}
rows:
  # `like` starts from another row.
  - {name: Harpoon, like: knife, damage: d8, weight: 1, price: 12, wet: true}
change:
  sling: {damage: d4}
