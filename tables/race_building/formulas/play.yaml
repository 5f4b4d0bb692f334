# Endurance, recovery and traits in play.

modifier:
  title: Modifier
  about: The usual d20 modifier for a stat, which these rules are assumed to mean.
  inputs:
    score: ability_score
  result: floor((score - figures["modifier-base"].value) / figures["modifier-step"].value)
  examples:
    - {given: {score: 15}, result: 2}
    - {given: {score: 9}, result: -1}

recovery:
  title: Recovery
  about: Worked out from the four scores, through their [[modifier|modifiers]].
  inputs: {strength: ability_score, constitution: ability_score, wisdom: ability_score, charisma: ability_score}
  result: modifier(strength) + modifier(constitution) + modifier(wisdom) + modifier(charisma)
  examples:
    - given: {strength: 14, constitution: 15, wisdom: 12, charisma: 9}
      result: 4

endurance:
  title: Endurance
  inputs:
    strength: ability_score
    constitution: ability_score
    wisdom: ability_score
    charisma: ability_score
    level: level
  steps:
    start: {title: Starting Endurance, value: constitution + wisdom + charisma}
    gains:
      title: Levels of growth
      value: max(level - figures["endurance-growth-level"].value + 1, 0)
  result: start + gains * max(recovery(strength, constitution, wisdom, charisma), 0)
  examples:
    - {given: {strength: 14, constitution: 15, wisdom: 12, charisma: 9}, result: 36}
    - {given: {strength: 14, constitution: 15, wisdom: 12, charisma: 9, level: 3}, result: 44}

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
    endurance_lost: points_lost
    hit_points_lost: points_lost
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
    strength: ability_score
    constitution: ability_score
    wisdom: ability_score
    charisma: ability_score
    level: level
    hit_points: {type: integer, title: Full hit points, minimum: 1, default: 10, about: From your d20 game.}
    endurance_now: endurance_now
    hit_points_now: hit_points_now
  steps:
    recovery: recovery(strength, constitution, wisdom, charisma)
    endurance: endurance(strength, constitution, wisdom, charisma, level)
  examples:
    - {given: {strength: 14, constitution: 15, wisdom: 12, charisma: 9, level: 3}, result: {recovery: 4, endurance: 44}}

recover:
  title: A character's rest
  helper: true
  about: What [[rest|resting]] leaves a character with.
  inputs:
    recovery: {type: integer, default: 4}
    endurance: {type: integer, title: Full Endurance, minimum: 0, default: 30}
    hit_points: {type: integer, title: Full hit points, minimum: 1, default: 10}
    endurance_now: {type: endurance_now, optional: false, default: 0}
    hit_points_now: {type: hit_points_now, optional: false, default: 0}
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
    endurance_now: {type: endurance_now, optional: false, default: 30}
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
    times: {type: times_taken, title: Times taken for this attack}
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
    severity: severity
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

times_counted:
  title: Times that a trait counts
  helper: true
  inputs:
    times: times_taken
    adds_up: {type: boolean, title: Has an amount or a subject, default: true}
    repeated: {type: boolean, title: Already listed, default: false}
  result: times if adds_up else 0 if repeated else 1
