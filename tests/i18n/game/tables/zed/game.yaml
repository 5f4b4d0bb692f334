# Every word that this game's author wrote starts with a z.
format: 1
title: Zed
credit: Zauthor
about: Zabout [[zgoods]].
screen: [zweather, zgoods]
cards: [zbeasts]
