title: Weapons
about: >-
  One row for each way to fire a weapon. Every attack spends [[ammunition|ammunition]] from
  the weapon's [[loads|load]], and its damage must get past the target's
  [[armor|armor]]. Slots and tech classes are under [[equipment]]. Compare the
  [[variable_dice/weapons|weapons of Variable Dice]].
group_by: group
columns:
  name: text
  group: {type: choice, of: [Heavy, Assault]}
  damage: {type: dice, priority: 1}
  average: {type: number, formula: mean(damage)}
  range:
    type: integer
    minimum: 1
    unknown: true
    priority: 2
    about: The game names no unit.
  attacks:
    type: integer
    minimum: 1
    priority: 4
    about: The most attacks in one turn.
  spent:
    type: integer
    minimum: 1
    about: The rounds or charges that one attack uses.
  per_turn:
    type: number
    formula: average * attacks
    about: Average damage in a turn when every attack hits.
  per_round:
    type: number
    title: Per ammo
    formula: average / spent
    about: Average damage for each round or charge spent.
  ammunition: {type: ref, to: ammunition, title: Ammo, priority: 3}
  load: {type: ref, to: loads}
  skill: {type: ref, to: skills}
  equipment: {type: ref, to: equipment}
  host:
    type: ref
    to: equipment
    title: Fitted to
    optional: true
charts:
  - {type: bars, column: damage, title: Damage of one attack}
  - type: distribution
    column: damage
    title: Damage of the chain guns
    rows: [lt-chain-gun, hv-chain-gun, assault-chain-gun]
rows:
  - id: blaster-c1
    name: C1 blaster
    group: Heavy
    damage: 30
    range: unknown
    attacks: 3
    spent: 2
    ammunition: pc
    load: plasma-cell
    skill: blaster
    equipment: blaster-c1
  - id: blaster-c2
    name: C2 blaster
    aliases: [Auto-blaster]
    group: Heavy
    damage: 50
    range: unknown
    attacks: 5
    spent: 3
    ammunition: pc
    load: plasma-cell
    skill: blaster
    equipment: blaster-c2
  - id: blaster-c3
    name: C3 blaster
    group: Heavy
    damage: 100
    range: unknown
    attacks: 2
    spent: 5
    ammunition: pc
    load: plasma-cell
    skill: blaster
    equipment: blaster-c3
  - id: grenade-launcher-blaster
    name: Grenade launcher on a C3 blaster
    group: Heavy
    damage: 200
    range: 50
    attacks: 1
    spent: 1
    ammunition: he-i
    load: grenade-launcher
    skill: heavy
    equipment: grenade-launcher
    host: blaster-c3
  - id: lt-chain-gun
    name: Light chain gun
    group: Heavy
    damage: 10+1d10
    range: unknown
    attacks: 3
    spent: 10
    ammunition: sh
    load: chain-gun
    skill: heavy
    equipment: lt-chain-gun
  - id: hv-chain-gun
    name: Heavy chain gun
    group: Heavy
    damage: 15+2d10
    range: unknown
    attacks: 2
    spent: 20
    ammunition: sh
    load: chain-gun
    skill: heavy
    equipment: hv-chain-gun
  - id: assault-chain-gun
    name: Assault chain gun
    group: Assault
    damage: 20+3d10
    range: unknown
    attacks: 1
    spent: 40
    ammunition: sh
    load: assault-chain-gun
    skill: assault
    equipment: assault-chain-gun
  - id: grenade-launcher-chain-gun
    name: Grenade launcher on an assault chain gun
    group: Assault
    damage: 200
    range: 50
    attacks: 1
    spent: 1
    ammunition: he-i
    load: grenade-launcher
    skill: assault
    equipment: grenade-launcher
    host: assault-chain-gun
  - id: auto-cannon-incendiary
    name: Auto cannon, incendiary
    group: Assault
    damage: 10
    range: 100
    attacks: 2
    spent: 1
    ammunition: ic
    load: auto-cannon
    skill: assault
    equipment: auto-cannon
  - id: auto-cannon-armor-piercing
    name: Auto cannon, armor-piercing
    group: Assault
    damage: 25
    range: 400
    attacks: 3
    spent: 1
    ammunition: ap
    load: auto-cannon
    skill: assault
    equipment: auto-cannon
  - id: auto-cannon-explosive
    name: Auto cannon, explosive
    group: Assault
    damage: 30
    range: 200
    attacks: 1
    spent: 1
    ammunition: he-i
    load: auto-cannon
    skill: assault
    equipment: auto-cannon
  - id: hoc-incendiary
    name: H.O.C., incendiary
    group: Assault
    damage: 10
    range: 100
    attacks: 5
    spent: 4
    ammunition: ic
    load: hoc
    skill: assault
    equipment: hoc
  - id: hoc-armor-piercing
    name: H.O.C., armor-piercing
    group: Assault
    damage: 25
    range: 400
    attacks: 5
    spent: 4
    ammunition: ap
    load: hoc
    skill: assault
    equipment: hoc
  - id: hoc-high-explosive
    name: H.O.C., high explosive
    group: Assault
    damage: 20
    range: 200
    attacks: 5
    spent: 4
    ammunition: he-i
    load: hoc
    skill: assault
    equipment: hoc
  - id: mini-launcher-incendiary
    name: Mini launcher, incendiary
    group: Assault
    damage: 25
    range: 200
    attacks: 2
    spent: 2
    ammunition: ic
    load: mini-launcher
    skill: assault
    equipment: mini-launcher
  - id: mini-launcher-explosive
    name: Mini launcher, explosive
    group: Assault
    damage: 20
    range: 200
    attacks: 2
    spent: 2
    ammunition: he-i
    load: mini-launcher
    skill: assault
    equipment: mini-launcher
  - id: mini-launcher-high-explosive
    name: Mini launcher, high explosive
    group: Assault
    damage: 40
    range: 200
    attacks: 2
    spent: 2
    ammunition: he-ii
    load: mini-launcher
    skill: assault
    equipment: mini-launcher
  - id: energy-blast
    name: Energy blast
    group: Assault
    damage: 250
    range: 400
    attacks: 5
    spent: 8
    ammunition: pc
    load: plasma-cell
    skill: assault
    equipment: energy-blast
  - id: pac
    name: P.A.C.
    aliases: [Particle acceleration cannon]
    group: Assault
    damage: 300
    range: 100
    attacks: 3
    spent: 10
    ammunition: pc
    load: plasma-cell
    skill: assault
    equipment: pac
