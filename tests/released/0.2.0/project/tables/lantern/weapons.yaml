# yaml-language-server: $schema=../../build/schemas/lantern/weapons.schema.json
# The line above lets an editor complete this table's columns and choices.
title: Weapons
about: What a delver fights with. See how a [[strike]] works.
group_by: kind
columns:
  name: text
  kind: {type: choice, of: [Close, Far]}
  damage: dice
  # A column with a formula is worked out for you.
  average: {type: number, formula: mean(damage)}
  weight: {type: number, unit: stones}
  # An optional cell is left out where it does not apply.
  reach: {type: integer, unit: paces, optional: true}
  # Write `unknown` where the rules do not say.
  price: {type: integer, unit: coins, minimum: 0, unknown: true}
rows:
  - name: Knife
    aliases: [Dagger]
    kind: Close
    damage: d4
    weight: 1/4
    price: 2
  - name: Miner's pick
    kind: Close
    damage: 2d4+1
    weight: 1
    price: 9
    note: It also digs through a blocked passage in an hour.
  - name: Sling
    kind: Far
    damage: d6
    weight: 1/4
    reach: 30
    price: unknown
charts:
  - {type: bars, column: damage}
