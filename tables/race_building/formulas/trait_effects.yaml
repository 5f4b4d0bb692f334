# What traits do in play.

vulnerable_damage:
  title: Damage with a vulnerability
  about: The extra damage is added once for each time that the race has taken the trait.
  inputs:
    damage: {type: integer, minimum: 0, default: 12}
    times: {type: times_taken, title: Times taken for this attack}
  steps:
    extra: {title: Extra damage, value: 'floor(damage * disadvantages["vulnerability"].extra_damage(times) / 100)'}
  result: damage + extra
  examples:
    - {given: {damage: 12}, result: 15}
    - {given: {damage: 7}, result: 8}

called_shot:
  title: Called shot at a weak point
  about: >-
    Add the weak point's penalty to the attack roll. A total that reaches the armor
    class is a critical hit.
  inputs:
    weak_point: {type: ref, to: weak_points, default: small}
    attack_roll: {type: integer, default: 20, about: The die with all its usual bonuses.}
    armor_class: {type: integer, default: 15}
    aware: {type: boolean, title: Attacker knows of it, default: true}
  steps:
    total: attack_roll + weak_point.called_shot
    critical: {title: Critical hit, value: total >= armor_class}
  requires:
    - that: aware
      message: Only an attacker who knows of the weak point, or has researched it, can aim for it.
  examples:
    - given: {weak_point: tiny, attack_roll: 21, armor_class: 15}
      result: {total: 15, critical: true}

bane_damage:
  title: Damage from a Bane
  about: Roll the dice of the Bane's severity for each round of exposure, and add them up.
  inputs:
    severity: bane_severity
    rounds: {type: integer, title: Rounds of exposure, minimum: 0, maximum: 1000, default: 1}
  result: sum(roll(severity.damage) for _ in range(rounds))
  examples:
    - {given: {severity: moderate, rounds: 2}, rolls: [1, 6, 3, 4], result: 14}

natural_damage:
  title: Damage from a natural weapon
  about: If a weak blow comes to less than 1, use the minimum of your d20 game.
  inputs:
    weapon: {type: ref, to: natural_weapons, default: melee-d6}
    strength: ability_score
  steps:
    bonus: modifier(strength) if weapon.adds_strength else 0
  result: roll(weapon.damage) + bonus
  examples:
    - {given: {weapon: melee-d6, strength: 14}, rolls: [5], result: 7}

drawback:
  title: Size of a drawback
  helper: true
  about: The amount of a [[disadvantages|disadvantage]] that is taken several times.
  inputs:
    trait: {type: ref, to: disadvantages, default: impaired-movement}
    times: times_taken
  result: >-
    signed(trait.extra_damage(times)) + "%" if trait.extra_damage is not None
    else "unknown" if not known(trait.amount) else None if trait.amount is None
    else signed(trait.amount * times) + (" " + trait.unit if trait.unit is not None else "")
  examples:
    - {given: {trait: vulnerability}, result: +25%}
    - {given: {times: 2}, result: −20 ft}

benefit:
  title: Size of a benefit
  helper: true
  about: The amount of an [[advantages|advantage]] that is taken several times.
  inputs:
    trait: {type: ref, to: advantages, default: regeneration}
    times: times_taken
  result: >-
    None if trait.amount is None else signed(trait.amount * times) if trait.unit is None
    else text(trait.amount * times) + " " + trait.unit
  examples:
    - {given: {times: 2}, result: 2 per round}

signed:
  title: With its sign
  helper: true
  inputs:
    amount: {type: integer, default: 1}
  result: ("−" if amount < 0 else "+") + text(abs(amount))
