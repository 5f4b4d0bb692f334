format: 1
title: Race Building
credit: d20 house rules posted by an unnamed game master, 29 October 2011
about: >-
  House rules for designing a playable race in a point-buy d20 game. Advantages
  cost points, disadvantages give some back, and a whole race is priced against
  the human package. Two new statistics, Endurance and Recovery, come with them.
chapters:
  - designing-a-race
  - choosing-traits
  - endurance-and-recovery
tables:
  - human_package
  - advantages
  - natural_weapons
  - disadvantages
  - banes
  - bane_rarities
  - weak_points
  - figures
screen:
  - advantages
  - disadvantages
  - banes
  - bane_rarities
  - weak_points
  - natural_weapons
  - figures
print:
  index:
    omit: [Getting it approved]
    omit_rows: [natural_weapons, banes, bane_rarities, weak_points]
formulas: [costs, endurance, trait_effects]

types:
  # Traits.
  times_taken: {type: integer, minimum: 1, default: 1}
  trait_detail: {type: text, optional: true, about: "Which stat, skill, feat or attack it applies to."}
  bane_severity: {type: ref, to: banes, default: minor}
  bane_rarity: {type: ref, to: bane_rarities, default: little-known}

  # A character's scores and Endurance.
  ability_score: {type: integer, minimum: 0, default: 10}
  level: {type: integer, minimum: 1, default: 1}
  endurance_now: {type: integer, title: Endurance, minimum: 0}
  points_lost: {type: integer, minimum: 0, optional: true, about: Leave it blank for no limit.}
