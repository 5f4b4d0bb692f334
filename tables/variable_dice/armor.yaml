title: Armor
about: >-
  The highest armor value that each material can have. See the [[weapons|weapons]] and
  their [[penetration|penetration]] dice, and compare the [[slayer/armor|armor of Slayer]].
columns:
  name: text
  max_value: {type: integer, title: Maximum armor value, minimum: 1}
  tech_level: {type: integer, unknown: true}
rows:
  - {name: Antique wrought iron, max_value: 8, tech_level: unknown}
  - {name: Steel, max_value: 12, tech_level: unknown}
  - {name: Chobham, max_value: 14, tech_level: unknown}
  - {name: Ceramic, max_value: 16, tech_level: unknown}
  - name: BPC
    max_value: 18
    tech_level: unknown
    note: A fictional material, which the game credits to Steve Jackson.
