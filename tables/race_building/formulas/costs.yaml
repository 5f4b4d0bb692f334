# What a race and its traits cost.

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
        times: times_taken
        detail: trait_detail
    disadvantages:
      type: record
      many: true
      default: []
      about: Banes have a list of their own.
      fields:
        trait: {type: ref, to: disadvantages}
        times: times_taken
        detail: trait_detail
    banes:
      type: record
      many: true
      default: []
      fields:
        severity: bane_severity
        rarity: bane_rarity
        source: {type: text, optional: true, about: The thing that does the harm.}
  steps:
    advantage_list:
      title: Advantages taken
      value: >-
        [record(trait=advantages[n].trait, detail=advantages[n].detail, times=times,
        amount=benefit(advantages[n].trait, max(times, 1)), cost=advantages[n].trait.cost * times)
        for n in range(len(advantages))
        for times in [times_counted(advantages[n].times, advantages[n].trait.adds_up,
        any(earlier.trait == advantages[n].trait for earlier in advantages[:n]))]]
    disadvantage_list:
      title: Disadvantages taken
      value: >-
        [record(trait=disadvantages[n].trait, detail=disadvantages[n].detail, times=times,
        amount=drawback(disadvantages[n].trait, max(times, 1)), cost=disadvantages[n].trait.cost * times)
        for n in range(len(disadvantages))
        for times in [times_counted(disadvantages[n].times, disadvantages[n].trait.adds_up,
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
    - each: line in disadvantages
      that: line.trait.kind != "Bane"
      message: A Bane's cost depends on its rarity. Move it from the disadvantages to the Banes.
    - each: line in advantages if not line.trait.adds_up
      that: sum(other.times for other in advantages if other.trait == line.trait) <= 1
      message: &once "{line.trait} counts once."
      warn: true
    - each: line in disadvantages if not line.trait.adds_up
      that: sum(other.times for other in disadvantages if other.trait == line.trait) <= 1
      message: *once
      warn: true
    - each: line in disadvantages if line.trait.kind in ["Weak point", "Discrimination"]
      that: all(other.trait == line.trait for other in disadvantages if other.trait.kind == line.trait.kind)
      message: Two grades of one trait are for the game master to allow.
      warn: true
  examples:
    - title: As a package
      given: &traits
        advantages: [{trait: size-change}, {trait: regeneration}, {trait: feat}]
        disadvantages: [{trait: impaired-movement}]
      result: {subtotal: 8, cost: 2}
    - title: Bought singly
      given: {<<: *traits, mode: Individual}
      result: {cost: 8}
    - title: Quarter points and two Banes
      given:
        advantages: [{trait: skill-bonus, times: 3}]
        banes: [{severity: severe, rarity: uncommon}, {severity: minor, rarity: well-known}]
      result: {advantage_cost: 0.75, bane_cost: -3.75, cost: -9}
    - title: Stacked disadvantages
      given:
        disadvantages: [{trait: cannot-heal, times: 2}, {trait: discrimination-small}, {trait: discrimination-large}]
      result: {disadvantage_cost: -7}
      warns: [Cannot heal counts once, Two grades]

bane_cost:
  title: Cost of a Bane
  about: The cost of its severity times the multiplier of its rarity, with no rounding.
  inputs: {severity: bane_severity, rarity: bane_rarity}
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
    rarity: {type: bane_rarity, about: Counts only for a Bane.}
    times: times_taken
  steps:
    advantage_cost:
      title: Cost of the advantage
      value: 0 if advantage is None else advantage.cost * times_counted(times, advantage.adds_up)
    disadvantage_cost:
      title: Cost of the disadvantage
      value: >-
        0 if disadvantage is None
        else times_counted(times, disadvantage.adds_up)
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

times_counted:
  title: Times that a trait counts
  helper: true
  inputs:
    times: times_taken
    adds_up: {type: boolean, title: Has an amount or a subject, default: true}
    repeated: {type: boolean, title: Already listed, default: false}
  result: times if adds_up else 0 if repeated else 1
