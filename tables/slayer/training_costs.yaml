title: Training costs
about: >-
  What training points buy. A character gets them
  [[figures/creation-points|at creation]], with each [[levels|level]], and from
  the game master when an evening's play ends.
columns:
  name: {type: text, title: Purchase}
  cost: {type: integer, unit: points, minimum: 1}
  gain:
    type: integer
    minimum: 1
    about: How much one purchase adds to the stat or the skill's rating.
  description: markdown
rows:
  - name: Skill point
    cost: 5
    gain: 1
    description: Improves a [[skills|skill]] that the character already has.
  - name: Stat point
    cost: 10
    gain: 1
    description: Improves a [[stats|stat]], up to the [[figures/stat-cap|cap]].
  - name: New skill
    cost: 20
    gain: 10
    description: Bought once for each skill, which starts at level 1.
  - name: Tech class
    cost: 20
    gain: 10
    description: >-
      Opens one more class of a skill. The class starts at level 1 and keeps a
      rating of its own.
