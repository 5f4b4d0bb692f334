title: Levels
about: >-
  Experience is a running total, and the uneven steps are the game's own.
  Health is the level's pool plus the roll of the [[life_dice|life dice]]. Booster
  points are spent at the [[training_costs|training costs]]. Past the last row,
  levels come at a [[figures/experience-per-level|fixed interval]] and bring a
  [[figures/booster-points-per-level|fixed award]], but no more health. Variable
  Dice gives levels to skills instead: see its
  [[variable_dice/skill_levels|skill levels]].
columns:
  level: {type: integer, minimum: 1}
  experience:
    type: threshold
    maximum: 41999
    about: The total experience at which the level begins.
  health: {type: integer, title: Health pool, minimum: 1}
  booster_points:
    type: integer
    minimum: 0
    about: Training points awarded on reaching the level.
  total_points:
    type: integer
    title: Points so far
    formula: points_earned(level)
    about: Those of creation and of every level up to this one.
charts:
  - {type: line, column: health, title: Health pool by level}
rows:
  - {level: 1, experience: 0, health: 100, booster_points: 10}
  - {level: 2, experience: 2000, health: 150, booster_points: 20}
  - {level: 3, experience: 4000, health: 200, booster_points: 35}
  - {level: 4, experience: 5000, health: 225, booster_points: 40}
  - {level: 5, experience: 10000, health: 250, booster_points: 35}
  - {level: 6, experience: 15000, health: 265, booster_points: 30}
  - {level: 7, experience: 20000, health: 280, booster_points: 25}
  - {level: 8, experience: 25000, health: 295, booster_points: 20}
  - {level: 9, experience: 30000, health: 300, booster_points: 15}
  - {level: 10, experience: 40000, health: 310, booster_points: 10}
