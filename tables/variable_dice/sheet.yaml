character:
  title: Character sheet
  about: >-
    Enter the stats and choose skills, then roll them and keep their experience.
    [[characters-and-skills]] has the rules.
  formula: character
  totals: [hit_points, trained, limit]
  sections:
    - title: Who you are
      width: third
      fields: [{write: Name}, {write: Player}]
    - title: Stats
      width: two-thirds
      fields: [strength, health, intelligence, hit_points, trained, limit]
    - title: Skills
      only: screen
      about: A skill at level 0 is untrained, and does not count toward the limit.
      fields: [skills]
    - title: Weapons and armor
      only: screen
      fields: [weapons, armor]
    - title: Condition
      only: print
      fields:
        - {step: hit_points_now, title: Hit points now}
        - {step: xp_rolls, title: Rolls for XP this adventure}
        - {step: armor}
    - title: Skills
      only: print
      fields:
        - step: skill_list
          lines: 12
          columns: [{step: name, title: Skill}, level, dice, {step: experience, title: XP}]
    - title: Weapons
      only: print
      fields:
        - {step: weapon_list, lines: 4, columns: [weapon, skill, damage, penetration, {step: range, title: Range (m)}]}
    - title: Your group's XP for each level
      only: screen
      folded: true
      fields: [thresholds]
    - view: play
      only: screen
      fields:
        - {track: hit_points_now, of: hit_points}
        - {track: xp_rolls, of: xp_chances, boxes: true, title: Rolled for XP}
        - {step: armor}
    - view: play
      only: screen
      fields:
        - step: weapon_list
          columns: [weapon, damage, penetration, {step: range, title: Range (m)}]
          actions:
            - formula: shoot
              title: Attack
              target: character
              given:
                weapon: line.weapon
                damage: line.damage
                penetration: line.penetration
                hit_points: target.hit_points_now
                armor: target.armor
              ask: [difficulty, for_xp]
              shows: [chance, armor, armor_value, reach]
              sets: {skills: use.skills, xp_rolls: use.xp_rolls, target.hit_points_now: hit_points}
              says:
                - when: not use.task.success
                  text: "{sheet.name} misses, with {use.task.roll} against {difficulty.target}."
                - {when: [use.task.success, not target], text: "{sheet.name} hits for {blow.dealt}."}
                - {when: [use.task.success, target], text: "{sheet.name} hits {target.name} for {blow.dealt}."}
                - {when: blow.pierces, text: "Penetration is {blow.pierces}."}
                - when: [use.task.success, armor]
                  text: "{target.name}'s armor is {armor}, with a value of up to {armor_value}: the referee decides what it stops."
                - {when: down, text: "{target.name} has no hit points left."}
                - {when: use.task.xp, text: "That earns {use.task.xp} XP."}
                - {when: use.unset, text: &unset "To rise, it needs your group's XP figures, under Build."}
                - {when: use.rises, text: "{weapon.skill} rises to level {use.task.new_level}!"}
    - view: play
      only: screen
      fields:
        - track: skills.experience
          title: XP in each skill
          of: goals
          actions:
            - &roll
              formula: use_skill
              title: Roll
              given: {skill: line.skill, specialty: line.specialty}
              ask: [difficulty, for_xp]
              shows: [level, chance, at_stake]
              sets: {line.level: task.new_level, line.experience: task.new_experience, xp_rolls: xp_rolls}
              says:
                - when: task.success
                  text: "{sheet.name} succeeds at {skill}, with {task.roll} against {difficulty.target}."
                - when: not task.success
                  text: "{sheet.name} fails at {skill}, with {task.roll} against {difficulty.target}."
                - {when: task.xp, text: "That earns {task.xp} XP."}
                - {when: unset, text: *unset}
                - {when: rises, text: "{skill} rises to level {task.new_level}!"}
        - {step: skill_list, title: Levels and dice, columns: [name, level, dice]}
    - view: play
      only: screen
      actions:
        - <<: *roll
          title: Roll another skill
          given: {}
          ask: [skill, specialty, difficulty, for_xp]
          sets: {skills: skills, xp_rolls: xp_rolls}
        - {formula: new_adventure, says: "{sheet.name} can roll for XP again."}
    - title: Notes
      view: both
      fields: [{write: Notes, lines: 5}]

shot:
  title: Take a shot
  about: Roll to hit, damage and penetration in one go. [[weapons-and-armor]] has the rules.
  formula: shot
  print: false
  totals: [{step: chance, title: Chance}, hit, dealt]
  sections:
    - title: The shot
      width: half
      fields: [weapon, level, target, armor]
    - title: The roll
      width: half
      fields: [chance, roll, hit, dealt, pierces, armor_value, reach]
    - title: Figures that the game leaves out
      folded: true
      fields: [damage, penetration]

skill-roll:
  title: Make a skill roll
  about: >-
    Set your level and the task's difficulty, see the odds, and roll for success
    and experience. A [[sheet/character|character sheet]] keeps the experience for you.
  formula: skill_roll
  print: false
  totals:
    - {step: chance, title: Chance}
    - success
    - {step: xp, title: XP}
  sections:
    - title: The task
      width: half
      fields:
        - {input: target, title: Difficulty}
        - level
    - title: The roll
      width: half
      fields: [dice, chance, roll, success, xp]
    - title: Experience in this skill
      folded: true
      fields: [skill, experience, xp_rolls, threshold, counts, new_experience, new_level]
