# Fighters and their attacks in play.

enemy:
  title: Enemy
  about: Anyone whom the game master runs, with only the figures that a fight needs.
  inputs:
    health: {type: integer, title: Full health, minimum: 1, default: 100}
    base_to_hit: base_to_hit
    skill: {type: skill_rating, about: With every weapon and in close combat. 0 if untrained.}
    worn: armor_worn
    carried: gear_carried
    criticals: criticals
    cell_size: cell_size
    health_now: points_left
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
  offers:
    carried: >-
      [item for item in equipment if item != "myomer-bundles"]
  steps:
    state:
      title: In a fight
      value: >-
        fighter(health, base_to_hit, [], skill, worn, carried, [], [], criticals, cell_size,
        health_now, deflector_now, jacket_now, armor_now, plant_now, cell_now, loaded, turn_damage,
        wounds, damaged, burning)
    advice: loadout(carried, [], worn, [], criticals).advice

fighter:
  title: Fighter
  helper: true
  about: A character or an enemy as they stand in a fight. A pool that is left blank is full.
  inputs:
    full_health: {type: integer, minimum: 0, default: 100}
    base_to_hit: base_to_hit
    skills: skills
    rating: flat_rating
    worn: armor_worn
    carried: gear_carried
    packed: gear_packed
    myomer: myomer
    criticals: criticals
    cell_size: cell_size
    health: points_left
    deflector: deflector_now
    jacket: jacket_now
    armor: armor_now
    plant: plant_now
    cell: cell_now
    loaded: rounds_loaded
    turn_damage: turn_damage
    wounds: wounds
    damaged: gear_damaged
    burning: burning
  steps:
    full: {title: Full protection, value: "protection(worn, carried)"}
    weapons: weapon_list(all_gear(carried, packed), base_to_hit, skills, rating, loaded)
    cells: {title: Plasma cells, value: 'count_of(carried, "plasma-cell") + count_of(packed, "plasma-cell")'}
    has_plasma: {title: Has a source of plasma, value: "has_plasma(worn, all_gear(carried, packed))"}
    full_cell:
      title: Full cells
      about: Blank while there is a cell whose size is not agreed.
      value: 0 if cells == 0 else cells * cell_size if cell_size is not None else None
    health: full_health if health is None else health
    deflector: full.deflector if deflector is None else min(deflector, full.deflector)
    jacket: full.jacket if jacket is None else min(jacket, full.jacket)
    armor: {title: Powered armor, value: "full.powered if armor is None else min(armor, full.powered)"}
    plant: {title: Suit charges, value: "full.charges if plant is None else min(plant, full.charges)"}
    cell:
      title: Cell charges
      value: full_cell if cell is None else cell if full_cell is None else min(cell, full_cell)
    charges: {title: All charges, value: plant + cell if cell is not None else None}
    melee:
      title: Melee rating
      value: >-
        sum(entry.rating for entry in skills if entry.skill == "melee") if rating is None else rating
    base_to_hit: {title: Base to-hit, value: base_to_hit}
    worn: worn
    carried: carried
    packed: packed
    myomer: myomer
    criticals: criticals
    loaded: loaded
    turn_damage: turn_damage
    wounds: wounds
    damaged: damaged
    burning: burning

draw_plasma:
  title: Drawing plasma
  helper: true
  about: Charges come from the suit's power plant first, and then from the cells.
  inputs:
    fighter: fighter
    charges: {type: training, title: Charges spent}
  steps:
    from_suit: min(fighter.plant, charges)
    plant: {title: Suit charges, value: fighter.plant - from_suit}
    cell:
      title: Cell charges
      value: fighter.cell - (charges - from_suit) if fighter.cell is not None else None

strike:
  title: Attack on a fighter
  helper: true
  about: >-
    One [[attack|attack]] and any [[wound_check|wound check]], with what they leave of the target.
    Without a target it stops at the damage.
  inputs:
    target: victim
    weapon: weapon
    base_to_hit: base_to_hit
    skill: skill_rating
    difficulty: difficulty
    leadership: leadership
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
    target: victim
    weapon: weapon
    difficulty: quick_difficulty
    leadership: leadership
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
    target: victim
    damage: {type: dice, about: The game gives no figures. The game master names dice or a number.}
    difficulty: quick_difficulty
    leadership: leadership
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
