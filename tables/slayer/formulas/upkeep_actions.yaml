# The sheets' buttons that reload, end a round and use a stim patch.

reload:
  title: Reloading
  helper: true
  about: >-
    A clip is a whole load. Rockets go in one by one, and so do loose rounds and grenades of the
    kind that the weapon fires. Clips and rockets are used first.
  inputs:
    fighter: fighter
    weapon: {type: weapon, default: lt-chain-gun}
    supplied:
      type: boolean
      title: From outside the gear
      default: false
      about: Such as a squadmate or a crate, so that no spare is used up.
    size:
      type: integer
      title: Agreed load
      minimum: 1
      optional: true
      about: For a weapon whose load the game does not give. Without it, one attack's worth goes in.
    loose_only:
      type: boolean
      title: Loose rounds only
      default: false
      about: Saves the clips and rockets.
  steps:
    before: {title: Rounds before, value: "rounds_in(weapon, fighter.loaded)"}
    held: {title: Rounds counted, value: before if before is not None else 0}
    full:
      title: Full load
      value: >-
        weapon.load.rounds if known(weapon.load.rounds) else size if size is not None
        else weapon.spent if held < weapon.spent and not supplied else None
    room: full - held
    spare: weapon.load.spare
    round: {title: Loose round, value: weapon.ammunition.equipment}
    wanted:
      title: What reloads it
      value: round.name if loose_only or spare == round else spare.name + " or " + round.name
    spares: >-
      0 if loose_only and spare != round else count_of(fighter.carried, spare) + count_of(fighter.packed, spare)
    loose:
      title: Other loose rounds
      value: 0 if spare == round else count_of(fighter.carried, round) + count_of(fighter.packed, round)
    used: {title: Spares used, value: "0 if supplied else min(1 if weapon.load.clip else room, spares)"}
    filled: {title: Filled at once, value: supplied or (weapon.load.clip and used > 0)}
    loose_used: {title: Loose rounds used, value: "0 if filled else min(room - used, loose)"}
    rounds: {unit: rounds, value: full if filled else held + used + loose_used}
    loaded: with_rounds(fighter.loaded, weapon, rounds)
    rest: {title: Gear without the spares, value: "used_up(fighter.carried, fighter.packed, spare, used)"}
    gear: used_up(rest.carried, rest.packed, round, loose_used)
  requires:
    - that: weapon.ammunition != "pc"
      message: The {weapon} draws on plasma charges, and has nothing to reload.
    - that: full is not None
      field: size
      message: The game gives no load for the {weapon}. Enter the one that your group agrees on.
    - that: room > 0
      field: weapon
      message: The {weapon} is full.
    - that: supplied or spares + loose > 0
      field: supplied
      message: Tick this to load without a spare, as the gear has no {wanted}.
  examples:
    - given:
        fighter: {carried: [{item: hoc}, {item: hoc-clip}], loaded: [{item: hoc, rounds: 4}]}
        weapon: hoc-incendiary
      result: {used: 1, rounds: 20}
    - given:
        fighter: {carried: [{item: hoc}, {item: incendiary-round, count: 5}], loaded: [{item: hoc, rounds: 4}]}
        weapon: hoc-incendiary
      result: {loose_used: 5, rounds: 9}

end_round:
  title: End of the round
  helper: true
  about: The deflector [[recharge|recharges]], and what lasts for some turns runs down.
  inputs: {fighter: fighter, stim_turns: stim_turns}
  steps:
    lost: fighter.full.deflector - fighter.deflector
    refill: recharge(lost, fighter.charges, fighter.full.accelerator)
    restored: {unit: points, value: refill.restored}
    spent: {unit: charges, value: refill.charges_spent}
    deflector: fighter.deflector + restored
    deflector_now:
      title: Deflector points to keep
      value: count_to_keep(fighter.entered.deflector, fighter.deflector, deflector)
    short: {title: Out of charges, value: restored < lost}
    plasma: draw_plasma(fighter, spent)
    turn_damage: 0
    burns: fighter.burning > 0
    burning: max(fighter.burning - 1, 0)
    bleeds: any(wound.effect == "progressive-damage" for wound in fighter.wounds)
    stim_turns: max(stim_turns - 1, 0)
  examples:
    - given: {fighter: {worn: [gladiator], deflector: 3}}
      result: {deflector: 20, spent: 9}
    - title: No cell and no power plant
      given: {fighter: {worn: [deflector], deflector: 3}}
      result: {deflector: 3, short: true}

use_stim:
  title: Using up a stim patch
  helper: true
  inputs:
    strength: stat_score
    dexterity: stat_score
    final_strength: stat_score
    final_dexterity: stat_score
    stims_used: stims_used
    carried: gear_carried
    packed: gear_packed
    myomer: myomer_implanted
    health_now: health_now
  steps:
    stims_used: stims_used + 1
    patch: stim_patch(final_strength, final_dexterity, stims_used, myomer)
    gear: used_up(carried, packed, "stim-patch", 1)
    strength: max(strength - patch.loss, 1)
    dexterity: max(dexterity - patch.loss, 1)
  requires:
    - that: count_of(carried, "stim-patch") + count_of(packed, "stim-patch") > 0
      message: The gear has no stim patch.
    - that: health_now is None or health_now > 0
      message: A character with no health is dead.
