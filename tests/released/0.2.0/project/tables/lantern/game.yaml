format: 1
title: Lantern
credit: Lantern, the starter game of Rulewright. Change it into your own.
about: Carry a light into the dark, meet its [[creatures]], and come back with the [[loot]].
tables: [weapons, levels, encounters, creatures, loot, places, wounds, rumours, names]
screen: [encounters, wounds, creatures, loot]
cards: [creatures]
