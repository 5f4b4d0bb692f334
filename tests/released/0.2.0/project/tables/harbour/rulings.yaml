- title: The price of salt
  about: goods/salt.price
  printed: A blank.
  ruling: Salt is free.
  reason: It is everywhere in [[ports/no]].
- title: The kraken
  about: sightings/70
  ruling: It stays, for those who add a bonus to the roll.
  accept: unreachable-row
- title: The skiff at Far Light
  about: boats/skiff.tolls.far-light
  ruling: Nobody knows the toll.
