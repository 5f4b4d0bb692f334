title: Armor
about: >-
  Damage drains the deflector first, then a jacket, then powered armor, and only
  then health. Class 3 suits are powered armor, with hard points for [[weapons|weapons]].
  Compare the [[variable_dice/armor|armor of Variable Dice]].
columns:
  name: text
  points:
    type: integer
    title: Armor
    minimum: 0
    about: The pool that damage is taken from.
  soaks:
    type: boolean
    about: Whether the armor points stop any damage.
  suit_class: {type: integer, title: Class, minimum: 1, maximum: 3}
  heavy_hard_points:
    type: integer
    minimum: 0
    optional: true
    about: Mounts for weapons of the Heavy group.
  assault_hard_points:
    type: integer
    minimum: 0
    optional: true
    about: Mounts for weapons of the Assault group.
  power: {type: ref, to: ammunition, optional: true}
  power_plant:
    type: integer
    unit: charges
    minimum: 1
    optional: true
    about: Plasma that the wearer can spend, as from a cell.
  body_slots:
    type: integer
    minimum: 1
    maximum: 6
    optional: true
    about: How many of the body's slots it covers. No rule uses this, or Covers.
  covers: {type: ref, to: body_locations, many: true, optional: true}
  systems: {type: ref, to: equipment, many: true, title: Built-in systems}
rows:
  - name: Fibrous jacket
    points: 10
    soaks: true
    suit_class: 1
    body_slots: 2
    covers: [body]
    systems: []
  - name: Deflector
    points: 20
    soaks: true
    suit_class: 1
    power: pc
    systems: []
    note: >-
      Refills between rounds at the
      [[device_figures/deflector-recharge|recharge rate]]. On its own it is carried
      as [[equipment/deflector|equipment]].
  - name: Atmosphere suit
    points: 10
    soaks: false
    suit_class: 2
    heavy_hard_points: 0
    assault_hard_points: 0
    power: pc
    covers: [head, body, arm, leg]
    systems: [re-breather, cooling-system]
    note: Keeps its wearer alive in hostile surroundings. Any damage that gets past a deflector destroys it.
  - name: Recon suit
    points: 5
    soaks: false
    suit_class: 2
    heavy_hard_points: 0
    assault_hard_points: 0
    power: pc
    covers: [head, body, arm, leg]
    systems: [re-breather, cooling-system, tis, starlight-amplifier, sampler, gps]
    note: Any damage that gets past a deflector destroys it.
  - name: Gladiator
    points: 40
    soaks: true
    suit_class: 3
    heavy_hard_points: 2
    assault_hard_points: 0
    power: pc
    power_plant: 20
    body_slots: 3
    covers: [head, body, arm]
    systems: [re-breather, cooling-system, deflector]
  - name: Reaper
    points: 60
    soaks: true
    suit_class: 3
    heavy_hard_points: 2
    assault_hard_points: 1
    power: pc
    power_plant: 30
    body_slots: 4
    covers: [head, body, arm]
    systems: [re-breather, cooling-system, deflector, gps, tis, starlight-amplifier]
    note: Two of its slots are on the body.
  - name: Goliath
    points: 100
    soaks: true
    suit_class: 3
    heavy_hard_points: 2
    assault_hard_points: 2
    power: pc
    power_plant: 50
    body_slots: 5
    covers: [head, body, arm, leg]
    systems: [re-breather, cooling-system, deflector, gps, tis, starlight-amplifier, ltd]
    note: Two of its slots are on the body.
