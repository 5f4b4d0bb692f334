title: Chances of success
about: >-
  How often the dice of each [[skill_levels|level]] reach each
  [[xp_awards|target]]. Where the chance is zero, the target and its award are out
  of reach.
columns:
  name: {type: text, title: Difficulty}
  target: {type: integer, formula: "xp_awards[name].target"}
  chance:
    type: number
    title: Chance at skill level
    across: skill_levels
    formula: success_chance(across.level, target)
    show: percent
charts:
  - {type: heatmap, column: chance, title: Success by skill level and target}
rows:
  - name: Routine
  - name: Easy
  - name: Average
  - name: Hard
  - name: Very hard
  - name: Stunning
  - name: Astounding
  - name: Legendary
  - name: Mythical
