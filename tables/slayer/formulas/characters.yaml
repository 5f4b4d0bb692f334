# Making a character.

character:
  title: Character
  about: >-
    A whole character, from the dice to the filled sheet. Begin with
    [[roll_stats|the stats]], spend the points, then roll
    [[roll_life_dice|the life dice]] and choose the gear.
  inputs:
    strength: {type: rolled_stat, title: Rolled Strength}
    dexterity: {type: rolled_stat, title: Rolled Dexterity}
    intelligence: {type: rolled_stat, title: Rolled Intelligence}
    wisdom: {type: rolled_stat, title: Rolled Wisdom}
    charisma: {type: rolled_stat, title: Rolled Charisma}
    life_roll: life_roll
    life_die: life_die
    experience: count
    awarded_points:
      type: integer
      title: Points awarded in play
      minimum: 0
      default: 0
      about: Training points from the game master, beyond those of creation and levels.
    strength_training: {type: count, title: Strength training}
    dexterity_training: {type: count, title: Dexterity training}
    intelligence_training: {type: count, title: Intelligence training}
    wisdom_training: {type: count, title: Wisdom training}
    charisma_training: {type: count, title: Charisma training}
    skills: skills_learned
    worn: armor_worn
    carried: gear_carried
    packed: gear_packed
    myomer: myomer_implanted
    criticals: criticals_in_use
    life_dice_rolled: life_dice_rolled
    cell_size: cell_size
    health_now: health_now
    deflector_now: deflector_now
    jacket_now: jacket_now
    armor_now: armor_now
    plant_now: plant_now
    cell_now: cell_now
    loaded: rounds_loaded
    turn_damage: turn_damage
    wounds: wounds
    damaged: gear_damaged
    burning: burning
    stims_used: stims_used
    stim_turns: stim_turns
  offers: {carried: portable_gear(), packed: portable_gear()}
  steps:
    final_strength:
      title: Strength
      value: myomer_strength(strength + strength_training, myomer)
    final_dexterity: {title: Dexterity, value: dexterity + dexterity_training}
    final_intelligence: {title: Intelligence, value: intelligence + intelligence_training}
    final_wisdom: {title: Wisdom, value: wisdom + wisdom_training}
    final_charisma: {title: Charisma, value: charisma + charisma_training}
    power: power(final_strength, final_dexterity)
    perception: perception(final_intelligence, final_wisdom)
    confidence: confidence(final_intelligence, final_wisdom, final_charisma)
    reality: reality(final_intelligence, final_wisdom)
    base_to_hit:
      title: Base to-hit
      value: base_to_hit(final_dexterity, final_intelligence, final_wisdom)
    level: level_for(experience)
    life_dice: life_dice_for(power)
    health: health(level, life_roll)
    points_earned: points_earned(level) + awarded_points
    stat_points:
      title: Points spent on stats
      value: >-
        stat_cost("strength", strength, strength_training)
        + stat_cost("dexterity", dexterity, dexterity_training)
        + stat_cost("intelligence", intelligence, intelligence_training)
        + stat_cost("wisdom", wisdom, wisdom_training)
        + stat_cost("charisma", charisma, charisma_training)
    skill_points:
      title: Points spent on skills
      value: sum(skill_cost(entry.skill, entry.rating) for entry in skills)
    points_spent: stat_points + skill_points
    slots_used: slots_filled(gear_at_risk(worn, carried, myomer))
    pack_slots_used: slots_filled(packed)
    points_left: points_earned - points_spent
    skill_list: {title: Skills learned, value: skill_list(skills)}
    deflector_points: protection(worn, carried).deflector
    jacket_points: protection(worn, carried).jacket
    armor_points: {title: Powered armor points, value: "protection(worn, carried).powered"}
    state:
      title: In a fight
      value: >-
        fighter(health, base_to_hit, skills, None, worn, carried, packed, myomer, criticals,
        cell_size, health_now, deflector_now, jacket_now, armor_now, plant_now, cell_now, loaded,
        turn_damage, wounds, damaged, burning)
    weapons: {title: Weapons carried, value: state.weapons}
    gear_list: {title: Gear, value: "gear_list(carried, packed, myomer)"}
    checks:
      title: Checks
      value: >-
        [record(name=stats["power"].name,
        target=power + (device_figures["stim-power"].value if stim_turns > 0 else 0)),
        record(name=stats["perception"].name, target=perception),
        record(name=stats["confidence"].name, target=confidence),
        record(name=stats["reality"].name, target=reality),
        record(name=stats["strength"].name, target=final_strength),
        record(name=stats["dexterity"].name, target=final_dexterity),
        record(name=stats["intelligence"].name, target=final_intelligence),
        record(name=stats["wisdom"].name, target=final_wisdom),
        record(name=stats["charisma"].name, target=final_charisma)]
    stim_patches: count_of(carried, "stim-patch") + count_of(packed, "stim-patch")
    safe_stims: {title: Safe stim uses, value: 'device_figures["stim-safe-uses"].value'}
    life_die_due:
      title: A new life die is due
      value: life_dice_rolled is not None and life_dice_rolled < life_dice
    critical_table: loadout(carried, packed, worn, myomer, criticals).critical_table
    pack_table: loadout(carried, packed, worn, myomer, criticals).pack_table
    advice: >-
      life_roll_advice(life_dice, life_roll, life_die, life_dice_rolled) + skill_advice(skills)
      + loadout(carried, packed, worn, myomer, criticals).advice
    general_advice:
      title: Advice that is marked on no line
      value: >-
        [note for marked in [gear_cautions(carried, packed)] for note in advice if note not in marked]
  requires:
    - that: points_left >= 0
      field: [strength_training, dexterity_training, intelligence_training, wisdom_training, charisma_training, skills]
      message: That training costs {points_spent} points, and the character has {points_earned}.
  examples:
    - title: A new gunner
      given:
        strength: 31
        dexterity: 30
        intelligence: 45
        wisdom: 45
        life_roll: 7
        skills: [{skill: blaster, rating: 20}]
        carried: [{item: blaster-c1}, {item: deflector}, {item: plasma-cell}]
      result: {power: 30, base_to_hit: 40, health: 107, points_left: 40, slots_used: 4}
    - given: {strength_training: 12}
      refused: costs 120 points, and the character has 110

