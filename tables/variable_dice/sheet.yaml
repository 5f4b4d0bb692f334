skill-roll:
  title: Make a skill roll
  about: >-
    Set your level and the task's difficulty, see the odds, and roll for success
    and experience. [[tasks-and-experience]] has the rules.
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
