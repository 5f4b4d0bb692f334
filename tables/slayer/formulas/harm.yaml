# Helpers for protection, wounds and critical hits.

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

has_plasma:
  title: Source of plasma
  helper: true
  about: A plasma cell, or the power plant of a suit.
  inputs:
    worn: armor_worn
    items: equipment_list
  result: '"plasma-cell" in items or len(best_suit(worn)) > 0'

deflector_pool:
  title: Full deflector
  helper: true
  inputs: {accelerator: accelerator}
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

green_modifier:
  title: Green modifier
  helper: true
  about: What an untrained character adds to a roll.
  inputs: {green: green, green_penalty: green_penalty}
  steps:
    least: {title: Usual penalty, value: 'figures["green-penalty"].value'}
    penalty: least if green_penalty is None else green_penalty
  result: penalty if green else 0
  requires:
    - that: penalty >= least
      message: The Green penalty is never less than {least}.
  examples:
    - {given: {green: true}, result: 10}

risks_wound:
  title: Risk of a wound
  helper: true
  about: Whether a [[wound_check|wound check]] is due.
  inputs: {modified_roll: modified_roll, damage: damage_taken}
  result: modified_roll < figures["wound-roll"].value or damage > figures["wound-damage"].value

location_at:
  title: Body location
  helper: true
  about: Higher rolls land on gear instead.
  inputs:
    location_roll: {type: integer, minimum: 1, maximum: 12, default: 1}
  result: >-
    locations_1a.at(location_roll).location if location_roll <= figures["body-slots"].value else None

roll_side:
  title: Left or right
  helper: true
  inputs:
    location: {type: ref, to: body_locations, default: arm}
  result: None if not location.sided else roll(sides).name

roll_burning:
  title: Rounds of burning
  helper: true
  inputs:
    ammunition: {type: ref, to: ammunition, default: ic}
  result: roll(ammunition.burn_rounds) if ammunition.burn_rounds is not None else 0

gear_at_risk:
  title: Gear at risk
  helper: true
  about: >-
    Everything that needs an equipment slot: the carried gear, a deflector worn on
    its own, and the myomer bundles of each body part.
  inputs: {worn: armor_worn, carried: gear_carried, myomer: myomer}
  steps:
    listed: >-
      [record(item=entry.item, count=entry.count, slots=entry.slots) for entry in carried]
    loose:
      title: Deflector worn on its own
      value: >-
        "deflector" in worn and count_of(carried, "deflector") == 0
        and not any("deflector" in suit.systems for suit in worn)
    others: >-
      ([equipment["deflector"]] if loose else []) + [equipment["myomer-bundles"] for part in myomer]
  result: listed + [record(item=item, count=1, slots=None) for item in others]
