format: 1
title: Slayer
credit: Slayer (beta), by ed Games
about: >-
  A science-fiction game about a heavily armed squad on a mission. Rolls use
  percentile dice, and low is good. What a character carries is also what the
  enemy can hit, so gear is counted in slots on a personal hit-location table.
chapters:
  - making-a-character
  - training-and-levels
  - arms-and-gear
  - running-combat
  - critical-hits
tables:
  Characters: [stats, life_dice, levels, training_costs, skills, ships, figures]
  Arms and gear:
    [weapons, ammunition, loads, armor, equipment, device_figures, myomer_bundles, cloak_suits]
  Odds: [wound_chances, kill_chances]
  Critical hits:
    - locations_1a
    - locations_1b
    - locations_1c
    - locations_pack
    - body_locations
    - sides
    - critical_effects
    - effects
screen:
  - weapons
  - armor
  - locations_1a
  - critical_effects
  - effects
  - life_dice
  - levels
  - training_costs
  - figures
cards: [weapons, armor]
print:
  index:
    add: [Reloading]
    omit: [Left or right, Taking damage]
    omit_rows: [device_figures, loads, myomer_bundles, training_costs]
formulas:
  - characters
  - training
  - combat
  - fighters
  - attack_actions
  - upkeep_actions
  - gear
  - gear_slots
  - protection
  - sheet_lists

types:
  # Plain numbers.
  count: {type: integer, minimum: 0, default: 0}
  quantity: {type: integer, minimum: 1, default: 1}

  # Stats, levels and life dice.
  stat: {type: ref, to: stats, default: strength}
  stat_score: {type: integer, minimum: 1, default: 50}
  rolled_stat: {type: stat_score, maximum: 100}
  present_score: {type: stat_score, title: Present score}
  stat_increase: {type: integer, minimum: 0, default: 1}
  power_score: {type: integer, minimum: 0, default: 50}
  level: {type: integer, minimum: 1, default: 1}
  life_die: {type: dice, default: d10, about: The game gives no size. A d10 is our assumption.}
  life_roll: {type: count, title: Life dice total}
  life_dice_rolled:
    type: integer
    title: Life dice rolled
    minimum: 0
    optional: true
    about: With this, the sheet offers a new die when Power earns one.

  # Skills.
  skill: {type: ref, to: skills, default: melee}
  tech_class:
    type: integer
    minimum: 1
    maximum: 4
    default: 1
    about: Ignored for a skill that has no tech classes.
  learned_rating: {type: integer, minimum: 1, default: 10}
  present_rating: {type: count, title: Present rating, about: 0 for a skill or class not yet learned.}
  skills_learned:
    type: record
    many: true
    default: []
    about: Give each tech class of a skill a line of its own.
    fields:
      skill: {type: ref, to: skills}
      tech_class: tech_class
      rating: learned_rating
  flat_rating:
    type: integer
    title: Rating with every weapon
    minimum: 0
    optional: true
    about: For an enemy, in place of skills.

  # Arms and gear.
  weapon: {type: ref, to: weapons, default: blaster-c1}
  armor_worn: {type: ref, to: armor, title: Armor worn, many: true, default: []}
  item_list: {type: ref, to: equipment, title: Gear, many: true, default: []}
  gear_carried:
    type: record
    title: Carried gear
    many: true
    default: []
    fields:
      item: {type: ref, to: equipment}
      count: quantity
      mounted:
        type: boolean
        default: false
        about: Whether a weapon is on one of the suit's hard points.
      slots: agreed_slots
  gear_packed:
    type: record
    title: Pack contents
    many: true
    default: []
    fields:
      item: {type: ref, to: equipment}
      count: quantity
      slots: agreed_slots
  myomer_implanted: {type: ref, to: myomer_bundles, title: Myomer bundles, many: true, default: []}
  has_accelerator: {type: boolean, title: Deflection accelerator, default: false}

  # What each group settles for itself.
  criticals_in_use:
    type: boolean
    title: Critical hits in use
    default: true
    about: The optional rules for [[critical-hits|critical hits]], wounds and slots.
  agreed_slots:
    type: number
    title: Agreed slots
    minimum: 0
    optional: true
    about: For an item whose slots are unknown, the figure that your group uses for one.
  cell_size:
    type: integer
    title: Charges in a plasma cell
    minimum: 1
    optional: true
    about: The game gives no size. Until your group agrees on one, a cell's charges are not counted.
  green_penalty:
    type: integer
    title: Harsher Green penalty
    optional: true
    about: Leave it blank for the [[figures/green-penalty|usual one]].

  # Attacks and checks.
  target_number: {type: integer, title: Number to roll under, default: 50}
  base_to_hit: {type: integer, title: Base to-hit, minimum: 0, default: 40}
  difficulty:
    type: integer
    default: 0
    about: Set by the game master. 10 and −10 both make the attack 10 harder.
  skill_rating:
    type: integer
    title: Skill rating
    minimum: 0
    default: 20
    about: In the weapon's skill and tech class, or in Melee. 0 if untrained.
  has_leader: {type: boolean, title: Squad has a leader, default: false}
  lacks_skill:
    type: boolean
    default: false
    about: The character lacks the skill, or lacks it in this tech class.
  own_roll:
    type: integer
    title: Your own roll
    minimum: 1
    maximum: 100
    optional: true
    about: What real dice showed for the attack. Leave it blank to roll here.
  modified_roll: {type: integer, title: Modified attack roll, minimum: 1, default: 50}
  damage_taken: {type: integer, title: Damage taken this turn, minimum: 0, default: 30}

  # Pools, which are full while they are blank.
  points_left: {type: integer, minimum: 0, optional: true}
  health_now: {type: points_left, title: Health}
  deflector_now: {type: points_left, title: Deflector}
  jacket_now: {type: points_left, title: Jacket}
  armor_now: {type: points_left, title: Powered armor}
  plant_now: {type: points_left, title: Suit charges}
  cell_now: {type: points_left, title: Cell charges}
  target_points: {type: points_left, about: Leave it blank for the full points of what the target has.}

  # What else a fight leaves on a sheet.
  fighter: {type: result, of: fighter}
  rounds_loaded:
    type: record
    title: Rounds loaded
    many: true
    default: []
    about: A weapon that is not listed has a full load.
    fields:
      item: {type: ref, to: equipment}
      rounds: count
  wounds:
    type: record
    many: true
    default: []
    fields:
      effect: {type: ref, to: effects}
      place: {type: text, optional: true}
  gear_damaged: {type: item_list, title: Damaged gear}
  turn_damage: {type: count, title: Damage this turn}
  burning: {type: count, title: Rounds left burning}
  stims_used: {type: count, title: Stim patches today}
  stim_turns: {type: count, title: Turns left on a stim}
