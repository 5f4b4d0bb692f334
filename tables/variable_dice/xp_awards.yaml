title: Targets and XP awards
about: >-
  A task succeeds when the dice of the [[skill_levels|skill's level]] total the
  target or more. Read across to that level for the experience earned, and see
  [[success_chances]] for the odds.
columns:
  target: {type: integer, minimum: 0, priority: 1}
  name: {type: text, title: Difficulty}
  xp: {type: integer, title: XP at skill level, minimum: 0, across: skill_levels}
rows:
  - target: 0
    name: Routine
    aliases: [Automatic]
    xp: {0: 0, 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0, 7: 0, 8: 0, 9: 0}
  - target: 2
    name: Easy
    xp: {0: 1, 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0, 7: 0, 8: 0, 9: 0}
  - target: 3
    name: Average
    xp: {0: 2, 1: 1, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0, 7: 0, 8: 0, 9: 0}
  - target: 5
    name: Hard
    xp: {0: 3, 1: 2, 2: 1, 3: 1, 4: 0, 5: 0, 6: 0, 7: 0, 8: 0, 9: 0}
  - target: 7
    name: Very hard
    xp: {0: 4, 1: 3, 2: 2, 3: 1, 4: 1, 5: 0, 6: 0, 7: 0, 8: 0, 9: 0}
  - target: 9
    name: Stunning
    xp: {0: 5, 1: 4, 2: 3, 3: 2, 4: 1, 5: 1, 6: 0, 7: 0, 8: 0, 9: 0}
  - target: 11
    name: Astounding
    xp: {0: 6, 1: 4, 2: 4, 3: 2, 4: 2, 5: 1, 6: 1, 7: 0, 8: 0, 9: 0}
  - target: 13
    name: Legendary
    xp: {0: 7, 1: 5, 2: 4, 3: 3, 4: 3, 5: 2, 6: 1, 7: 1, 8: 0, 9: 0}
  - target: 15
    name: Mythical
    xp: {0: 8, 1: 6, 2: 5, 3: 3, 4: 3, 5: 2, 6: 1, 7: 1, 8: 1, 9: 0}
