title: Key figures
about: >-
  The single numbers that the rules turn on. Those of particular gear are under
  [[device_figures]].
group_by: topic
columns:
  name: text
  topic: {type: choice, of: [Characters, Combat, Slots]}
  value: {type: integer, minimum: 0}
  about: {type: markdown, title: Meaning}
rows:
  - name: Creation points
    topic: Characters
    value: 100
    about: Points that a new character spends at the [[training_costs|training costs]].
  - name: Stat cap
    topic: Characters
    value: 100
    about: The highest that training can take a [[stats|stat]].
  - id: rating-per-level
    name: Rating per skill level
    topic: Characters
    value: 10
    about: A skill's level is its rating divided by this, rounded down.
  - id: experience-per-level
    name: Experience per extra level
    topic: Characters
    value: 2000
    about: Experience from one level to the next once the [[levels|table]] runs out.
  - id: booster-points-per-level
    name: Booster points per extra level
    topic: Characters
    value: 10
    about: Awarded for each of those levels.
  - name: Green penalty
    topic: Combat
    value: 10
    about: Added to the roll of an untrained character. The game master may set it higher.
  - name: Leadership bonus
    topic: Combat
    value: 1
    about: Added to the to-hit numbers of a squad with a [[skills/leadership|leader]].
  - name: Critical threshold
    topic: Combat
    value: 20
    about: A hit rolls for a location when the natural roll is this or less.
  - name: Wound roll
    topic: Combat
    value: 20
    about: A modified attack roll below this calls for a wound check, if the hit was not critical.
  - name: Wound damage
    topic: Combat
    value: 20
    about: Taking more damage than this in one turn calls for one too.
  - name: Body slots
    topic: Slots
    value: 6
    about: The slots of a hit-location table that are the [[locations_1a|body itself]].
  - name: Equipment slots
    topic: Slots
    value: 6
    about: The slots that a character can fill with [[equipment|equipment]].
  - name: Pack slots
    topic: Slots
    value: 12
    about: The slots inside a [[equipment/pack|pack]].
  - name: Belt items
    topic: Slots
    value: 5
    about: The places for items on the character sheet's belt. No rule mentions them.
