# Shots, damage and penetration.

damage_roll:
  title: Damage roll
  about: >-
    Roll the weapon's dice and add them up. Where they are unknown, the group agrees on
    some.
  inputs:
    weapon: weapon
    damage: agreed_dice
  result: roll(weapon_dice(weapon, damage))
  requires:
    - &has_dice
      that: weapon_dice(weapon, damage) is not None
      field: damage
      message: The game gives no damage for the {weapon}. Enter the agreed dice where the weapon is chosen.
  examples:
    - {given: {weapon: 22-pistol}, rolls: [3, 8], result: 11}

penetration_roll:
  title: Penetration roll
  about: The game does not say what the roll does against [[armor|armor]], so the referee decides.
  inputs:
    weapon: weapon
    penetration: agreed_penetration
  steps:
    kind: {title: Weapon type, value: "weapon_type(weapon, penetration)"}
  result: roll(kind.die)
  requires:
    - that: kind is not None
      field: penetration
      message: The game gives no type for the {weapon}. Choose the penetration die that suits it.
  examples:
    - {given: {weapon: zulu-spear}, rolls: [8], result: 8}

penetration_chance:
  title: Chance to reach an armor value
  about: Odds only. No rule says that reaching the value pierces the armor.
  inputs:
    penetration: {type: ref, to: penetration, default: d8}
    armor_value: {type: integer, minimum: 0, default: 8}
  result: {value: chance(penetration.die >= armor_value), show: percent}
  examples:
    - {given: {penetration: d8, armor_value: 8}, result: 1/8}

shot:
  title: Shot
  about: One attack from the roll to hit, through damage, to penetration.
  inputs:
    level: skill_level
    target: {type: target_number, title: Difficulty}
    weapon: {type: weapon, default: 22-pistol}
    damage: agreed_dice
    penetration: agreed_penetration
    armor: target_armor
  steps:
    chance: {title: Chance to hit, value: "success_chance(level, target.target)", show: percent}
    armor_value: &armor_value
      title: Its armor value, at most
      about: The referee decides what it stops.
      value: armor.max_value if armor is not None else None
    reach: &reach
      title: Chance that penetration reaches it
      about: Odds only. No rule says that this pierces the armor.
      show: percent
      value: armor_odds(weapon, penetration, armor)
    task: skill_roll(level, target)
    roll: {title: Total rolled, value: task.roll}
    hit: task.success
    blow: harm(hit, weapon, damage, penetration)
    dealt: {title: Damage, value: blow.dealt}
    pierces: {title: Penetration, value: blow.pierces}
  requires: [*has_dice]
  examples:
    - {given: {level: 2, target: 5}, rolls: [6, 3, 8, 7], result: {hit: true, dealt: 11, pierces: 7}}
    - title: Armor is shown, and takes nothing off
      given: {armor: antique-wrought-iron}
      rolls: [6, 3, 8, 7]
      result: {armor_value: 8, reach: 1/8, dealt: 11}

shoot:
  title: A character's attack
  helper: true
  about: A [[shot|shot]] with the character's best line of the weapon's skill.
  inputs:
    skills: skills_held
    weapon: weapon
    damage: agreed_dice
    penetration: agreed_penetration
    difficulty: {type: target_number, title: Difficulty}
    for_xp: for_xp
    thresholds: xp_thresholds
    xp_rolls: xp_rolls
    room: room_for_skill
    hit_points: {type: integer, title: Target's hit points, minimum: 0, optional: true}
    armor: target_armor
  steps:
    lines: >-
      [record(specialty=entry.specialty, level=standing(entry.level, entry.experience, thresholds, room).new_level)
      for entry in skills if entry.skill == weapon.skill]
    best: >-
      [entry for entry in lines if entry.level == max(other.level for other in lines)]
    chance:
      title: Chance to hit
      show: percent
      value: success_chance(best[0].level if len(best) > 0 else 0, difficulty.target)
    armor: {title: Target's armor, value: armor}
    armor_value: *armor_value
    reach: *reach
    use: >-
      use_skill(skills, weapon.skill, best[0].specialty if len(best) > 0 else None, difficulty,
      for_xp, thresholds, xp_rolls, room)
    blow: harm(use.task.success, weapon, damage, penetration)
    hit_points: max(hit_points - blow.dealt, 0) if hit_points is not None else None
    down: hit_points == 0
  requires: [*has_dice]

harm:
  title: What a hit does
  helper: true
  about: Penetration is left out where the weapon's type is neither known nor agreed.
  inputs:
    hit: {type: boolean, default: true}
    weapon: weapon
    damage: agreed_dice
    penetration: agreed_penetration
  steps:
    dealt: {title: Damage, value: "damage_roll(weapon, damage) if hit else 0"}
    pierces:
      title: Penetration
      value: >-
        penetration_roll(weapon, penetration)
        if hit and weapon_type(weapon, penetration) is not None else None

armor_odds:
  title: A weapon's chance to reach an armor
  helper: true
  about: Left out where there is no armor, or the weapon's type is neither known nor agreed.
  inputs: {weapon: weapon, penetration: agreed_penetration, armor: target_armor}
  steps:
    kind: {title: Weapon type, value: "weapon_type(weapon, penetration)"}
  result:
    show: percent
    value: penetration_chance(kind, armor.max_value) if kind is not None and armor is not None else None

weapon_dice:
  title: Damage dice
  helper: true
  about: The game's own, or else those that the group agreed on.
  inputs: {weapon: weapon, damage: agreed_dice}
  result: weapon.damage if known(weapon.damage) else damage

weapon_type:
  title: Type of a weapon
  helper: true
  about: The game's own, or else the one that the group agreed on.
  inputs: {weapon: weapon, penetration: agreed_penetration}
  result: weapon.penetration if known(weapon.penetration) else penetration
