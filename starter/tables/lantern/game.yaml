format: 1
title: Lantern
credit: Lantern, the starter game of Rulewright. Change it into your own.
about: Carry a light into the dark, meet its [[creatures]], and come back with the [[loot]].
tables: [weapons, callings, knacks, levels, encounters, creatures, loot, places, wounds, rumours, names]
screen: [encounters, wounds, creatures, loot]
cards: [creatures]
# A named type declares once what several inputs or columns share.
types:
  foe: {type: ref, to: creatures, default: soot-hound}
