# A character, and what follows from its stats.

character:
  title: Character
  about: Stats, hit points, and skills that each have a level and experience of their own.
  inputs:
    strength: stat_score
    health: stat_score
    intelligence: stat_score
    skills: skills_held
    weapons:
      type: record
      many: true
      default: []
      fields:
        weapon: {type: ref, to: weapons}
        damage: agreed_dice
        penetration: agreed_penetration
    armor: {type: ref, to: armor, optional: true}
    thresholds: xp_thresholds
    hit_points_now: {type: integer, title: Hit points, minimum: 0, optional: true}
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
        damage=weapon_dice(entry.weapon, entry.damage),
        penetration=weapon_type(entry.weapon, entry.penetration),
        range=entry.weapon.range if known(entry.weapon.range) else None) for entry in weapons]
    advice: >-
      [entry.skill.name + " needs a specialty." for entry in skills
      if entry.skill.specialty == "Required" and entry.specialty is None]
      + [skill_list[n].name + " has enough XP, and is now level " + text(skills[n].level) + " with "
      + text(skills[n].experience) + " XP. Its line changes when you next roll it."
      for n in range(len(skills)) if skills[n].level > entered[n].level]
    within: {title: Skills allowed, value: "skill_limit(intelligence, trained)"}
    goals:
      title: XP at which each line rises
      value: >-
        [thresholds[entry.level] for entry in entered]
  requires:
    - each: entry in entered
      that: sum(other.skill == entry.skill and other.specialty == entry.specialty for other in entered) == 1
      message: A skill is listed twice. Give each line a specialty of its own, or remove one.
    - each: entry in entered if entry.skill.specialty == "Required"
      that: entry.specialty is not None
      message: "{entry.skill} needs a specialty."
      warn: true
    - each: entry in entered for now in skills if now.skill == entry.skill and now.specialty == entry.specialty
      that: now.level == entry.level
      message: "{entry.skill} has enough XP, and is now level {now.level}. Its line changes when you next roll it."
      warn: true
  examples:
    - given: {strength: 9, health: 12, intelligence: 2, skills: [{skill: pilot}, {skill: guns, level: 3}]}
      result: {hit_points: 10, room: false}
    - given: {intelligence: 1, skills: [{skill: pilot}, {skill: guns}]}
      refused: limits the number of skills to 1

hit_points:
  title: Hit points
  inputs:
    strength: stat_score
    health: stat_score
  result: floor((strength + health) / 2)
  examples:
    - {given: {strength: 9, health: 12}, result: 10}

skill_limit:
  title: Skill limit
  about: The most [[skills|skills]] that a character can have.
  inputs:
    intelligence: stat_score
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

raised_skills:
  title: Skills after rising
  helper: true
  about: >-
    Each skill that has enough XP [[advancement|rises]]. Untrained ones do so in the order
    listed, as far as the limit allows.
  inputs:
    skills: skills_held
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
