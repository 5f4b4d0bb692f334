# Skill rolls, advancement and shots.

skill_roll:
  title: Skill roll
  about: One attempt at a task, with the experience that it earns and any level gained.
  inputs:
    level: skill_level
    target: target
    skill: {type: ref, to: skills, optional: true}
    experience: experience
    threshold: xp_threshold
    xp_rolls:
      type: integer
      title: Earlier rolls for XP
      minimum: 0
      default: 0
      about: In this adventure or this week.
  steps:
    start:
      title: Before the roll
      about: A skill that has enough XP already has risen, and rolls its new dice.
      value: advancement(level, experience, threshold)
    dice: skill_levels[start.new_level].dice
    chance:
      title: Chance of success
      value: success_chance(start.new_level, target.target)
      show: percent
    roll: {title: Total rolled, value: roll(dice)}
    success: roll >= target.target
    counts: {title: Counts for XP, value: 'xp_rolls < figures["xp-rolls"].value'}
    xp: {title: XP earned, value: "xp_award(start.new_level, target) if success and counts else 0"}
    end:
      title: After the roll
      value: advancement(start.new_level, start.new_experience + xp, None if start.advances else threshold)
    new_level: end.new_level
    new_experience: {title: XP after this roll, value: end.new_experience}
  examples:
    - title: A very hard landing
      given: {skill: pilot, level: 2, target: 7}
      rolls: [7]
      result: {chance: 1/4, success: true, xp: 2}
    - given: {level: 5, target: 9, experience: 9, threshold: 10}
      rolls: [4, 5]
      result: {xp: 1, new_level: 6, new_experience: 0}

hit_points:
  title: Hit points
  inputs:
    strength: stat
    health: stat
  result: floor((strength + health) / 2)
  examples:
    - {given: {strength: 9, health: 12}, result: 10}

skill_limit:
  title: Skill limit
  about: The most [[skills|skills]] that a character can have.
  inputs:
    intelligence: stat
    skills_held: {type: integer, minimum: 0, default: 0}
  steps:
    limit: intelligence * figures["skills-per-intelligence"].value
  result: {value: limit, unit: skills}
  requires:
    - that: skills_held <= limit
      field: skills_held
      message: Intelligence {intelligence} limits the number of skills to {limit}, not {skills_held}.
  examples:
    - {given: {intelligence: 4}, result: 4}
    - {given: {intelligence: 4, skills_held: 5}, refused: to 4}

success_chance:
  title: Chance of success
  about: The exact chance that the dice of a [[skill_levels|level]] total the target or more.
  inputs:
    level: skill_level
    target: {type: integer, minimum: 0, default: 3}
  result: {value: "chance(skill_levels[level].dice >= target)", show: percent}
  examples:
    - {given: {level: 4, target: 9}, result: 1/3}
    - {given: {level: 5, target: 9}, result: 5/18}
    - {given: {level: 0, target: 5}, result: 0}

xp_award:
  title: XP award
  about: The experience for one success.
  inputs:
    level: skill_level
    target: {type: ref, to: xp_awards, default: 3}
  result: target.xp[level]
  examples:
    - {given: {level: 2, target: 7}, result: 2}

advancement:
  title: Advancement
  about: A skill rises one level when its experience is enough, and any surplus is lost.
  inputs: {level: skill_level, experience: experience, threshold: xp_threshold}
  steps:
    top: {title: Highest level, value: max(row.level for row in skill_levels)}
    advances: level < top and threshold is not None and experience >= threshold
    new_level: level + 1 if advances else level
    new_experience:
      title: XP now
      value: figures["xp-after-advancing"].value if advances else experience
  examples:
    - given: {level: 1, experience: 12, threshold: 10}
      result: {new_level: 2, new_experience: 0}

damage_roll:
  title: Damage roll
  inputs:
    weapon: weapon
    damage: damage
  result: roll(weapon.damage if known(weapon.damage) else damage)
  requires:
    - that: known(weapon.damage) or damage is not None
      field: damage
      message: The game gives no damage for the {weapon}. Enter the agreed dice where the weapon is chosen.
  examples:
    - {given: {weapon: 22-pistol}, rolls: [3, 8], result: 11}

penetration_roll:
  title: Penetration roll
  about: The game does not say what the roll does against [[armor|armor]], so the referee decides.
  inputs:
    weapon: weapon
    penetration: penetration
  steps:
    kind:
      title: Weapon type
      value: weapon.penetration if known(weapon.penetration) else penetration
  result: roll(kind.die)
  requires:
    - that: known(weapon.penetration) or penetration is not None
      field: penetration
      message: The game gives no type for the {weapon}. Choose the penetration die that suits it.
  examples:
    - {given: {weapon: zulu-spear}, rolls: [8], result: 8}

penetration_chance:
  title: Chance to reach an armor value
  about: Odds only. No rule says that reaching the value pierces the armor.
  inputs:
    penetration: {type: ref, to: penetration, default: d8}
    armor_value: {type: integer, minimum: 0, default: 8}
  result: {value: chance(penetration.die >= armor_value), show: percent}
  examples:
    - {given: {penetration: d8, armor_value: 8}, result: 1/8}

shot:
  title: Shot
  about: One attack from the roll to hit, through damage, to penetration.
  inputs:
    level: skill_level
    target: {type: target, title: Difficulty}
    weapon: {type: weapon, default: 22-pistol}
    damage: damage
    penetration: penetration
    armor: target_armor
  steps:
    chance: {title: Chance to hit, value: "success_chance(level, target.target)", show: percent}
    armor_value:
      title: Its armor value, at most
      about: The referee decides what it stops.
      value: armor.max_value if armor is not None else None
    reach:
      title: Chance that penetration reaches it
      about: Odds only. No rule says that this pierces the armor.
      show: percent
      value: armor_odds(weapon, penetration, armor)
    task: skill_roll(level, target)
    roll: {title: Total rolled, value: task.roll}
    hit: task.success
    blow: harm(hit, weapon, damage, penetration)
    dealt: {title: Damage, value: blow.dealt}
    pierces: {title: Penetration, value: blow.pierces}
  requires:
    - that: known(weapon.damage) or damage is not None
      field: damage
      message: The game gives no damage for the {weapon}. Enter the agreed dice where the weapon is chosen.
  examples:
    - {given: {level: 2, target: 5}, rolls: [6, 3, 8, 7], result: {hit: true, dealt: 11, pierces: 7}}
    - title: Armor is shown, and takes nothing off
      given: {armor: antique-wrought-iron}
      rolls: [6, 3, 8, 7]
      result: {armor_value: 8, reach: 1/8, dealt: 11}
