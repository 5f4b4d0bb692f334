# Skill rolls, and the experience and levels that they bring.

skill_roll:
  title: Skill roll
  about: One attempt at a task, with the experience that it earns and any level gained.
  inputs:
    level: skill_level
    target: target_number
    skill: {type: ref, to: skills, optional: true}
    experience: experience
    threshold: xp_threshold
    xp_rolls: {type: xp_rolls, title: Earlier rolls for XP, about: In this adventure or this week.}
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
    target: target_number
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
    skills: skills_held
    skill: {type: ref, to: skills, default: guns}
    specialty: {type: text, optional: true}
    difficulty: {type: target_number, title: Difficulty}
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

new_adventure:
  title: New adventure
  helper: true
  about: A new adventure or week brings back the roll for XP.
  steps:
    xp_rolls: 0
