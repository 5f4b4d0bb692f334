# A sheet's lists of skills, weapons, gear and advice.

skill_list:
  title: List of skills
  helper: true
  inputs: {skills: skills_learned}
  steps:
    lines: >-
      [record(name=skill_name(entry.skill, entry.tech_class),
      rating=entry.rating, level=skill_level(entry.rating)) for entry in skills]
    repeated: >-
      unique([line.name for line in lines if sum(other.name == line.name for other in lines) > 1])
  result: lines
  requires:
    - each: entry in skills
      that: skill_name(entry.skill, entry.tech_class) not in repeated
      message: "Each skill and tech class takes one line. Listed twice: {repeated}."

skill_name:
  title: Name of a skill
  helper: true
  inputs: {skill: skill, tech_class: tech_class}
  result: skill.name + (" C" + text(tech_class) if skill.tech_classes else "")

weapon_rating:
  title: Rating with a weapon
  helper: true
  about: Where the weapon's tech class is unknown, the best class of its skill counts.
  inputs:
    weapon: weapon
    skills: skills_learned
  steps:
    ratings:
      title: Ratings that apply
      value: >-
        [entry.rating for entry in skills if entry.skill == weapon.skill
        and (not known(weapon.equipment.tech_class) or entry.tech_class == weapon.equipment.tech_class)]
  result: max(ratings) if len(ratings) > 0 else 0

weapon_list:
  title: List of weapons
  helper: true
  about: Each way to fire the weapons among the gear, with its to-hit number before any difficulty.
  inputs:
    items: item_list
    base_to_hit: base_to_hit
    skills: skills_learned
    rating: flat_rating
    loaded: rounds_loaded
  steps:
    usable: >-
      [weapon for weapon in weapons
      if weapon.equipment in items and (weapon.host is None or weapon.host in items)]
    rated: >-
      [record(weapon=weapon, rating=weapon_rating(weapon, skills) if rating is None else rating)
      for weapon in usable]
  result: >-
    [record(weapon=one.weapon, damage=one.weapon.damage,
    range=text(one.weapon.range) if known(one.weapon.range) else "unknown",
    attacks=one.weapon.attacks, ammunition=one.weapon.ammunition, spent=one.weapon.spent,
    to_hit=to_hit(base_to_hit, 0, one.rating), green=one.rating == 0,
    why_green="lacks " + skill_for(one.weapon) if one.rating == 0 else None, rating=one.rating,
    reloads=one.weapon.ammunition != "pc", rounds=rounds_in(one.weapon, loaded)) for one in rated]

skill_for:
  title: Skill for a weapon
  helper: true
  inputs: {weapon: weapon}
  result: >-
    weapon.skill.name
    + (" C" + text(weapon.equipment.tech_class) if known(weapon.equipment.tech_class) else "")
  examples:
    - {given: {weapon: lt-chain-gun}, result: Heavy C2}

gear_list:
  title: List of gear
  helper: true
  inputs: {carried: gear_carried, packed: gear_packed, myomer: myomer_implanted}
  result: >-
    [(text(entry.count) + " × " if entry.count > 1 else "") + entry.item.name
    + (" (mounted)" if entry.mounted else "") for entry in carried]
    + [(text(entry.count) + " × " if entry.count > 1 else "") + entry.item.name + " (in the pack)"
    for entry in packed]
    + [bundle.name + " (myomer)" for bundle in myomer]

gear_advice:
  title: Advice on gear
  helper: true
  about: What the game does not forbid, but a player should know.
  inputs:
    carried: gear_carried
    packed: gear_packed
    worn: armor_worn
    criticals: criticals_in_use
  steps:
    owned: {title: All gear, value: "all_gear(carried, packed)"}
    unsized:
      title: Gear of unknown slots
      value: >-
        unique([entry.item for entry in carried if not known(entry.item.slots) and entry.slots is None]
        + [entry.item for entry in packed if not known(entry.item.slots) and entry.slots is None])
    uncounted:
      title: Weapons of unknown load
      value: >-
        unique([weapon.equipment for weapon in weapons if weapon.equipment in owned
        and weapon.ammunition != "pc" and not known(weapon.load.rounds)])
    deflectors: >-
      max(count_of(carried, "deflector"), sum(suit == "deflector" for suit in worn))
      + sum("deflector" in suit.systems for suit in worn)
    unpowered: {title: No source of plasma, value: "not has_plasma(worn, owned)"}
    plasma_weapons: >-
      [weapon.equipment for weapon in weapons if weapon.equipment in owned and weapon.ammunition == "pc"]
    notes: >-
      [record(due=unpowered and len(plasma_weapons) > 0,
      says=text(plasma_weapons) + " cannot fire without a plasma cell or powered armor."),
      record(due=unpowered and deflectors > 0,
      says="The deflector cannot recharge without a plasma cell or powered armor."),
      record(due="mag-harness" not in owned and any(group_of(item) == "Assault" for item in owned),
      says="An Assault weapon is tiring to carry without a mag harness."),
      record(due=criticals and len(unsized) > 0,
      says="Counted as no slots until your group agrees on a figure: " + text(unsized) + "."),
      record(due=sum(suit.suit_class > 1 for suit in worn) > 1,
      says="Of two suits, only the one with more armor protects."),
      record(due=len(uncounted) > 0,
      says="Rounds are not counted until the first reload: " + text(uncounted) + "."),
      record(due=deflectors > 1, says="A second deflector adds nothing.")]
  result: >-
    [note.says for note in notes if note.due] + gear_cautions(carried, packed)

gear_cautions:
  title: Cautions for all the gear
  helper: true
  inputs: {carried: gear_carried, packed: gear_packed}
  result: >-
    unique([note for entry in carried for note in item_cautions(entry.item, False, carried, packed)]
    + [note for entry in packed for note in item_cautions(entry.item, True, carried, packed)])

item_cautions:
  title: Cautions for an item
  helper: true
  inputs:
    item: {type: ref, to: equipment, default: pack}
    in_pack: {type: boolean, title: In the pack, default: false}
    carried: gear_carried
    packed: gear_packed
  result: >-
    [caution.says for caution in item.cautions
    if caution.when(count_of(carried, item) + count_of(packed, item), in_pack)]

skill_advice:
  title: Advice on skills
  helper: true
  inputs: {skills: skills_learned}
  result: >-
    [entry.skill.name + " C" + text(entry.tech_class) + " does not cover the classes below it."
    for entry in skills if entry.skill.tech_classes
    and sum(other.skill == entry.skill and other.tech_class < entry.tech_class for other in skills)
    < entry.tech_class - 1
    and not any(other.skill == entry.skill and other.tech_class > entry.tech_class for other in skills)]

life_roll_advice:
  title: Advice on the life dice
  helper: true
  inputs:
    count: {type: count, title: Life dice}
    life_roll: life_roll
    life_die: life_die
    rolled: life_dice_rolled
  steps:
    thrown: {title: Dice in the total, value: count if rolled is None else rolled}
    possible: thrown * life_die.minimum <= life_roll <= thrown * life_die.maximum
  result: >-
    ["Roll the life dice. The total entered is not one that they can make."] if not possible
    else ["Power has earned a new life die. Roll it, and add it to the total."] if thrown < count
    else []
