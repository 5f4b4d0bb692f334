format: 1
title: Variable Dice
credit: An alternative rule set for Stellar Sanctums, copyright 2001, author unnamed
about: >-
  A small skill system in which getting better means rolling bigger dice, from a
  lone d4 up to 3d10. Skills are broad, and each earns its own experience by
  succeeding at hard tasks. It has no setting, and its combat rules are a sketch.
chapters:
  - characters-and-skills
  - tasks-and-experience
  - weapons-and-armor
tables:
  - skills
  - skill_levels
  - xp_awards
  - success_chances
  - expected_xp
  - weapons
  - penetration
  - armor
  - figures
screen:
  - xp_awards
  - success_chances
  - skill_levels
  - weapons
  - penetration
  - armor
formulas: [skill_rolls, combat, characters]

types:
  # Stats and skills.
  stat_score: {type: integer, minimum: 0, default: 10}
  skill_level: {type: integer, title: Skill level, minimum: 0, maximum: 9, default: 1}
  skills_held:
    type: record
    many: true
    default: []
    fields:
      skill: {type: ref, to: skills}
      specialty: {type: text, optional: true}
      level: {type: skill_level, title: Level}
      experience: {type: experience, title: XP}
  room_for_skill: {type: boolean, title: Room for a skill, default: true}

  # Tasks and experience.
  target_number: {type: ref, to: xp_awards, default: 3}
  experience: {type: integer, title: XP so far, minimum: 0, default: 0}
  xp_rolls: {type: integer, title: Rolled for XP this adventure, minimum: 0, default: 0}
  for_xp:
    type: boolean
    title: Roll for XP
    default: true
    about: If the adventure's chance is still unused. Untick it to save that for a harder task.

  # Weapons and armor.
  weapon: {type: ref, to: weapons, default: large-mace}
  target_armor: {type: ref, to: armor, title: Target's armor, optional: true}

  # What the game leaves to each group.
  xp_threshold:
    type: integer
    title: XP for the next level
    minimum: 1
    optional: true
    about: The game leaves this blank, so your group decides. Without it, the level stays.
  xp_thresholds:
    type: xp_threshold
    title: XP to rise from each level
    across: skill_levels
    about: The game leaves these blank, so your group decides. Without a figure, a skill stays at that level.
  agreed_dice:
    type: dice
    title: Agreed dice
    optional: true
    about: For a weapon whose damage is unknown, the dice that your group uses.
  agreed_penetration:
    type: ref
    to: penetration
    title: Agreed penetration
    optional: true
    about: For a weapon whose type is unknown, the row that describes it best.