roll_stats:
  title: Rolling the stats
  about: One percentile roll for each primary [[stats|stat]].
  steps:
    strength: roll(stats["strength"].roll)
    dexterity: roll(stats["dexterity"].roll)
    intelligence: roll(stats["intelligence"].roll)
    wisdom: roll(stats["wisdom"].roll)
    charisma: roll(stats["charisma"].roll)
  examples:
    - rolls: [31, 30, 45, 45, 100]
      result: {strength: 31, dexterity: 30, intelligence: 45, wisdom: 45, charisma: 100}

power:
  title: Power
  inputs:
    strength: stat_score
    dexterity: stat_score
  result: floor((strength + dexterity) / 2)
  examples:
    - given: {strength: 31, dexterity: 30}
      result: 30

perception:
  title: Perception
  inputs: {intelligence: stat_score, wisdom: stat_score}
  result: floor((intelligence + wisdom) / 2)
  examples:
    - given: {intelligence: 60, wisdom: 45}
      result: 52

confidence:
  title: Confidence
  inputs: {intelligence: stat_score, wisdom: stat_score, charisma: stat_score}
  result: floor((intelligence + wisdom + charisma) / 3)
  examples:
    - given: {intelligence: 60, wisdom: 45, charisma: 20}
      result: 41

reality:
  title: Reality
  inputs: {intelligence: stat_score, wisdom: stat_score}
  result: floor((intelligence + wisdom * 2) / 3)
  examples:
    - given: {intelligence: 60, wisdom: 45}
      result: 50

base_to_hit:
  title: Base to-hit
  about: Where every [[to_hit|to-hit number]] starts.
  inputs: {dexterity: stat_score, intelligence: stat_score, wisdom: stat_score}
  result: floor((dexterity + intelligence + wisdom) / 3)
  examples:
    - given: {dexterity: 30, intelligence: 45, wisdom: 47}
      result: 40

life_dice_for:
  title: Number of life dice
  about: Find the character's Power among the bands of [[life_dice|life dice]].
  inputs:
    power: power_score
  result: life_dice.at(power).dice
  examples:
    - given: {power: 30}
      result: 1

roll_life_dice:
  title: Rolling the life dice
  about: Roll once, and keep the total for [[health|health]]. More Power may bring [[new_life_die|a new die]].
  inputs: {power: power_score, life_die: life_die}
  steps:
    count: {title: Dice to roll, value: life_dice_for(power)}
    life_roll: {title: Life dice total, value: sum(roll(life_die) for _ in range(count))}
  examples:
    - given: {power: 35}
      rolls: [7, 2]
      result: {count: 2, life_roll: 9}

new_life_die:
  title: A new life die
  about: When Power earns another die, that one is rolled and added to the old total.
  inputs:
    power: power_score
    life_die: life_die
    life_roll: life_roll
    life_dice_rolled: {type: life_dice_rolled, about: Leave it blank if one die is due.}
    health_now: {type: points_left, title: Health now, about: Leave it blank if the character is unhurt.}
  steps:
    due: life_dice_for(power)
    before: {title: Dice so far, value: due - 1 if life_dice_rolled is None else life_dice_rolled}
    gain: roll(life_die)
    life_roll: {title: Life dice total, value: life_roll + gain}
    life_dice_rolled: {title: Life dice rolled, value: before + 1}
    health_now: {title: Health now, value: "health_after(health_now, gain)"}
  requires:
    - that: 0 <= before < due
      field: life_dice_rolled
      message: Every life die that a Power of {power} gives has been rolled.
  examples:
    - given: {power: 41, life_roll: 9, life_dice_rolled: 2, health_now: 60}
      rolls: [6]
      result: {life_roll: 15, life_dice_rolled: 3, health_now: 66}

health:
  title: Health
  about: The pool stops growing at the last of the [[levels|levels]].
  inputs:
    level: level
    life_roll: life_roll
  steps:
    pool: {title: Health pool, value: "levels[min(level, last_level().level)].health"}
  result: pool + life_roll
  examples:
    - given: {level: 1, life_roll: 7}
      result: 107
    - given: {level: 12, life_roll: 7}
      result: 317
