# What deflectors and armor soak.

protection:
  title: Protection
  helper: true
  about: >-
    The three pools that soak damage, and a suit's charges, when they are full. A second
    deflector or suit adds nothing.
  inputs: {worn: armor_worn, carried: gear_carried}
  steps:
    has_deflector: >-
      "deflector" in worn or any("deflector" in suit.systems for suit in worn)
      or count_of(carried, "deflector") > 0
    accelerator: count_of(carried, "deflection-accelerator") > 0
    deflector: {title: Deflector points, value: deflector_pool(accelerator) if has_deflector else 0}
    jacket:
      title: Jacket points
      value: armor["fibrous-jacket"].points if "fibrous-jacket" in worn else 0
    powered:
      title: Powered armor points
      value: sum(suit.points for suit in best_suit(worn))
    charges:
      title: Suit charges
      value: sum(suit.power_plant for suit in best_suit(worn) if suit.power_plant is not None)
  examples:
    - given: {worn: [reaper]}
      result: {deflector: 20, jacket: 0, powered: 60, charges: 30}
    - given: {worn: [gladiator, reaper], carried: [{item: deflection-accelerator}]}
      result: {deflector: 25, powered: 60}

deflector_pool:
  title: Full deflector
  helper: true
  inputs: {accelerator: has_accelerator}
  result: >-
    armor["deflector"].points + (device_figures["accelerator-bonus"].value if accelerator else 0)

best_suit:
  title: Powered suit that counts
  helper: true
  about: Of several, the one with the most armor.
  inputs: {worn: armor_worn}
  steps:
    powered: >-
      [suit for suit in worn if suit.power_plant is not None]
  result: >-
    [suit for suit in powered if suit.points == max(other.points for other in powered)][:1]

soaked:
  title: Damage soaked
  helper: true
  about: What one layer of protection takes out of a hit.
  inputs:
    damage: {type: integer, minimum: 0, default: 10}
    points: {type: integer, title: Points in the layer, minimum: 0, default: 20}
    critical: {type: boolean, default: false}
  result: 0 if critical else min(damage, points)
  examples:
    - {given: {damage: 10, points: 20}, result: 10}
