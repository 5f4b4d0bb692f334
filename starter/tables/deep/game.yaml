# A supplement states only what differs from the game that it extends.
# Delete this folder if you have no use for it.
title: The Deep
extends: lantern
about: House rules for the flooded caves.
