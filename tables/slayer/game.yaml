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
formulas: [characters, training, combat, fighting, upkeep, gear, harm, slots, sheet_lines]
types:
  rolled_stat: {type: integer, title: Rolled Strength, minimum: 1, maximum: 100, default: 50}
  life_roll:
    type: integer
    title: Life dice total
    minimum: 0
    default: 0
  life_die:
    type: dice
    default: d10
    about: The game gives no size. A d10 is our assumption.
  experience: {type: integer, minimum: 0, default: 0}
  training: {type: integer, title: Strength training, minimum: 0, default: 0}
  skills:
    type: record
    many: true
    default: []
    about: Give each tech class of a skill a line of its own.
    fields:
      skill: skill
      tech_class: tech_class
      rating: rating
  skill: {type: ref, to: skills}
  tech_class:
    type: integer
    minimum: 1
    maximum: 4
    default: 1
    about: Ignored for a skill that has no tech classes.
  rating: {type: integer, minimum: 1, default: 10}
  armor_worn: {type: ref, to: armor, title: Armor worn, many: true, default: []}
  gear_carried:
    type: record
    title: Carried gear
    many: true
    default: []
    fields:
      item: item
      count: quantity
      mounted:
        type: boolean
        default: false
        about: Whether a weapon is on one of the suit's hard points.
      slots: slots
  item: {type: ref, to: equipment}
  quantity: {type: integer, minimum: 1, default: 1}
  slots:
    type: number
    title: Agreed slots
    minimum: 0
    optional: true
    about: For an item whose slots are unknown, the figure that your group uses for one.
  gear_packed:
    type: record
    title: Pack contents
    many: true
    default: []
    fields: {item: item, count: quantity, slots: slots}
  myomer: {type: ref, to: myomer_bundles, title: Myomer bundles, many: true, default: []}
  criticals:
    type: boolean
    title: Critical hits in use
    default: true
    about: The optional rules for [[critical-hits|critical hits]], wounds and slots.
  life_dice_rolled:
    type: integer
    title: Life dice rolled
    minimum: 0
    optional: true
    about: With this, the sheet offers a new die when Power earns one.
  cell_size:
    type: integer
    title: Charges in a plasma cell
    minimum: 1
    optional: true
    about: The game gives no size. Until your group agrees on one, a cell's charges are not counted.
  points_left: {type: integer, title: Health, minimum: 0, optional: true}
  deflector_now: {type: points_left, title: Deflector}
  jacket_now: {type: points_left, title: Jacket}
  armor_now: {type: points_left, title: Powered armor}
  plant_now: {type: points_left, title: Suit charges}
  cell_now: {type: points_left, title: Cell charges}
  rounds_loaded:
    type: record
    title: Rounds loaded
    many: true
    default: []
    about: A weapon that is not listed has a full load.
    fields:
      item: item
      rounds: {type: integer, minimum: 0, default: 0}
  turn_damage: {type: training, title: Damage this turn}
  wounds:
    type: record
    many: true
    default: []
    fields:
      effect: {type: ref, to: effects}
      place: {type: text, optional: true}
  gear_damaged: {type: ref, to: equipment, title: Damaged gear, many: true, default: []}
  burning: {type: training, title: Rounds left burning}
  stims_used: {type: training, title: Stim patches today}
  stim_turns: {type: training, title: Turns left on a stim}
  stat_score: {type: integer, minimum: 1, default: 50}
  power: {type: integer, minimum: 0, default: 50}
  level: {type: integer, minimum: 1, default: 1}
  stat: {type: ref, to: stats, default: strength}
  present: {type: stat_score, title: Present score}
  increase: {type: integer, minimum: 0, default: 1}
  current_score:
    {type: training, title: Present rating, about: 0 for a skill or class not yet learned.}
  weapon: {type: ref, to: weapons, default: blaster-c1}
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
  leadership: {type: boolean, title: Squad has a leader, default: false}
  green:
    type: boolean
    default: false
    about: The character lacks the skill, or lacks it in this tech class.
  green_penalty:
    type: integer
    title: Harsher Green penalty
    optional: true
    about: Leave it blank for the [[figures/green-penalty|usual one]].
  pool:
    type: integer
    title: Deflector points now
    minimum: 0
    optional: true
    about: Leave it blank for the full points of what the target has.
  own_roll:
    type: integer
    title: Your own roll
    minimum: 1
    maximum: 100
    optional: true
    about: What real dice showed for the attack. Leave it blank to roll here.
  target_number: {type: integer, title: Number to roll under, default: 50}
  modified_roll: {type: integer, title: Modified attack roll, minimum: 1, default: 50}
  damage_taken: {type: integer, title: Damage taken this turn, minimum: 0, default: 30}
  accelerator: {type: boolean, title: Deflection accelerator, default: false}
  flat_rating:
    type: integer
    title: Rating with every weapon
    minimum: 0
    optional: true
    about: For an enemy, in place of skills.
  fighter: {type: result, of: fighter}
  victim: {type: fighter, optional: true}
  quick_difficulty: {type: difficulty, about: Set by the game master.}
  equipment_list: {type: ref, to: equipment, title: Gear, many: true, default: []}
  gear: {type: gear_carried, title: Gear}
