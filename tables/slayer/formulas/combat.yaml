# Attacks, checks, wounds and deflectors.

attack:
  title: Attack
  about: >-
    One attack from the roll to its last effect. A weapon that makes several in a
    turn goes through this for each.
  inputs:
    weapon: weapon
    base_to_hit: base_to_hit
    difficulty: difficulty
    skill: skill_rating
    leadership: has_leader
    green: lacks_skill
    green_penalty: green_penalty
    loaded:
      type: integer
      title: Ammunition in hand
      minimum: 0
      optional: true
      about: Leave it blank if you are not counting.
    melee_damage:
      type: dice
      title: Close combat damage
      optional: true
      about: Takes the place of the weapon. The game gives no figures, so the game master sets it.
    worn: {type: armor_worn, title: Target's armor}
    deflector: {type: target_points, title: Deflector points now}
    jacket: {type: target_points, title: Jacket points now}
    armor: {type: target_points, title: Powered armor points now}
    health: {type: integer, title: Target's health, minimum: 0, default: 100}
    earlier_damage: {type: count, title: Damage already taken this turn}
    carried:
      type: gear_carried
      title: Target's carried gear
      about: With nothing in the target's slots, a critical hit uses the [[locations_1a|standard table]].
    packed: {type: gear_packed, title: Target's pack contents}
    myomer: {type: myomer_implanted, title: Target's myomer bundles}
    criticals: criticals_in_use
    own_roll: own_roll
  steps:
    to_hit: {title: To-hit number, value: "to_hit(base_to_hit, difficulty, skill, leadership)"}
    untrained: green or skill == 0
    chance:
      title: Chance to hit
      value: hit_chance(to_hit, untrained, green_penalty)
      show: percent
    ammunition: weapon.ammunition if melee_damage is None else None
    ammunition_spent: weapon.spent if melee_damage is None else 0
    ammunition_left: loaded - ammunition_spent if loaded is not None else None
    target_slots:
      title: Target's slots used
      value: slots_filled(gear_at_risk(worn, carried, myomer))
    roll: {title: Natural roll, value: roll(dice("d100")) if own_roll is None else own_roll}
    modified_roll: roll + green_modifier(untrained, green_penalty)
    hit: modified_roll < to_hit
    low:
      title: Low enough for a critical
      value: criticals and hit and roll <= figures["critical-threshold"].value
    damage_dice: weapon.damage if melee_damage is None else melee_damage
    damage: max(roll(damage_dice), 0) if hit else 0
    location_roll: >-
      None if not low else roll(locations_1b.dice) if target_slots > 0 else roll(locations_1a.dice)
    location: location_at(location_roll) if low else None
    side: roll_side(location) if location is not None else None
    struck:
      title: Gear struck
      value: >-
        [] if not low
        else [entry.item for entry in carried if entry.item == "cloak-suit"][:1] if location is not None
        else gear_in_slot(gear_at_risk(worn, carried, myomer), location_roll - figures["body-slots"].value)
    pack_roll: roll(locations_pack.dice) if "pack" in struck else None
    pack_struck:
      title: Struck inside the pack
      value: gear_in_slot(packed, pack_roll) if pack_roll is not None else []
    critical:
      about: An empty slot is no critical, and leaves an ordinary hit.
      value: location is not None or len(pack_struck if pack_roll is not None else struck) > 0
    deflector_before: protection(worn, carried).deflector if deflector is None else deflector
    jacket_before: protection(worn, carried).jacket if jacket is None else jacket
    armor_before: protection(worn, carried).powered if armor is None else armor
    deflector_soaked:
      title: Soaked by the deflector
      value: soaked(damage, deflector_before, critical)
    jacket_soaked:
      title: Soaked by the jacket
      value: soaked(damage - deflector_soaked, jacket_before, critical)
    armor_soaked:
      title: Soaked by powered armor
      value: soaked(damage - deflector_soaked - jacket_soaked, armor_before, critical)
    through:
      title: Damage that gets through
      value: damage - deflector_soaked - jacket_soaked - armor_soaked
    deflector_left: deflector_before - deflector_soaked
    jacket_left: jacket_before - jacket_soaked
    armor_left: armor_before - armor_soaked
    health_left: max(health - through, 0)
    suit_destroyed:
      about: An atmosphere or recon suit is lost to any damage that gets past the deflector.
      value: damage > deflector_soaked and any(not suit.soaks for suit in worn)
    effect_roll: roll(critical_effects.dice) if location is not None else None
    effects: critical_effects.at(effect_roll).effects[location] if location is not None else []
    burn_rounds:
      title: Burns for
      unit: rounds
      about: The game master sets the damage of each round.
      value: roll_burning(ammunition) if hit and ammunition is not None else 0
    wound_check_due:
      about: If so, make a [[wound_check|wound check]] too.
      value: >-
        criticals and hit and not critical
        and risks_wound(modified_roll, earlier_damage + through if through > 0 else 0)
    dead: health_left == 0 or "death" in effects
  requires:
    - that: loaded is None or loaded >= ammunition_spent
      message: "Not enough ammunition: the attack spends {ammunition_spent}, with {loaded} in hand."
  examples:
    - title: A blaster against a deflector
      given: {base_to_hit: 40, difficulty: -10, skill: 20, worn: [deflector]}
      rolls: [49]
      result: {to_hit: 50, hit: true, ammunition_spent: 2, deflector_soaked: 20, through: 10}
    - title: A critical hit with an incendiary
      given: {weapon: auto-cannon-incendiary, worn: [goliath]}
      rolls: [20, 6, 5, 15, 4]
      result: {through: 10, location: leg, side: Right, effects: [immobile], burn_rounds: 4}
    - title: A low roll that finds an empty slot
      given: {worn: [deflector]}
      rolls: [20, 12]
      result: {critical: false, deflector_soaked: 20, through: 10}
    - title: A recon suit behind a deflector
      given: {weapon: lt-chain-gun, worn: [recon-suit, deflector]}
      rolls: [40, 10]
      result: {deflector_soaked: 20, suit_destroyed: false}

to_hit:
  title: To-hit number
  about: An attack hits on a roll below this.
  inputs:
    base_to_hit: base_to_hit
    difficulty: difficulty
    skill: {type: skill_rating, default: 0}
    leadership: has_leader
  steps:
    bonus: {title: Bonus from a leader, value: 'figures["leadership-bonus"].value if leadership else 0'}
  result: base_to_hit - abs(difficulty) + skill + bonus
  examples:
    - given: {base_to_hit: 40, difficulty: -10, skill: 20}
      result: 50

hit_chance:
  title: Chance of success
  about: The exact chance of rolling under a [[to_hit|to-hit number]], a stat or a skill's rating.
  inputs:
    target: target_number
    green: lacks_skill
    green_penalty: green_penalty
  result:
    value: chance(dice("d100") < target - green_modifier(green, green_penalty))
    show: percent
  examples:
    - {given: {target: 50}, result: 0.49}
    - {given: {target: 50, green: true}, result: 0.39}

check:
  title: Stat or skill check
  about: >-
    Roll under the stat or the skill's rating. For a skill that the character
    lacks, the game master names the number.
  inputs: {target: target_number, green: lacks_skill, green_penalty: green_penalty}
  steps:
    chance: {value: "hit_chance(target, green, green_penalty)", show: percent}
    roll: {title: Natural roll, value: roll(dice("d100"))}
    modified_roll: roll + green_modifier(green, green_penalty)
    success: modified_roll < target
  examples:
    - {given: {target: 50}, rolls: [49], result: {success: true}}
    - {given: {target: 50}, rolls: [50], result: {success: false}}

wound_check:
  title: Wound check
  about: Made after a very low attack roll, or heavy damage in one turn.
  inputs:
    modified_roll: modified_roll
    damage: damage_taken
  steps:
    due: {title: Check is due, value: "risks_wound(modified_roll, damage)"}
    location: roll(locations_1a).location if due else None
    side: roll_side(location) if due else None
    effects: roll(critical_effects).effects[location] if due else []
  examples:
    - given: {modified_roll: 50, damage: 21}
      rolls: [1, 15]
      result: {location: head, effects: [unconscious, progressive-damage]}
    - given: {modified_roll: 20, damage: 20}
      result: {due: false}

recharge:
  title: Deflector recharge
  about: Between rounds, the deflector draws on plasma charges to make good what it soaked.
  inputs:
    soaked: {type: integer, title: Points lost, minimum: 0, default: 10}
    charges:
      type: integer
      title: Charges at hand
      minimum: 0
      optional: true
      about: In a cell or a suit's power plant. Leave it blank if there are plenty.
    accelerator: has_accelerator
  steps:
    full: {title: Full pool, value: deflector_pool(accelerator)}
    charges_needed: ceil(soaked / device_figures["deflector-recharge"].value)
    charges_spent: min(charges_needed, charges) if charges is not None else charges_needed
    charges_left: charges - charges_spent if charges is not None else None
    restored:
      title: Points restored
      value: min(soaked, charges_spent * device_figures["deflector-recharge"].value)
    deflector: {title: Deflector points, value: full - soaked + restored}
  requires:
    - that: soaked <= full
      message: This deflector holds {full} points, so it cannot have lost {soaked}.
  examples:
    - given: {soaked: 10}
      result: {charges_spent: 5, deflector: 20}
    - given: {soaked: 7, charges: 20, accelerator: true}
      result: {charges_left: 16, deflector: 25}

green_modifier:
  title: Green modifier
  helper: true
  about: What an untrained character adds to a roll.
  inputs: {green: lacks_skill, green_penalty: green_penalty}
  steps:
    least: {title: Usual penalty, value: 'figures["green-penalty"].value'}
    penalty: least if green_penalty is None else green_penalty
  result: penalty if green else 0
  requires:
    - that: penalty >= least
      message: The Green penalty is never less than {least}.
  examples:
    - {given: {green: true}, result: 10}

risks_wound:
  title: Risk of a wound
  helper: true
  about: Whether a [[wound_check|wound check]] is due.
  inputs: {modified_roll: modified_roll, damage: damage_taken}
  result: modified_roll < figures["wound-roll"].value or damage > figures["wound-damage"].value

location_at:
  title: Body location
  helper: true
  about: Higher rolls land on gear instead.
  inputs:
    location_roll: {type: integer, minimum: 1, maximum: 12, default: 1}
  result: >-
    locations_1a.at(location_roll).location if location_roll <= figures["body-slots"].value else None

roll_side:
  title: Left or right
  helper: true
  inputs:
    location: {type: ref, to: body_locations, default: arm}
  result: None if not location.sided else roll(sides).name

roll_burning:
  title: Rounds of burning
  helper: true
  inputs:
    ammunition: {type: ref, to: ammunition, default: ic}
  result: roll(ammunition.burn_rounds) if ammunition.burn_rounds is not None else 0
