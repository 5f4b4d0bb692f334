title: Key figures
about: The single numbers that the rules turn on.
columns:
  name: text
  value: {type: integer, minimum: 0}
  about: {type: markdown, title: Meaning}
rows:
  - id: skills-per-intelligence
    name: Skills per point of Intelligence
    value: 1
    about: The limit on how many [[skills|skills]] a character can have.
  - id: xp-rolls
    name: Rolls for XP
    value: 1
    about: Chances to earn [[xp_awards|experience]] in one adventure or one week.
  - id: xp-after-advancing
    name: XP after advancing
    value: 0
    about: A skill's experience on reaching a new [[skill_levels|level]].
