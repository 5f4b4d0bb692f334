# Endurance and Recovery.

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
  inputs:
    strength: ability_score
    constitution: ability_score
    wisdom: ability_score
    charisma: ability_score
  result: modifier(strength) + modifier(constitution) + modifier(wisdom) + modifier(charisma)
  examples:
    - given: &scores {strength: 14, constitution: 15, wisdom: 12, charisma: 9}
      result: 4

endurance:
  title: Endurance
  about: The three scores added up, plus Recovery for each level of growth.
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
    - {given: *scores, result: 36}
    - {given: {<<: *scores, level: 3}, result: 44}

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
    endurance_now: {type: endurance_now, optional: true}
    hit_points_now: {type: integer, title: Hit points, optional: true}
  steps:
    recovery: recovery(strength, constitution, wisdom, charisma)
    endurance: endurance(strength, constitution, wisdom, charisma, level)
  examples:
    - {given: {<<: *scores, level: 3}, result: {recovery: 4, endurance: 44}}

recover:
  title: A character's rest
  helper: true
  about: What [[rest|resting]] leaves a character with.
  inputs:
    recovery: {type: integer, default: 4}
    endurance: {type: integer, title: Full Endurance, minimum: 0, default: 30}
    hit_points: {type: integer, title: Full hit points, minimum: 1, default: 10}
    endurance_now: {type: endurance_now, default: 0}
    hit_points_now: {type: integer, title: Hit points, default: 0}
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
    endurance_now: {type: endurance_now, default: 30}
  steps:
    endurance_now: endurance_now - cost
  requires:
    - that: endurance_now >= 0
      field: cost
      message: There is not that much Endurance left.
