# What a sheet keeps count of through a fight.

enemy:
  title: Enemy
  about: Anyone whom the game master runs, with only the figures that a fight needs.
  inputs:
    health: {type: integer, title: Full health, minimum: 1, default: 100}
    base_to_hit: base_to_hit
    skill: {type: skill_rating, about: With every weapon and in close combat. 0 if untrained.}
    worn: armor_worn
    carried: gear_carried
    criticals: criticals_in_use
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
  offers: {carried: portable_gear()}
  steps:
    state:
      title: In a fight
      value: >-
        fighter(health, base_to_hit, [], skill, worn, carried, [], [], criticals, cell_size,
        health_now, deflector_now, jacket_now, armor_now, plant_now, cell_now, loaded, turn_damage,
        wounds, damaged, burning)
    advice: loadout(carried, [], worn, [], criticals).advice
    general_advice:
      title: Advice that is marked on no line
      value: >-
        [note for note in advice if note not in gear_cautions(carried, [])]

fighter:
  title: Fighter
  helper: true
  about: A character or an enemy as they stand in a fight. A pool that is left blank is full.
  inputs:
    full_health: {type: integer, minimum: 0, default: 100}
    base_to_hit: base_to_hit
    skills: skills_learned
    rating: flat_rating
    worn: armor_worn
    carried: gear_carried
    packed: gear_packed
    myomer: myomer_implanted
    criticals: criticals_in_use
    cell_size: cell_size
    health: health_now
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
    entered:
      title: Pools as entered
      value: record(deflector=deflector, jacket=jacket, armor=armor, plant=plant, cell=cell)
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

count_to_keep:
  title: Count to keep
  helper: true
  about: >-
    What an action leaves in a tracker. One that it did not change stays as the player left it,
    whether blank or above what the present gear can hold.
  inputs: {entered: points_left, before: points_left, after: points_left}
  result: entered if after == before else after
  examples:
    - {given: {entered: 12, before: 0, after: 0}, result: 12}
    - {given: {before: 20, after: 18}, result: 18}

draw_plasma:
  title: Drawing plasma
  helper: true
  about: Charges come from the suit's power plant first, and then from the cells.
  inputs:
    fighter: fighter
    charges: {type: count, title: Charges spent}
  steps:
    from_suit: min(fighter.plant, charges)
    plant: {title: Suit charges, value: fighter.plant - from_suit}
    cell:
      title: Cell charges
      value: fighter.cell - (charges - from_suit) if fighter.cell is not None else None
    plant_now:
      title: Suit charges to keep
      value: count_to_keep(fighter.entered.plant, fighter.plant, plant)
    cell_now:
      title: Cell charges to keep
      value: count_to_keep(fighter.entered.cell, fighter.cell, cell)

rounds_in:
  title: Rounds in a weapon
  helper: true
  about: A weapon whose load is unknown is not counted until it is first reloaded.
  inputs: {weapon: weapon, loaded: rounds_loaded}
  steps:
    listed: >-
      [entry.rounds for entry in loaded if entry.item == weapon.equipment]
  result: >-
    None if weapon.ammunition == "pc" else listed[0] if len(listed) > 0
    else weapon.load.rounds if known(weapon.load.rounds) else None

with_rounds:
  title: Rounds loaded, with one weapon's changed
  helper: true
  inputs: {loaded: rounds_loaded, weapon: weapon, rounds: {type: count, title: Rounds}}
  result: >-
    [entry for entry in loaded if entry.item != weapon.equipment]
    + [record(item=weapon.equipment, rounds=rounds)]

used_up:
  title: Gear left
  helper: true
  about: The gear without some of one item, which are taken from the carried gear first.
  inputs:
    carried: gear_carried
    packed: gear_packed
    item: {type: ref, to: equipment, default: stim-patch}
    count: {type: count, title: Number used}
  steps:
    rest: {title: Taken from the pack, value: "max(count - count_of(carried, item), 0)"}
    in_hand: >-
      [record(item=carried[n].item, mounted=carried[n].mounted, slots=carried[n].slots,
      count=carried[n].count - (max(count - count_of(carried[:n], item), 0) if carried[n].item == item else 0))
      for n in range(len(carried))]
    in_pack: >-
      [record(item=packed[n].item, slots=packed[n].slots,
      count=packed[n].count - (max(rest - count_of(packed[:n], item), 0) if packed[n].item == item else 0))
      for n in range(len(packed))]
    carried: >-
      [entry for entry in in_hand if entry.count > 0]
    packed: >-
      [entry for entry in in_pack if entry.count > 0]
