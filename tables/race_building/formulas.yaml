race:
  title: Race
  about: Choose the traits of a race, and see what it costs to belong to it.
  inputs:
    name: {type: text, optional: true}
    description:
      type: text
      optional: true
      about: Who they are and how they live.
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
  offers:
    disadvantages: >-
      [trait for trait in disadvantages if trait.kind != "Bane"]
  steps:
    advantage_list:
      title: Advantages taken
      value: >-
        [record(trait=advantages[n].trait, detail=advantages[n].detail, times=times,
        amount=benefit(advantages[n].trait, max(times, 1)), cost=advantages[n].trait.cost * times)
        for n in range(len(advantages))
        for times in [times_counted(advantages[n].times,
        advantages[n].trait.subject or advantages[n].trait.amount is not None,
        any(earlier.trait == advantages[n].trait for earlier in advantages[:n]))]]
    disadvantage_list:
      title: Disadvantages taken
      value: >-
        [record(trait=disadvantages[n].trait, detail=disadvantages[n].detail, times=times,
        amount=drawback(disadvantages[n].trait, max(times, 1)), cost=disadvantages[n].trait.cost * times)
        for n in range(len(disadvantages))
        for times in [times_counted(disadvantages[n].times,
        disadvantages[n].trait.subject or disadvantages[n].trait.amount is not None,
        any(earlier.trait == disadvantages[n].trait for earlier in disadvantages[:n]))]]
    advice: >-
      unique([advantages[n].trait.name + " counts once." for n in range(len(advantages))
      if advantage_list[n].times < advantages[n].times]
      + [disadvantages[n].trait.name + " counts once." for n in range(len(disadvantages))
      if disadvantage_list[n].times < disadvantages[n].times])
    advantage_cost:
      title: Cost of advantages
      unit: points
      value: sum(line.cost for line in advantage_list)
    disadvantage_cost:
      title: Cost of disadvantages
      unit: points
      value: sum(line.cost for line in disadvantage_list)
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
      value: >-
        0 if advantage is None
        else advantage.cost * times_counted(times, advantage.subject or advantage.amount is not None)
    disadvantage_cost:
      title: Cost of the disadvantage
      value: >-
        0 if disadvantage is None
        else times_counted(times, disadvantage.subject or disadvantage.amount is not None)
        * (disadvantage.cost if disadvantage.kind != "Bane"
        else sum(bane_cost(bane, rarity) for bane in banes if bane.disadvantage == disadvantage))
  result: {value: -(advantage_cost + disadvantage_cost), unit: points}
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
    level: &level {type: integer, minimum: 1, default: 1}
  steps:
    start: {title: Starting Endurance, value: constitution + wisdom + charisma}
    gains:
      title: Levels of growth
      value: max(level - figures["endurance-growth-level"].value + 1, 0)
  result: start + gains * max(recovery(strength, constitution, wisdom, charisma), 0)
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

stamina:
  title: Endurance and Recovery
  about: Both figures from one set of scores.
  inputs:
    strength: *score
    constitution: *score
    wisdom: *score
    charisma: *score
    level: *level
    hit_points: {type: integer, title: Full hit points, minimum: 1, default: 10, about: From your d20 game.}
    endurance_now: &endurance_now {type: integer, title: Endurance, minimum: 0, optional: true}
    hit_points_now: &hit_points_now {type: integer, title: Hit points, optional: true}
  steps:
    recovery: recovery(strength, constitution, wisdom, charisma)
    endurance: endurance(strength, constitution, wisdom, charisma, level)
  examples:
    - {given: {<<: *hardy, level: 3}, result: {recovery: 4, endurance: 44}}

recover:
  title: A character's rest
  helper: true
  about: What [[rest|resting]] leaves a character with.
  inputs:
    recovery: {type: integer, default: 4}
    endurance: {type: integer, title: Full Endurance, minimum: 0, default: 30}
    hit_points: {type: integer, title: Full hit points, minimum: 1, default: 10}
    endurance_now: {<<: *endurance_now, optional: false, default: 0}
    hit_points_now: {<<: *hit_points_now, optional: false, default: 0}
    minutes:
      type: integer
      title: Minutes out of combat
      minimum: 0
      optional: true
      about: Leave it blank for one undisturbed round of combat.
  steps:
    regained: >-
      rest(recovery, 0 if minutes is None else minutes, 1 if minutes is None else 0,
      max(endurance - endurance_now, 0), max(hit_points - hit_points_now, 0))
    healed: {unit: hit points, value: regained.hit_points}
    endurance_now: endurance_now + regained.endurance
    hit_points_now: hit_points_now + healed

exert:
  title: Spending Endurance
  helper: true
  inputs:
    cost: {type: integer, title: Endurance to spend, minimum: 1, default: 1}
    endurance_now: {<<: *endurance_now, optional: false, default: 30}
  steps:
    endurance_now: endurance_now - cost
  requires:
    - that: endurance_now >= 0
      field: cost
      message: There is not that much Endurance left.

vulnerable_damage:
  title: Damage with a vulnerability
  inputs:
    damage: {type: integer, minimum: 0, default: 12}
    times: {<<: *times, title: Times taken for this attack}
  steps:
    extra: {title: Extra damage, value: 'floor(damage * times * figures["vulnerability-percent"].value / 100)'}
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
    signed(figures["vulnerability-percent"].value * times) + "%" if trait == "vulnerability"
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
    times: *times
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

times_counted:
  title: Times that a trait counts
  helper: true
  inputs:
    times: *times
    adds_up: {type: boolean, title: Has an amount or a subject, default: true}
    repeated: {type: boolean, title: Already listed, default: false}
  result: times if adds_up else 0 if repeated else 1
