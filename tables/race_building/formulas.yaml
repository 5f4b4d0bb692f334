race:
  title: Race
  about: Choose the traits of a race, and see what it costs to belong to it.
  inputs:
    name: {type: text, optional: true}
    description:
      type: text
      optional: true
      about: Its history, culture, social order and outlook.
    mode:
      type: choice
      title: Bought as
      of: [Package, Individual]
      default: Package
      about: A numerous race is a package and gets the discount. A rare one buys its traits singly.
    advantages:
      type: record
      many: true
      default: []
      fields:
        trait: {type: ref, to: advantages}
        times: &times {type: integer, minimum: 1, default: 1}
        detail: &detail
          {type: text, optional: true, about: "Which stat, skill, feat or attack it applies to."}
    disadvantages:
      type: record
      many: true
      default: []
      about: Banes have a list of their own.
      fields:
        trait: {type: ref, to: disadvantages}
        times: *times
        detail: *detail
    banes:
      type: record
      many: true
      default: []
      fields:
        severity: &severity {type: ref, to: banes, default: minor}
        rarity: &rarity {type: ref, to: bane_rarities, default: little-known}
        source: {type: text, optional: true, about: The thing that does the harm.}
  steps:
    advantage_cost:
      title: Cost of advantages
      unit: points
      value: sum(entry.trait.cost * entry.times for entry in advantages)
    disadvantage_cost:
      title: Cost of disadvantages
      unit: points
      value: sum(entry.trait.cost * entry.times for entry in disadvantages)
    bane_cost:
      title: Cost of Banes
      unit: points
      value: sum(bane_cost(bane.severity, bane.rarity) for bane in banes)
    subtotal:
      title: Cost of all traits
      unit: points
      value: advantage_cost + disadvantage_cost + bane_cost
    discount:
      unit: points
      value: figures["package-discount"].value if mode == "Package" else 0
    cost: {unit: points, value: subtotal - discount}
    misplaced:
      title: Banes without a rarity
      value: sum(entry.trait.kind == "Bane" for entry in disadvantages)
    advantage_list:
      title: Advantages taken
      value: >-
        [record(trait=entry.trait, detail=entry.detail, times=entry.times,
        amount=entry.trait.amount * entry.times if entry.trait.amount is not None else None,
        cost=entry.trait.cost * entry.times) for entry in advantages]
    disadvantage_list:
      title: Disadvantages taken
      value: >-
        [record(trait=entry.trait, detail=entry.detail, times=entry.times,
        amount=drawback(entry.trait, entry.times), cost=entry.trait.cost * entry.times)
        for entry in disadvantages]
    bane_list:
      title: Banes taken
      value: >-
        [record(source=bane.source, severity=bane.severity, damage=bane.severity.damage,
        rarity=bane.rarity, research_dc=bane.rarity.research_dc,
        cost=bane_cost(bane.severity, bane.rarity)) for bane in banes]
    attacks:
      title: Natural attacks
      value: >-
        [record(weapon=weapon, damage=weapon.damage, adds_strength=weapon.adds_strength,
        range_increment=weapon.range_increment) for weapon in natural_weapons
        if any(entry.trait == weapon.advantage for entry in advantages)]
    weak_spots:
      title: Weak points taken
      value: >-
        [record(size=spot, called_shot=spot.called_shot) for spot in weak_points
        if any(entry.trait == spot.disadvantage for entry in disadvantages)]
  requires:
    - that: misplaced == 0
      message: A Bane's cost depends on its rarity. Move it from the disadvantages to the Banes.
  examples:
    - title: As a package
      given: &troll
        advantages: [{trait: size-change}, {trait: regeneration}, {trait: feat}]
        disadvantages: [{trait: impaired-movement}]
      result: {subtotal: 8, cost: 2}
    - title: Bought singly
      given: {<<: *troll, mode: Individual}
      result: {cost: 8}
    - title: Quarter points and two Banes
      given:
        advantages: [{trait: skill-bonus, times: 3}]
        banes: [{severity: severe, rarity: uncommon}, {severity: minor, rarity: well-known}]
      result: {advantage_cost: 0.75, bane_cost: -3.75, cost: -9}

bane_cost:
  title: Cost of a Bane
  inputs: {severity: *severity, rarity: *rarity}
  result: {value: severity.disadvantage.cost * rarity.multiplier, unit: points}
  examples:
    - {given: {severity: severe, rarity: uncommon}, result: -2.25}

