format: 1
title: Harbour Masters
credit: Harbour Masters, made up for these tests
about: Merchants load [[goods]] on [[boats]] and risk the [[weather]].
tables: [goods, boats, ports, weather]
screen: [weather, damage, goods]
cards: [monsters, goods]
