# A character and its actions in play.

character:
  title: Character
  about: Stats, hit points, and skills that each have a level and experience of their own.
  inputs:
    strength: stat
    health: stat
    intelligence: stat
    skills: skills
    weapons:
      type: record
      many: true
      default: []
      fields: {weapon: {type: ref, to: weapons}, damage: damage, penetration: penetration}
    armor: {type: ref, to: armor, optional: true}
    thresholds: xp_thresholds
    hit_points_now: hit_points_now
    xp_rolls: xp_rolls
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
    skills: skills
    thresholds: xp_thresholds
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
    level: skill_level
    experience: experience
    thresholds: xp_thresholds
    room: room_for_skill
  result: advancement(level, experience, thresholds[level] if level > 0 or room else None)
  examples:
    - given: {level: 1, experience: 6, thresholds: {1: 5}}
      result: {new_level: 2, new_experience: 0}

use_skill:
  title: Using a character's skill
  helper: true
  about: A [[skill_roll|skill roll]], with its experience and any new level written into the skills.
  inputs:
    skills: skills
    skill: {type: ref, to: skills, default: guns}
    specialty: specialty
    difficulty: difficulty
    for_xp: for_xp
    thresholds: xp_thresholds
    xp_rolls: xp_rolls
    room: room_for_skill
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
    skills: skills
    weapon: weapon
    damage: damage
    penetration: penetration
    difficulty: difficulty
    for_xp: for_xp
    thresholds: xp_thresholds
    xp_rolls: xp_rolls
    room: room_for_skill
    hit_points: {type: hit_points_now, title: Target's hit points}
    armor: target_armor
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
    armor_value:
      title: Its armor value, at most
      about: The referee decides what it stops.
      value: armor.max_value if armor is not None else None
    reach:
      title: Chance that penetration reaches it
      about: Odds only. No rule says that this pierces the armor.
      show: percent
      value: armor_odds(weapon, penetration, armor)
    use: >-
      use_skill(skills, weapon.skill, best[0].specialty if len(best) > 0 else None, difficulty,
      for_xp, thresholds, xp_rolls, room)
    blow: harm(use.task.success, weapon, damage, penetration)
    hit_points: max(hit_points - blow.dealt, 0) if hit_points is not None else None
    down: hit_points == 0
  requires:
    - that: known(weapon.damage) or damage is not None
      field: damage
      message: The game gives no damage for the {weapon}. Enter the agreed dice where the weapon is chosen.

harm:
  title: What a hit does
  helper: true
  about: Penetration is left out where the weapon's type is neither known nor agreed.
  inputs:
    hit: {type: boolean, default: true}
    weapon: weapon
    damage: damage
    penetration: penetration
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
  inputs: {weapon: weapon, penetration: penetration, armor: target_armor}
  steps:
    kind:
      title: Weapon type
      value: weapon.penetration if known(weapon.penetration) else penetration
  result:
    show: percent
    value: penetration_chance(kind, armor.max_value) if kind is not None and armor is not None else None

new_adventure:
  title: New adventure
  helper: true
  about: A new adventure or week brings back the roll for XP.
  steps:
    xp_rolls: 0