buy_off:
  title: Buying off a trait
  about: >-
    What one character pays to be without traits of their race. A negative figure
    is points given back.
  inputs:
    advantage: {type: ref, to: advantages, optional: true}
    disadvantage: {type: ref, to: disadvantages, optional: true}
    rarity: {<<: *rarity, about: Counts only for a Bane.}
    times: *times
  steps:
    advantage_cost:
      title: Cost of the advantage
      value: advantage.cost if advantage is not None else 0
    disadvantage_cost:
      title: Cost of the disadvantage
      value: >-
        0 if disadvantage is None else disadvantage.cost if disadvantage.kind != "Bane"
        else sum(bane_cost(bane, rarity) for bane in banes if bane.disadvantage == disadvantage)
  result: {value: -(advantage_cost + disadvantage_cost) * times, unit: points}
  examples:
    - {given: {disadvantage: cannot-heal}, result: 4}
    - {given: {advantage: feat}, result: -2}
    - {given: {disadvantage: bane-severe, rarity: rare}, result: 1.5}

human_cost:
  title: Cost of being human
  about: The two figures for the [[human_package|human package]]. The stated one is the discount.
  steps:
    itemized: {title: Sum of its rows, unit: points, value: sum(trait.cost for trait in human_package)}
    stated: {title: Stated cost, unit: points, value: 'figures["package-discount"].value'}
  examples:
    - result: {itemized: 5, stated: 6}

modifier:
  title: Modifier
  about: The usual d20 modifier for a stat, which these rules are assumed to mean.
  inputs:
    score: &score {type: integer, minimum: 0, default: 10}
  result: floor((score - figures["modifier-base"].value) / figures["modifier-step"].value)
  examples:
    - {given: {score: 15}, result: 2}
    - {given: {score: 9}, result: -1}

recovery:
  title: Recovery
  about: Worked out from the four scores, through their [[modifier|modifiers]].
  inputs: {strength: *score, constitution: *score, wisdom: *score, charisma: *score}
  result: modifier(strength) + modifier(constitution) + modifier(wisdom) + modifier(charisma)
  examples:
    - given: &hardy {strength: 14, constitution: 15, wisdom: 12, charisma: 9}
      result: 4

endurance:
  title: Endurance
  inputs:
    strength: *score
    constitution: *score
    wisdom: *score
    charisma: *score
    level: {type: integer, minimum: 1, default: 1}
  steps:
    start: {title: Starting Endurance, value: constitution + wisdom + charisma}
    gains:
      title: Levels of growth
      value: max(level - figures["endurance-growth-level"].value + 1, 0)
  result: start + gains * recovery(strength, constitution, wisdom, charisma)
  examples:
    - {given: *hardy, result: 36}
    - {given: {<<: *hardy, level: 3}, result: 44}

rest:
  title: Recovering over time
  about: Endurance and hit points come back together, each up to what was lost.
  inputs:
    recovery: {type: integer, default: 4}
    minutes: {type: integer, title: Minutes out of combat, minimum: 0, default: 1}
    rounds:
      type: integer
      title: Undisturbed full rounds in combat
      minimum: 0
      default: 0
      about: A round in which the character acts or defends does not count.
    endurance_lost: &lost {type: integer, minimum: 0, optional: true, about: Leave it blank for no limit.}
    hit_points_lost: *lost
  steps:
    recoveries: floor(minutes / figures["recovery-minutes"].value) + rounds
    most: {title: Most regained, value: "recoveries * max(recovery, 0)"}
    endurance:
      title: Endurance regained
      value: min(most, endurance_lost) if endurance_lost is not None else most
    hit_points:
      title: Hit points regained
      value: min(most, hit_points_lost) if hit_points_lost is not None else most
  examples:
    - given: {recovery: 4, minutes: 5, endurance_lost: 30, hit_points_lost: 6}
      result: {endurance: 20, hit_points: 6}

vulnerable_damage:
  title: Damage with a vulnerability
  inputs:
    damage: {type: integer, minimum: 0, default: 12}
  steps:
    extra: {title: Extra damage, value: 'floor(damage * figures["vulnerability-percent"].value / 100)'}
  result: damage + extra
  examples:
    - {given: {damage: 12}, result: 15}
    - {given: {damage: 7}, result: 8}

called_shot:
  title: Called shot at a weak point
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
  inputs:
    severity: *severity
    rounds: {type: integer, title: Rounds of exposure, minimum: 0, maximum: 1000, default: 1}
  result: sum(roll(severity.damage) for _ in range(rounds))
  examples:
    - {given: {severity: moderate, rounds: 2}, rolls: [1, 6, 3, 4], result: 14}

natural_damage:
  title: Damage from a natural weapon
  about: If a weak blow comes to less than 1, use the minimum of your d20 game.
  inputs:
    weapon: {type: ref, to: natural_weapons, default: melee-d6}
    strength: *score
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
    times: *times
  result: >-
    "unknown" if not known(trait.amount)
    else None if trait.amount is None
    else ("−" if trait.amount < 0 else "") + text(abs(trait.amount * times))
