# The sheets' buttons that make an attack or take one.

strike:
  title: Attack on a fighter
  helper: true
  about: >-
    One [[attack|attack]] and any [[wound_check|wound check]], with what they leave of the target.
    Without a target it stops at the damage.
  inputs:
    target: {type: fighter, optional: true}
    weapon: weapon
    base_to_hit: base_to_hit
    skill: skill_rating
    difficulty: difficulty
    leadership: has_leader
    melee_damage: {type: dice, title: Damage, optional: true}
    own_roll: own_roll
  steps:
    foe: {title: Target, value: fighter(criticals=False) if target is None else target}
    shot:
      title: Attack
      value: >-
        attack(weapon, base_to_hit, difficulty, skill, leadership, melee_damage=melee_damage,
        worn=foe.worn, deflector=foe.deflector, jacket=foe.jacket, armor=foe.armor,
        health=foe.health, earlier_damage=foe.turn_damage, carried=foe.carried, packed=foe.packed,
        myomer=foe.myomer, criticals=foe.criticals, own_roll=own_roll)
    turn_damage: foe.turn_damage + shot.through
    checked: {title: Wound check made, value: shot.wound_check_due and not shot.dead}
    check: {title: Wound check, value: "wound_check(shot.modified_roll, turn_damage) if checked else None"}
    location: check.location if check is not None else shot.location
    side: check.side if check is not None else shot.side
    place: >-
      None if location is None else location.name if side is None else location.name + " (" + side + ")"
    effects: check.effects if check is not None else shot.effects
    struck: {title: Gear struck, value: shot.pack_struck if shot.pack_roll is not None else shot.struck}
    dead: shot.dead or "death" in effects
    health: 0 if dead else shot.health_left
    soaked: shot.damage - shot.through
    deflector_now:
      title: Deflector points to keep
      value: count_to_keep(foe.entered.deflector, foe.deflector, shot.deflector_left)
    jacket_now:
      title: Jacket points to keep
      value: count_to_keep(foe.entered.jacket, foe.jacket, shot.jacket_left)
    armor_now:
      title: Powered armor points to keep
      value: count_to_keep(foe.entered.armor, foe.armor, shot.armor_left)
    worn: >-
      [suit for suit in foe.worn if suit.soaks or not shot.suit_destroyed]
    wounds: >-
      foe.wounds + [record(effect=effect, place=place) for effect in effects if effect != "no-effect"]
    damaged: unique(foe.damaged + struck)
    burning: max(foe.burning, shot.burn_rounds)

shoot:
  title: Firing a weapon
  helper: true
  about: One attack with a fighter's own weapon and skill, which spends its ammunition.
  inputs:
    attacker: fighter
    target: {type: fighter, optional: true}
    weapon: weapon
    difficulty: {type: difficulty, about: Set by the game master.}
    leadership: has_leader
  steps:
    lines: >-
      [line for line in attacker.weapons if line.weapon == weapon]
    line: lines[0]
    at_hand: {title: Ammunition at hand, value: line.rounds if line.reloads else attacker.charges}
    chance:
      title: Chance to hit
      show: percent
      value: hit_chance(to_hit(attacker.base_to_hit, difficulty, line.rating, leadership), line.green)
    blow: strike(target, weapon, attacker.base_to_hit, line.rating, difficulty, leadership)
    plasma: draw_plasma(attacker, 0 if line.reloads else weapon.spent)
    left: {title: Ammunition left, value: at_hand - weapon.spent if at_hand is not None else None}
    loaded: >-
      with_rounds(attacker.loaded, weapon, left) if line.reloads and left is not None else attacker.loaded
    counted: left is not None
  requires:
    - that: len(lines) > 0
      message: The attacker does not carry the {weapon}.
    - that: attacker.health > 0
      message: A character with no health is dead.
    - that: line.reloads or attacker.has_plasma
      message: The {weapon} needs plasma. Add a plasma cell to the gear, or wear powered armor.
    - that: at_hand is None or at_hand >= weapon.spent
      message: "Not enough ammunition: the attack spends {weapon.spent}, with {at_hand} in hand."
  examples:
    - given: {attacker: {carried: [{item: lt-chain-gun}], rating: 20}, target: {worn: [deflector]}, weapon: lt-chain-gun}
      rolls: [40, 7]
      result: {chance: 0.59, left: 140}
    - given: {attacker: {carried: [{item: blaster-c1}]}, weapon: blaster-c1}
      refused: needs plasma

close_combat:
  title: Close combat
  helper: true
  inputs:
    attacker: fighter
    target: {type: fighter, optional: true}
    damage: {type: dice, about: The game gives no figures. The game master names dice or a number.}
    difficulty: {type: difficulty, about: Set by the game master.}
    leadership: has_leader
  steps:
    blow: >-
      strike(target, base_to_hit=attacker.base_to_hit, skill=attacker.melee, difficulty=difficulty,
      leadership=leadership, melee_damage=damage)
  requires:
    - that: attacker.health > 0
      message: A character with no health is dead.

take_hit:
  title: Taking a hit
  helper: true
  about: A hit that was rolled elsewhere, as by the game master.
  inputs:
    target: fighter
    damage: {type: dice, about: A number or dice.}
    own_roll:
      type: own_roll
      title: Attack roll
      optional: false
      default: 50
      about: A low one may be critical.
  steps:
    blow: strike(target, base_to_hit=own_roll, skill=1, melee_damage=damage, own_roll=own_roll)
