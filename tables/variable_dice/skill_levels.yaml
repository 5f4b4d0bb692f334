title: Skill levels
about: >-
  A [[skills|skill]]'s level decides the dice rolled for it and the
  [[xp_awards|experience]] that a success earns. Slayer gives levels to whole
  characters instead: see its [[slayer/levels|levels]].
columns:
  level: {type: integer, minimum: 0}
  dice: dice
  average: {type: number, formula: mean(dice)}
  experience:
    type: integer
    title: XP to reach
    minimum: 0
    unknown: true
    about: Counted from zero at the level before.
  description: markdown
charts:
  - {type: distribution, column: dice, title: "Totals rolled at levels 4, 5, 7 and 9", rows: [4, 5, 7, 9]}
rows:
  - level: 0
    dice: 1d4
    experience: unknown
    description: Untrained, with only a rough idea of the subject.
  - level: 1
    dice: 1d6
    experience: unknown
    description: An apprentice of some years, an associate's degree, or green troops.
  - level: 2
    dice: 1d8
    experience: unknown
    description: A journeyman, a bachelor's degree, or regular troops.
  - level: 3
    dice: 1d10
    experience: unknown
    description: A master of the craft, a master's degree, or veterans.
  - level: 4
    dice: 1d12
    experience: unknown
    description: A leading name in an industry, a doctorate, or elite troops.
  - level: 5
    dice: 2d6
    experience: unknown
    description: A famous authority or commander, or crack troops.
    note: >-
      Better than level 4 at targets up to 7, but it reaches 9 in 10 rolls of 36 against level 4's
      12, and 11 in 3 against 6. The dice are the game's own.
  - level: 6
    dice: 2d8
    experience: unknown
    description: The best in the field, or a unit that has passed into legend.
  - level: 7
    dice: 2d10
    experience: unknown
    description: Legendary.
  - level: 8
    dice: 2d12
    experience: unknown
    description: Inhuman.
  - level: 9
    dice: 3d10
    experience: unknown
    description: Mythical.
