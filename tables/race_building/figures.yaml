title: Key figures
about: The single numbers that the rules turn on.
columns:
  name: text
  value: {type: integer, minimum: 0}
  about: {type: markdown, title: Meaning}
rows:
  - name: Package discount
    value: 6
    about: >-
      The stated cost of the [[human_package|human package]], which is taken off
      the cost of any racial package.
  - id: vulnerability-percent
    name: Vulnerability damage
    value: 25
    about: The percentage added to damage by a [[disadvantages/vulnerability|vulnerability]].
  - name: Modifier base
    value: 10
    about: The stat score at which the modifier is zero.
  - name: Modifier step
    value: 2
    about: Points of a stat score for each point of modifier.
  - id: endurance-growth-level
    name: First level of Endurance growth
    value: 2
    about: The first level at which Recovery is added to Endurance.
  - id: recovery-minutes
    name: Recovery interval
    value: 1
    about: Minutes between one recovery and the next, outside combat.
