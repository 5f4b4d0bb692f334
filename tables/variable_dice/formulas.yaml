skill_roll:
  title: Skill roll
  about: One attempt at a task, with the experience that it earns and any level gained.
  inputs:
    level: &level {type: integer, title: Skill level, minimum: 0, maximum: 9, default: 1}
    target: &target {type: ref, to: xp_awards, default: 3}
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
      field: skills_held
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
    damage: &damage
      type: dice
      title: Agreed dice
      optional: true
      about: For a weapon whose damage is unknown, the dice that your group uses.
  result: roll(weapon.damage if known(weapon.damage) else damage)
  requires:
    - &needs_dice
      that: known(weapon.damage) or damage is not None
      field: damage
      message: The game gives no damage for the {weapon}. Enter the agreed dice where the weapon is chosen.
  examples:
    - {given: {weapon: 22-pistol}, rolls: [3, 8], result: 11}

penetration_roll:
  title: Penetration roll
  about: The game does not say what the roll does against [[armor|armor]], so the referee decides.
  inputs:
    weapon: *weapon
    penetration: &penetration
      type: ref
      to: penetration
      title: Agreed penetration
      optional: true
      about: For a weapon whose type is unknown, the row that describes it best.
  steps:
    kind: &kind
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
    level: *level
    target: {<<: *target, title: Difficulty}
    weapon: {<<: *weapon, default: 22-pistol}
    damage: *damage
    penetration: *penetration
    armor: &target_armor {type: ref, to: armor, title: Target's armor, optional: true}
  steps:
    chance: {title: Chance to hit, value: "success_chance(level, target.target)", show: percent}
    armor_value: &armor_value
      title: Its armor value, at most
      about: The referee decides what it stops.
      value: armor.max_value if armor is not None else None
    reach: &reach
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
  requires: [*needs_dice]
  examples:
    - {given: {level: 2, target: 5}, rolls: [6, 3, 8, 7], result: {hit: true, dealt: 11, pierces: 7}}
    - title: Armor is shown, and takes nothing off
      given: {armor: antique-wrought-iron}
      rolls: [6, 3, 8, 7]
      result: {armor_value: 8, reach: 1/8, dealt: 11}

character:
  title: Character
  about: Stats, hit points, and skills that each have a level and experience of their own.
  inputs:
    strength: *stat
    health: *stat
    intelligence: *stat
    skills: &skills
      type: record
      many: true
      default: []
      fields:
        skill: {type: ref, to: skills}
        specialty: &specialty {type: text, optional: true}
        level: {<<: *level, title: Level}
        experience: {<<: *experience, title: XP}
    weapons:
      type: record
      many: true
      default: []
      fields: {weapon: {type: ref, to: weapons}, damage: *damage, penetration: *penetration}
    armor: {type: ref, to: armor, optional: true}
    thresholds: &thresholds
      type: integer
      title: XP to rise from each level
      across: skill_levels
      minimum: 1
      optional: true
      about: The game leaves these blank, so your group decides. Without a figure, a skill stays at that level.
    hit_points_now: &hit_points_now {type: integer, title: Hit points, minimum: 0, optional: true}
    xp_rolls: &xp_rolls {type: integer, title: Rolled for XP this adventure, minimum: 0, default: 0}
  steps:
    hit_points: hit_points(strength, health)
    limit: {title: Most skills, value: skill_limit(intelligence)}
    entered: {title: Skills as entered, value: skills}
    skills: raised_skills(skills, thresholds, limit)
    trained: {title: Skills held, value: sum(entry.level > 0 for entry in skills)}
    room: {title: Room for a skill, value: trained < limit}
    xp_chances: {title: Rolls for XP, value: 'figures["xp-rolls"].value'}
    skill_list:
      title: Skills
      value: >-
        [record(name=entry.skill.name + (" (" + entry.specialty + ")" if entry.specialty is not None else ""),
        skill=entry.skill, specialty=entry.specialty, level=entry.level,
        dice=skill_levels[entry.level].dice, experience=entry.experience,
        needed=thresholds[entry.level]) for entry in skills]
    weapon_list:
      title: Weapons
      value: >-
        [record(weapon=entry.weapon, skill=entry.weapon.skill,
        damage=entry.weapon.damage if known(entry.weapon.damage) else entry.damage,
        penetration=entry.weapon.penetration if known(entry.weapon.penetration) else entry.penetration,
        range=entry.weapon.range if known(entry.weapon.range) else None) for entry in weapons]
    advice: >-
      [entry.skill.name + " needs a specialty." for entry in skills
      if entry.skill.specialty == "Required" and entry.specialty is None]
      + [skill_list[n].name + " has enough XP, and is now level " + text(skills[n].level) + " with "
      + text(skills[n].experience) + " XP. Its line above changes at your next skill roll."
      for n in range(len(skills)) if skills[n].level > entered[n].level]
    within: {title: Skills allowed, value: "skill_limit(intelligence, trained)"}
  requires:
    - that: len(unique([line.name for line in skill_list])) == len(skills)
      message: A skill is listed twice. Give each line a specialty of its own, or remove one.
  examples:
    - given: {strength: 9, health: 12, intelligence: 2, skills: [{skill: pilot}, {skill: guns, level: 3}]}
      result: {hit_points: 10, room: false}
    - given: {intelligence: 1, skills: [{skill: pilot}, {skill: guns}]}
      refused: limits the number of skills to 1

raised_skills:
  title: Skills after rising
  helper: true
  about: >-
    Each skill that has enough XP [[advancement|rises]]. Untrained ones do so in the order
    listed, as far as the limit allows.
  inputs:
    skills: *skills
    thresholds: *thresholds
    limit: {type: integer, title: Most skills, minimum: 0, default: 10}
  steps:
    places: {title: Room for more skills, value: limit - sum(entry.level > 0 for entry in skills)}
    waiting:
      title: Untrained skills with enough XP
      value: >-
        [n for n in range(len(skills)) if skills[n].level == 0
        and standing(0, skills[n].experience, thresholds).advances]
    now: >-
      [standing(skills[n].level, skills[n].experience, thresholds, n in waiting[:max(places, 0)])
      for n in range(len(skills))]
  result: >-
    [record(skill=skills[n].skill, specialty=skills[n].specialty, level=now[n].new_level,
    experience=now[n].new_experience) for n in range(len(skills))]

standing:
  title: Where a skill stands
  helper: true
  about: "[[advancement]] by the group's figures. An untrained skill rises only if there is room."
  inputs:
    level: *level
    experience: *experience
    thresholds: *thresholds
    room: &room {type: boolean, title: Room for a skill, default: true}
  result: advancement(level, experience, thresholds[level] if level > 0 or room else None)
  examples:
    - given: {level: 1, experience: 6, thresholds: {1: 5}}
      result: {new_level: 2, new_experience: 0}

use_skill:
  title: Using a character's skill
  helper: true
  about: A [[skill_roll|skill roll]], with its experience and any new level written into the skills.
  inputs:
    skills: *skills
    skill: {type: ref, to: skills, default: guns}
    specialty: *specialty
    difficulty: &difficulty {<<: *target, title: Difficulty}
    for_xp: &for_xp
      type: boolean
      title: Roll for XP
      default: true
      about: If the adventure's chance is still unused. Untick it to save that for a harder task.
    thresholds: *thresholds
    xp_rolls: *xp_rolls
    room: *room
  steps:
    places: >-
      [n for n in range(len(skills)) if skills[n].skill == skill and skills[n].specialty == specialty]
    place: places[0] if len(places) > 0 else len(skills)
    entered: {title: Level as entered, value: "skills[place].level if len(places) > 0 else 0"}
    start:
      title: Before the roll
      value: standing(entered, skills[place].experience if len(places) > 0 else 0, thresholds, room)
    level: start.new_level
    experience: start.new_experience
    chance: {title: Chance of success, value: "success_chance(level, difficulty.target)", show: percent}
    counts:
      title: Counts for XP
      value: for_xp and xp_rolls < figures["xp-rolls"].value and xp_award(level, difficulty) > 0
    at_stake: {title: XP at stake, value: "xp_award(level, difficulty) if counts else 0"}
    task: >-
      skill_roll(level, difficulty, skill, experience,
      thresholds[level] if level > 0 or room else None,
      xp_rolls if for_xp else figures["xp-rolls"].value)
    rises: task.new_level > entered
    unset: {title: No figure for the next level, value: "task.xp > 0 and thresholds[level] is None"}
    xp_rolls: xp_rolls + (1 if counts else 0)
    skills: >-
      skills if task.xp == 0 and not rises else skills[:place]
      + [record(skill=skill, specialty=specialty, level=task.new_level, experience=task.new_experience)]
      + skills[place + 1:]
  examples:
    - given: {skills: [{skill: guns, level: 2, experience: 1}], difficulty: 7, thresholds: {2: 3}}
      rolls: [8]
      result: {rises: true, xp_rolls: 1}

shoot:
  title: A character's attack
  helper: true
  about: A [[shot|shot]] with the character's best line of the weapon's skill.
  inputs:
    skills: *skills
    weapon: *weapon
    damage: *damage
    penetration: *penetration
    difficulty: *difficulty
    for_xp: *for_xp
    thresholds: *thresholds
    xp_rolls: *xp_rolls
    room: *room
    hit_points: {<<: *hit_points_now, title: Target's hit points}
    armor: *target_armor
  steps:
    lines: >-
      [record(specialty=entry.specialty, level=standing(entry.level, entry.experience, thresholds, room).new_level)
      for entry in skills if entry.skill == weapon.skill]
    best: >-
      [entry for entry in lines if entry.level == max(other.level for other in lines)]
    chance:
      title: Chance to hit
      show: percent
      value: success_chance(best[0].level if len(best) > 0 else 0, difficulty.target)
    armor: {title: Target's armor, value: armor}
    armor_value: *armor_value
    reach: *reach
    use: >-
      use_skill(skills, weapon.skill, best[0].specialty if len(best) > 0 else None, difficulty,
      for_xp, thresholds, xp_rolls, room)
    blow: harm(use.task.success, weapon, damage, penetration)
    hit_points: max(hit_points - blow.dealt, 0) if hit_points is not None else None
    down: hit_points == 0
  requires: [*needs_dice]

harm:
  title: What a hit does
  helper: true
  about: Penetration is left out where the weapon's type is neither known nor agreed.
  inputs:
    hit: {type: boolean, default: true}
    weapon: *weapon
    damage: *damage
    penetration: *penetration
  steps:
    dealt: {title: Damage, value: "damage_roll(weapon, damage) if hit else 0"}
    pierces:
      title: Penetration
      value: >-
        penetration_roll(weapon, penetration)
        if hit and (known(weapon.penetration) or penetration is not None) else None

armor_odds:
  title: A weapon's chance to reach an armor
  helper: true
  about: Left out where there is no armor, or the weapon's type is neither known nor agreed.
  inputs: {weapon: *weapon, penetration: *penetration, armor: *target_armor}
  steps:
    kind: *kind
  result:
    show: percent
    value: penetration_chance(kind, armor.max_value) if kind is not None and armor is not None else None

new_adventure:
  title: New adventure
  helper: true
  about: A new adventure or week brings back the roll for XP.
  steps:
    xp_rolls: 0
