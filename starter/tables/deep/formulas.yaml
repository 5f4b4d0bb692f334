strike:
  about: Roll a d6. It hits on 4 or more, or on 3 or more with a weapon that works when wet.
  # This replaces one step, for every sheet and formula that uses it.
  change:
    hit: roll(dice("d6")) >= (3 if weapon.wet else 4)
