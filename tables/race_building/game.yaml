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
