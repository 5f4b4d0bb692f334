skill_roll:
  title: Skill roll
  about: One attempt at a task, with the experience that it earns and any level gained.
  inputs:
    level: &level {type: integer, title: Skill level, minimum: 0, maximum: 9, default: 1}
    target: {type: ref, to: xp_awards, default: 3}
    skill: {type: ref, to: skills, optional: true}
    experience: &experience {type: integer, title: XP so far, minimum: 0, default: 0}
    threshold: &threshold
      type: integer
      title: XP for the next level
      minimum: 1
      optional: true
      about: The game leaves this blank, so your group decides. Without it, the level stays.
    xp_rolls:
      type: integer
      title: Earlier rolls for XP
      minimum: 0
      default: 0
      about: In this adventure or this week.
  steps:
    dice: skill_levels[level].dice
    chance: {title: Chance of success, value: "success_chance(level, target.target)", show: percent}
    roll: {title: Total rolled, value: roll(dice)}
    success: roll >= target.target
    counts: {title: Counts for XP, value: 'xp_rolls < figures["xp-rolls"].value'}
    xp: {title: XP earned, value: "xp_award(level, target) if success and counts else 0"}
    new_level: advancement(level, experience + xp, threshold).new_level
    new_experience:
      title: XP now
      value: advancement(level, experience + xp, threshold).new_experience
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
    strength: &stat {type: integer, minimum: 0, default: 10}
    health: *stat
  result: floor((strength + health) / 2)
  examples:
    - {given: {strength: 9, health: 12}, result: 10}

skill_limit:
  title: Skill limit
  about: The most [[skills|skills]] that a character can have.
  inputs:
    intelligence: *stat
    skills_held: {type: integer, minimum: 0, default: 0}
  steps:
    limit: intelligence * figures["skills-per-intelligence"].value
  result: {value: limit, unit: skills}
  requires:
    - that: skills_held <= limit
      message: Intelligence {intelligence} limits the number of skills to {limit}, not {skills_held}.
  examples:
    - {given: {intelligence: 4}, result: 4}
    - {given: {intelligence: 4, skills_held: 5}, refused: to 4}

success_chance:
  title: Chance of success
  about: The exact chance that the dice of a [[skill_levels|level]] total the target or more.
  inputs:
    level: *level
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
    level: *level
    target: {type: ref, to: xp_awards, default: 3}
  result: target.xp[level]
  examples:
    - {given: {level: 2, target: 7}, result: 2}

advancement:
  title: Advancement
  about: A skill rises one level when its experience is enough, and any surplus is lost.
  inputs: {level: *level, experience: *experience, threshold: *threshold}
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
    weapon: &weapon {type: ref, to: weapons, default: large-mace}
    damage:
      type: dice
      title: Agreed dice
      optional: true
      about: For a weapon whose damage is unknown, the dice that your group uses.
  result: roll(weapon.damage if known(weapon.damage) else damage)
  requires:
    - that: known(weapon.damage) or damage is not None
      message: The game gives no damage for the {weapon}. Enter the dice that your group agrees on.
  examples:
    - {given: {weapon: 22-pistol}, rolls: [3, 8], result: 11}

penetration_roll:
  title: Penetration roll
  about: The game does not say what the roll does against [[armor|armor]], so the referee decides.
  inputs:
    weapon: *weapon
    penetration:
      type: ref
      to: penetration
      title: Agreed penetration
      optional: true
      about: For a weapon whose type is unknown, the row that describes it best.
  steps:
    kind:
      title: Weapon type
      value: weapon.penetration if known(weapon.penetration) else penetration
  result: roll(kind.die)
  requires:
    - that: known(weapon.penetration) or penetration is not None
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
