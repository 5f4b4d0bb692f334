# Characters

character:
  title: Character
  about: >-
    A whole character, from the dice to the filled sheet. Begin with
    [[roll_stats|the stats]], spend the points, then roll
    [[roll_life_dice|the life dice]] and choose the gear.
  inputs:
    strength: &rolled {type: integer, title: Rolled Strength, minimum: 1, maximum: 100, default: 50}
    dexterity: {<<: *rolled, title: Rolled Dexterity}
    intelligence: {<<: *rolled, title: Rolled Intelligence}
    wisdom: {<<: *rolled, title: Rolled Wisdom}
    charisma: {<<: *rolled, title: Rolled Charisma}
    life_roll: &life_roll
      type: integer
      title: Life dice total
      minimum: 0
      default: 0
    life_die: &life_die
      type: dice
      default: d10
      about: The game gives no size. A d10 is our assumption.
    experience: &experience {type: integer, minimum: 0, default: 0}
    awarded_points:
      type: integer
      title: Points awarded in play
      minimum: 0
      default: 0
      about: Training points from the game master, beyond those of creation and levels.
    strength_training: &count {type: integer, title: Strength training, minimum: 0, default: 0}
    dexterity_training: {<<: *count, title: Dexterity training}
    intelligence_training: {<<: *count, title: Intelligence training}
    wisdom_training: {<<: *count, title: Wisdom training}
    charisma_training: {<<: *count, title: Charisma training}
    skills: &skills
      type: record
      many: true
      default: []
      about: Give each tech class of a skill a line of its own.
      fields:
        skill: &skill {type: ref, to: skills}
        tech_class: &tech_class
          type: integer
          minimum: 1
          maximum: 4
          default: 1
          about: Ignored for a skill that has no tech classes.
        rating: &rating {type: integer, minimum: 1, default: 10}
    worn: &worn {type: ref, to: armor, title: Armor worn, many: true, default: []}
    carried: &carried
      type: record
      title: Carried gear
      many: true
      default: []
      fields:
        item: &item {type: ref, to: equipment}
        count: &number {type: integer, minimum: 1, default: 1}
        mounted:
          type: boolean
          default: false
          about: Whether a weapon is on one of the suit's hard points.
        slots: &slots
          type: number
          title: Agreed slots
          minimum: 0
          optional: true
          about: For an item whose slots are unknown, the figure that your group uses for one.
    packed: &packed
      type: record
      title: Pack contents
      many: true
      default: []
      fields: {item: *item, count: *number, slots: *slots}
    myomer: &myomer {type: ref, to: myomer_bundles, title: Myomer bundles, many: true, default: []}
    criticals: &criticals
      type: boolean
      title: Critical hits in use
      default: true
      about: The optional rules for [[critical-hits|critical hits]], wounds and slots.
    life_dice_rolled: &life_dice_rolled
      type: integer
      title: Life dice rolled
      minimum: 0
      optional: true
      about: With this, the sheet offers a new die when Power earns one.
    cell_size: &cell_size
      type: integer
      title: Charges in a plasma cell
      minimum: 1
      optional: true
      about: The game gives no size. Until your group agrees on one, a cell's charges are not counted.
    health_now: &now {type: integer, title: Health, minimum: 0, optional: true}
    deflector_now: &deflector_now {<<: *now, title: Deflector}
    jacket_now: &jacket_now {<<: *now, title: Jacket}
    armor_now: &armor_now {<<: *now, title: Powered armor}
    plant_now: &plant_now {<<: *now, title: Suit charges}
    cell_now: &cell_now {<<: *now, title: Cell charges}
    loaded: &loaded
      type: record
      title: Rounds loaded
      many: true
      default: []
      about: A weapon that is not listed has a full load.
      fields:
        item: *item
        rounds: {type: integer, minimum: 0, default: 0}
    turn_damage: &turn_damage {<<: *count, title: Damage this turn}
    wounds: &wounds
      type: record
      many: true
      default: []
      fields:
        effect: {type: ref, to: effects}
        place: {type: text, optional: true}
    damaged: &damaged {type: ref, to: equipment, title: Damaged gear, many: true, default: []}
    burning: &burning {<<: *count, title: Rounds left burning}
    stims_used: &stims_used {<<: *count, title: Stim patches today}
    stim_turns: &stim_turns {<<: *count, title: Turns left on a stim}
  offers: &gear_to_carry
    carried: &to_carry >-
      [item for item in equipment if item != "myomer-bundles"]
    packed: *to_carry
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
    strength: &score {type: integer, minimum: 1, default: 50}
    dexterity: *score
  result: floor((strength + dexterity) / 2)
  examples:
    - given: {strength: 31, dexterity: 30}
      result: 30

perception:
  title: Perception
  inputs: {intelligence: *score, wisdom: *score}
  result: floor((intelligence + wisdom) / 2)
  examples:
    - given: {intelligence: 60, wisdom: 45}
      result: 52

confidence:
  title: Confidence
  inputs: {intelligence: *score, wisdom: *score, charisma: *score}
  result: floor((intelligence + wisdom + charisma) / 3)
  examples:
    - given: {intelligence: 60, wisdom: 45, charisma: 20}
      result: 41

reality:
  title: Reality
  inputs: {intelligence: *score, wisdom: *score}
  result: floor((intelligence + wisdom * 2) / 3)
  examples:
    - given: {intelligence: 60, wisdom: 45}
      result: 50

base_to_hit:
  title: Base to-hit
  about: Where every [[to_hit|to-hit number]] starts.
  inputs: {dexterity: *score, intelligence: *score, wisdom: *score}
  result: floor((dexterity + intelligence + wisdom) / 3)
  examples:
    - given: {dexterity: 30, intelligence: 45, wisdom: 47}
      result: 40

life_dice_for:
  title: Number of life dice
  inputs:
    power: &power {type: integer, minimum: 0, default: 50}
  result: life_dice.at(power).dice
  examples:
    - given: {power: 30}
      result: 1

roll_life_dice:
  title: Rolling the life dice
  about: Roll once, and keep the total for [[health|health]]. More Power may bring [[new_life_die|a new die]].
  inputs: {power: *power, life_die: *life_die}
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
    power: *power
    life_die: *life_die
    life_roll: *life_roll
    life_dice_rolled: {<<: *life_dice_rolled, about: Leave it blank if one die is due.}
    health_now: {<<: *now, title: Health now, about: Leave it blank if the character is unhurt.}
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
    level: &level {type: integer, minimum: 1, default: 1}
    life_roll: *life_roll
  steps:
    pool: {title: Health pool, value: "levels[min(level, last_level().level)].health"}
  result: pool + life_roll
  examples:
    - given: {level: 1, life_roll: 7}
      result: 107
    - given: {level: 12, life_roll: 7}
      result: 317

# Levels and training

level_for:
  title: Level
  about: The level that a total of experience has reached, within the [[levels|table]] or past it.
  inputs: {experience: *experience}
  steps:
    beyond:
      title: Experience past the last listed level
      value: max(experience - last_level().experience, 0)
    listed: {title: Level in the table, value: levels.at(experience - beyond).level}
    extra:
      title: Extra levels
      value: floor(beyond / figures["experience-per-level"].value)
  result: listed + extra
  examples:
    - given: {experience: 6000}
      result: 4
    - given: {experience: 42000}
      result: 11

gain_experience:
  title: Gaining experience
  about: A new level brings its training points, and adds what the health pool gains to present health.
  inputs:
    gained: {<<: *count, title: Experience gained}
    points: {<<: *count, title: Training points awarded}
    experience: {<<: *experience, title: Experience so far}
    awarded_points: {<<: *count, title: Points awarded so far}
    health_now: {<<: *now, title: Health now, about: Leave it blank if the character is unhurt.}
  steps:
    before: {title: Level before, value: level_for(experience)}
    experience: experience + gained
    awarded_points: {title: Points awarded in play, value: awarded_points + points}
    level: level_for(experience)
    rises: {title: A new level, value: level > before}
    new_points: {unit: training points, value: points_earned(level) - points_earned(before) + points}
    health_now:
      title: Health now
      value: health_after(health_now, health(level) - health(before))
  examples:
    - given: {experience: 1500, gained: 600, points: 5, health_now: 40}
      result: {level: 2, new_points: 25, health_now: 90}

booster_points:
  title: Booster points
  about: The training points that come with one level.
  inputs: {level: *level}
  result: >-
    levels[level].booster_points if level <= last_level().level
    else figures["booster-points-per-level"].value
  examples:
    - given: {level: 4}
      result: 40
    - given: {level: 11}
      result: 10

points_earned:
  title: Training points by level
  about: All the points that creation and levels have brought so far.
  inputs: {level: *level}
  steps:
    listed:
      title: Points from listed levels
      value: sum(row.booster_points for row in levels if row.level <= level)
    extra:
      title: Points from extra levels
      value: max(level - last_level().level, 0) * figures["booster-points-per-level"].value
  result: figures["creation-points"].value + listed + extra
  examples:
    - given: {level: 1}
      result: 110
    - given: {level: 12}
      result: 360

skill_level:
  title: Skill level
  inputs:
    rating: {type: integer, minimum: 0, default: 10}
  result: floor(rating / figures["rating-per-level"].value)
  examples:
    - {given: {rating: 30}, result: 3}
    - {given: {rating: 24}, result: 2}
    - {given: {rating: 10}, result: 1}

stat_cost:
  title: Cost of raising a stat
  inputs:
    stat: &stat {type: ref, to: stats, default: strength}
    score: &present {<<: *score, title: Present score}
    increase: &increase {type: integer, minimum: 0, default: 1}
  steps:
    cap: figures["stat-cap"].value
    raised: {title: New score, value: score + increase}
  result: {value: 'increase * training_costs["stat-point"].cost', unit: points}
  requires:
    - that: stat.kind == "Primary"
      message: "{stat} is calculated. Train the stats that it is based on."
    - that: raised <= cap
      field: increase
      message: Training cannot take {stat} to {raised}. The most is {cap}.
  examples:
    - given: {score: 50, increase: 3}
      result: 30
    - given: {score: 99, increase: 2}
      refused: The most is 100

skill_cost:
  title: Cost of a skill
  about: Learning a skill or one of its tech classes, raising it, or both.
  inputs:
    skill: {<<: *skill, default: melee}
    rating: {<<: *rating, title: New rating}
    current: &current
      {<<: *count, title: Present rating, about: 0 for a skill or class not yet learned.}
  steps:
    purchase: training_costs["tech-class"] if skill.tech_classes else training_costs["new-skill"]
    learning: {title: Cost to learn, value: purchase.cost if current == 0 else 0}
    start: {title: Starting rating, value: purchase.gain if current == 0 else current}
  result: {value: 'learning + (rating - start) * training_costs["skill-point"].cost', unit: points}
  requires:
    - that: rating >= start
      message: "{skill} starts from a rating of {start}, so it cannot be {rating}."
  examples:
    - given: {skill: melee, rating: 14}
      result: 40
    - given: {skill: blaster, rating: 30, current: 24}
      result: 30

training:
  title: Spending training points
  about: Prices a list of improvements, and checks it against the points in hand.
  inputs:
    budget: {type: integer, title: Points in hand, minimum: 0, default: 100}
    stats:
      type: record
      many: true
      default: []
      fields: {stat: *stat, score: *present, increase: *increase}
    skills:
      type: record
      many: true
      default: []
      about: Give each tech class of a skill a line of its own.
      fields:
        skill: *skill
        rating: {<<: *rating, title: New rating}
        current: *current
  steps:
    stat_points:
      title: Points spent on stats
      value: sum(stat_cost(entry.stat, entry.score, entry.increase) for entry in stats)
    skill_points:
      title: Points spent on skills
      value: sum(skill_cost(entry.skill, entry.rating, entry.current) for entry in skills)
    points_spent: stat_points + skill_points
    points_left: budget - points_spent
  requires:
    - that: len(unique([entry.stat for entry in stats])) == len(stats)
      message: A stat is listed twice. Put its whole increase on one line.
    - that: points_left >= 0
      message: That training costs {points_spent} points, and the character has {budget}.
  examples:
    - title: Blaster C1, C2 and C3
      given:
        budget: 250
        skills:
          - {skill: blaster, rating: 30}
          - {skill: blaster, rating: 24}
          - {skill: blaster, rating: 10}
      result: {points_spent: 230, points_left: 20}

# Combat

attack:
  title: Attack
  about: >-
    One attack from the roll to its last effect. A weapon that makes several in a
    turn goes through this for each.
  inputs:
    weapon: &weapon {type: ref, to: weapons, default: blaster-c1}
    base_to_hit: &base {type: integer, title: Base to-hit, minimum: 0, default: 40}
    difficulty: &difficulty
      type: integer
      default: 0
      about: Set by the game master. 10 and −10 both make the attack 10 harder.
    skill: &skill_rating
      type: integer
      title: Skill rating
      minimum: 0
      default: 20
      about: In the weapon's skill and tech class, or in Melee. 0 if untrained.
    leadership: &leadership {type: boolean, title: Squad has a leader, default: false}
    green: &green
      type: boolean
      default: false
      about: The character lacks the skill, or lacks it in this tech class.
    green_penalty: &green_penalty
      type: integer
      title: Harsher Green penalty
      optional: true
      about: Leave it blank for the [[figures/green-penalty|usual one]].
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
    worn: {<<: *worn, title: Target's armor}
    deflector: &pool
      type: integer
      title: Deflector points now
      minimum: 0
      optional: true
      about: Leave it blank for the full points of what the target has.
    jacket: {<<: *pool, title: Jacket points now}
    armor: {<<: *pool, title: Powered armor points now}
    health: {type: integer, title: Target's health, minimum: 0, default: 100}
    earlier_damage: {<<: *count, title: Damage already taken this turn}
    carried:
      <<: *carried
      title: Target's carried gear
      about: With nothing in the target's slots, a critical hit uses the [[locations_1a|standard table]].
    packed: {<<: *packed, title: Target's pack contents}
    myomer: {<<: *myomer, title: Target's myomer bundles}
    criticals: *criticals
    own_roll: &own_roll
      type: integer
      title: Your own roll
      minimum: 1
      maximum: 100
      optional: true
      about: What real dice showed for the attack. Leave it blank to roll here.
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
    base_to_hit: *base
    difficulty: *difficulty
    skill: {<<: *skill_rating, default: 0}
    leadership: *leadership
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
    target: &target {type: integer, title: Number to roll under, default: 50}
    green: *green
    green_penalty: *green_penalty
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
  inputs: {target: *target, green: *green, green_penalty: *green_penalty}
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
    modified_roll: &modified {type: integer, title: Modified attack roll, minimum: 1, default: 50}
    damage: &taken {type: integer, title: Damage taken this turn, minimum: 0, default: 30}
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
    accelerator: &accelerator {type: boolean, title: Deflection accelerator, default: false}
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

# Play

enemy:
  title: Enemy
  about: Anyone whom the game master runs, with only the figures that a fight needs.
  inputs:
    health: {type: integer, title: Full health, minimum: 1, default: 100}
    base_to_hit: *base
    skill: {<<: *skill_rating, about: With every weapon and in close combat. 0 if untrained.}
    worn: *worn
    carried: *carried
    criticals: *criticals
    cell_size: *cell_size
    health_now: *now
    deflector_now: *deflector_now
    jacket_now: *jacket_now
    armor_now: *armor_now
    plant_now: *plant_now
    cell_now: *cell_now
    loaded: *loaded
    turn_damage: *turn_damage
    wounds: *wounds
    damaged: *damaged
    burning: *burning
  offers: {carried: *to_carry}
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
    base_to_hit: *base
    skills: *skills
    rating: &flat_rating
      type: integer
      title: Rating with every weapon
      minimum: 0
      optional: true
      about: For an enemy, in place of skills.
    worn: *worn
    carried: *carried
    packed: *packed
    myomer: *myomer
    criticals: *criticals
    cell_size: *cell_size
    health: *now
    deflector: *deflector_now
    jacket: *jacket_now
    armor: *armor_now
    plant: *plant_now
    cell: *cell_now
    loaded: *loaded
    turn_damage: *turn_damage
    wounds: *wounds
    damaged: *damaged
    burning: *burning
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
    fighter: &fighter {type: result, of: fighter}
    charges: {<<: *count, title: Charges spent}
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
    target: &victim {<<: *fighter, optional: true}
    weapon: *weapon
    base_to_hit: *base
    skill: *skill_rating
    difficulty: *difficulty
    leadership: *leadership
    melee_damage: {type: dice, title: Damage, optional: true}
    own_roll: *own_roll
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
    attacker: *fighter
    target: *victim
    weapon: *weapon
    difficulty: &quick_difficulty {<<: *difficulty, about: Set by the game master.}
    leadership: *leadership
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
    attacker: *fighter
    target: *victim
    damage: {type: dice, about: The game gives no figures. The game master names dice or a number.}
    difficulty: *quick_difficulty
    leadership: *leadership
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
    target: *fighter
    damage: {type: dice, about: A number or dice.}
    own_roll:
      <<: *own_roll
      title: Attack roll
      optional: false
      default: 50
      about: A low one may be critical.
  steps:
    blow: strike(target, base_to_hit=own_roll, skill=1, melee_damage=damage, own_roll=own_roll)

reload:
  title: Reloading
  helper: true
  about: >-
    A clip is a whole load. Rockets go in one by one, and so do loose rounds and grenades of the
    kind that the weapon fires. Clips and rockets are used first.
  inputs:
    fighter: *fighter
    weapon: {<<: *weapon, default: lt-chain-gun}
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
  inputs: {fighter: *fighter, stim_turns: *stim_turns}
  steps:
    lost: fighter.full.deflector - fighter.deflector
    refill: recharge(lost, fighter.charges, fighter.full.accelerator)
    restored: {unit: points, value: refill.restored}
    spent: {unit: charges, value: refill.charges_spent}
    deflector: fighter.deflector + restored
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
    strength: *score
    dexterity: *score
    final_strength: *score
    final_dexterity: *score
    stims_used: *stims_used
    carried: *carried
    packed: *packed
    myomer: *myomer
    health_now: *now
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

# Gear

loadout:
  title: Loadout
  about: Checks that the gear can be carried, and draws up its hit-location tables.
  inputs: {carried: *carried, packed: *packed, worn: *worn, myomer: *myomer, criticals: *criticals}
  offers: *gear_to_carry
  steps:
    gear: {title: Gear at risk, value: "gear_at_risk(worn, carried, myomer)"}
    slots_used: slots_filled(gear)
    pack_slots_used: slots_filled(packed)
    taken: {title: Whole slots needed, value: ceil(slots_used)}
    pack_taken: {title: Whole pack slots needed, value: ceil(pack_slots_used)}
    slot_limit: figures["equipment-slots"].value
    packs: count_of(carried, "pack")
    pack_limit: min(packs, 1) * figures["pack-slots"].value
    owned: {title: All gear, value: "all_gear(carried, packed)"}
    launchers: count_of(carried, "grenade-launcher") + count_of(packed, "grenade-launcher")
    hosts:
      title: Weapons that take a launcher
      value: >-
        sum(count_of(carried, weapon.host) + count_of(packed, weapon.host)
        for weapon in weapons if weapon.host is not None)
    heavy_points_left:
      title: Heavy hard points left
      value: hard_points_left("Heavy", worn, carried)
    assault_points_left:
      title: Assault hard points left
      value: hard_points_left("Assault", worn, carried)
    critical_table: >-
      [] if not criticals else body_table() if slots_used == 0
      else body_table() + slot_table(gear, slot_limit, figures["body-slots"].value)
    pack_table: slot_table(packed, pack_limit) if criticals else []
    advice: gear_advice(carried, packed, worn, criticals)
  requires:
    - that: all(entry.item.kind == "Weapon" for entry in carried if entry.mounted)
      message: Only a weapon can be mounted on a hard point.
    - that: not criticals or taken <= slot_limit
      field: carried
      message: >-
        That gear fills {taken} slots, and a character has {slot_limit}. Drop some, or
        move it into a pack.
    - that: packs > 0 or len(packed) == 0
      message: There is no pack to hold the pack contents. Add one to the carried gear.
    - that: not criticals or packs == 0 or pack_taken <= pack_limit
      field: packed
      message: The pack's contents fill {pack_taken} slots, and it has {pack_limit}.
    - that: '"myomer-bundles" not in owned'
      message: Myomer bundles are implanted, not carried. Choose them by body part.
    - that: launchers <= hosts
      message: Each grenade launcher needs a C3 blaster or an assault chain gun to be fitted to.
  examples:
    - title: Sample 1b
      given:
        carried: [{item: assault-chain-gun}, {item: deflector}]
      result:
        critical_table:
          - {roll: 1, name: Head}
          - {roll: 2, name: Arm}
          - {roll: 3, name: Body}
          - {roll: 4, name: Body}
          - {roll: 5, name: Body}
          - {roll: 6, name: Leg}
          - {roll: 7, name: Assault chain gun}
          - {roll: 8, name: Assault chain gun}
          - {roll: 9, name: Assault chain gun}
          - {roll: 10, name: Deflector}
          - {roll: 11, name: No critical}
          - {roll: 12, name: No critical}
    - title: Sample 1c
      given:
        carried: [{item: assault-chain-gun}, {item: deflector}, {item: pack}]
        packed: [{item: Preda-vision}, {item: blaster-c3}]
      result:
        critical_table:
          - {roll: 1, name: Head}
          - {roll: 2, name: Arm}
          - {roll: 3, name: Body}
          - {roll: 4, name: Body}
          - {roll: 5, name: Body}
          - {roll: 6, name: Leg}
          - {roll: 7, name: Assault chain gun}
          - {roll: 8, name: Assault chain gun}
          - {roll: 9, name: Assault chain gun}
          - {roll: 10, name: Deflector}
          - {roll: 11, name: Pack}
          - {roll: 12, name: Pack}
        pack_table:
          - {roll: 1, name: T.I.S.}
          - {roll: 2, name: T.I.S.}
          - {roll: 3, name: C3 blaster}
          - {roll: 4, name: C3 blaster}
          - {roll: 5, name: No critical}
          - {roll: 6, name: No critical}
          - {roll: 7, name: No critical}
          - {roll: 8, name: No critical}
          - {roll: 9, name: No critical}
          - {roll: 10, name: No critical}
          - {roll: 11, name: No critical}
          - {roll: 12, name: No critical}
    - given:
        carried: [{item: assault-chain-gun}, {item: hoc}]
      refused: fills 7 slots

repair:
  title: Repair
  about: Both the kit and the [[skills/repair|Repair]] skill must reach the item's tech class.
  inputs:
    item: {<<: *item, default: blaster-c1}
    kit: {<<: *item, default: repair-kit-c1}
    skill_class:
      type: integer
      title: Highest class of Repair
      minimum: 0
      maximum: 4
      default: 1
      about: 0 for a character without the skill.
    item_class:
      type: integer
      title: Agreed tech class
      minimum: 1
      maximum: 4
      optional: true
      about: For an item whose class is unknown, the one that your group uses.
  steps:
    needed: {title: Class needed, value: item.tech_class if known(item.tech_class) else item_class}
    kit_suffices: kit.tech_class >= needed
    skill_suffices: skill_class >= needed
    possible: {title: Can be repaired, value: kit_suffices and skill_suffices}
  requires:
    - that: kit.kind == "Repair kit"
      message: The {kit} is not a repair kit.
    - that: known(item.tech_class) or item_class is not None
      message: The game gives no tech class for the {item}. Enter the one that your group agrees on.
    - that: needed is not None
      message: The {item} has no tech class and cannot be repaired.
  examples:
    - given: {item: blaster-c3, kit: repair-kit-c1, skill_class: 3}
      result: {possible: false}
    - given: {item: blaster-c1, kit: repair-kit-c3, skill_class: 3}
      result: {possible: true}

myomer_strength:
  title: Strength with myomer
  inputs: {strength: *score, myomer: *myomer}
  result: strength + sum(bundle.strength for bundle in myomer)
  requires:
    - that: len(unique([bundle.location for bundle in myomer])) == len(myomer)
      message: Choose only one entry of myomer bundles for each body part.
  examples:
    - given: {strength: 50, myomer: [arm-2, leg-1]}
      result: 67

stim_patch:
  title: Using a stim patch
  inputs:
    strength: *score
    dexterity: *score
    uses: {<<: *number, title: Patches used today, about: Count this one too.}
    myomer: *myomer
  steps:
    usual_power: {title: Usual Power, value: "power(strength, dexterity)"}
    boosted_power: {title: Boosted Power, value: 'usual_power + device_figures["stim-power"].value'}
    turns: {title: Lasts for, unit: turns, value: 'device_figures["stim-turns"].value'}
    overused: uses > device_figures["stim-safe-uses"].value
    harmed: overused and not check(usual_power).success
    loss: {title: Permanent loss, value: 'device_figures["stim-loss"].value if harmed else 0'}
    strength_after: strength - loss
    dexterity_after: dexterity - loss
  requires:
    - that: len(myomer) == 0
      message: A character with myomer bundles cannot use stim patches.
  examples:
    - given: {uses: 3}
      result: {boosted_power: 60, turns: 3, harmed: false}
    - given: {uses: 4}
      rolls: [50]
      result: {harmed: true, strength_after: 49, dexterity_after: 49}

# The parts that the formulas above are built from

protection:
  title: Protection
  helper: true
  about: >-
    The three pools that soak damage, and a suit's charges, when they are full. A second
    deflector or suit adds nothing.
  inputs: {worn: *worn, carried: *carried}
  steps:
    has_deflector: >-
      "deflector" in worn or any("deflector" in suit.systems for suit in worn)
      or count_of(carried, "deflector") > 0
    accelerator: count_of(carried, "deflection-accelerator") > 0
    deflector: {title: Deflector points, value: deflector_pool(accelerator) if has_deflector else 0}
    jacket:
      title: Jacket points
      value: armor["fibrous-jacket"].points if "fibrous-jacket" in worn else 0
    powered:
      title: Powered armor points
      value: sum(suit.points for suit in best_suit(worn))
    charges:
      title: Suit charges
      value: sum(suit.power_plant for suit in best_suit(worn) if suit.power_plant is not None)
  examples:
    - given: {worn: [reaper]}
      result: {deflector: 20, jacket: 0, powered: 60, charges: 30}
    - given: {worn: [gladiator, reaper], carried: [{item: deflection-accelerator}]}
      result: {deflector: 25, powered: 60}

has_plasma:
  title: Source of plasma
  helper: true
  about: A plasma cell, or the power plant of a suit.
  inputs:
    worn: *worn
    items: &items {type: ref, to: equipment, title: Gear, many: true, default: []}
  result: '"plasma-cell" in items or len(best_suit(worn)) > 0'

deflector_pool:
  title: Full deflector
  helper: true
  inputs: {accelerator: *accelerator}
  result: >-
    armor["deflector"].points + (device_figures["accelerator-bonus"].value if accelerator else 0)

best_suit:
  title: Powered suit that counts
  helper: true
  about: Of several, the one with the most armor.
  inputs: {worn: *worn}
  steps:
    powered: >-
      [suit for suit in worn if suit.power_plant is not None]
  result: >-
    [suit for suit in powered if suit.points == max(other.points for other in powered)][:1]

soaked:
  title: Damage soaked
  helper: true
  about: What one layer of protection takes out of a hit.
  inputs:
    damage: {type: integer, minimum: 0, default: 10}
    points: {type: integer, title: Points in the layer, minimum: 0, default: 20}
    critical: {type: boolean, default: false}
  result: 0 if critical else min(damage, points)
  examples:
    - {given: {damage: 10, points: 20}, result: 10}

green_modifier:
  title: Green modifier
  helper: true
  about: What an untrained character adds to a roll.
  inputs: {green: *green, green_penalty: *green_penalty}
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
  inputs: {modified_roll: *modified, damage: *taken}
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

gear_at_risk:
  title: Gear at risk
  helper: true
  about: >-
    Everything that needs an equipment slot: the carried gear, a deflector worn on
    its own, and the myomer bundles of each body part.
  inputs: {worn: *worn, carried: *carried, myomer: *myomer}
  steps:
    listed: >-
      [record(item=entry.item, count=entry.count, slots=entry.slots) for entry in carried]
    loose:
      title: Deflector worn on its own
      value: >-
        "deflector" in worn and count_of(carried, "deflector") == 0
        and not any("deflector" in suit.systems for suit in worn)
    others: >-
      ([equipment["deflector"]] if loose else []) + [equipment["myomer-bundles"] for part in myomer]
  result: listed + [record(item=item, count=1, slots=None) for item in others]

all_gear:
  title: All gear
  helper: true
  inputs: {carried: *carried, packed: *packed}
  result: >-
    [entry.item for entry in carried] + [entry.item for entry in packed]

count_of:
  title: Number carried
  helper: true
  inputs:
    gear: &gear {<<: *carried, title: Gear}
    item: {<<: *item, default: pack}
  result: sum(entry.count for entry in gear if entry.item == item)

item_slots:
  title: Slots of an item
  helper: true
  about: An item whose slots are unknown counts for none until the group agrees on a figure.
  inputs:
    item: {<<: *item, default: stim-patch}
    count: *number
    slots: *slots
  steps:
    each: {title: Slots for one, value: item.slots if known(item.slots) else slots}
  result: count * each if each is not None else 0
  examples:
    - {given: {item: stim-patch, count: 5}, result: 0.5}

slots_filled:
  title: Slots filled
  helper: true
  inputs: {gear: *gear}
  result: sum(item_slots(entry.item, entry.count, entry.slots) for entry in gear)

gear_in_slot:
  title: Gear in a slot
  helper: true
  about: >-
    Gear that fills whole slots goes in first, in the order listed. The rest
    follows it, sharing slots.
  inputs:
    gear: *gear
    slot: {type: integer, default: 1}
  steps:
    sized:
      title: Gear with its size
      value: >-
        [record(item=entry.item, size=item_slots(entry.item, entry.count, entry.slots)) for entry in gear]
    ordered:
      title: Gear in order
      value: >-
        [entry for entry in sized if entry.size > 0 and entry.size % 1 == 0]
        + [entry for entry in sized if entry.size % 1 > 0]
    placed:
      title: Gear with its place
      value: >-
        [record(item=ordered[n].item, start=sum(entry.size for entry in ordered[:n]), size=ordered[n].size)
        for n in range(len(ordered))]
  result: >-
    unique([entry.item for entry in placed if slot - 1 - entry.size < entry.start < slot])

body_table:
  title: Table of body slots
  helper: true
  about: The half of a critical table that is the same for everyone.
  result: >-
    [record(roll=slot, name=locations_1a.at(slot).name)
    for slot in range(1, figures["body-slots"].value + 1)]

slot_table:
  title: Table of slots
  helper: true
  inputs:
    gear: *gear
    size: {type: integer, title: Number of slots, minimum: 0, maximum: 100, default: 12}
    offset: {<<: *count, title: Slots before these}
  steps:
    slots: >-
      [record(roll=offset + slot, contents=text(gear_in_slot(gear, slot))) for slot in range(1, size + 1)]
  result: >-
    [record(roll=slot.roll, name="No critical" if slot.contents == "" else slot.contents) for slot in slots]

group_of:
  title: Weapon group
  helper: true
  inputs:
    item: {<<: *item, default: blaster-c1}
  steps:
    groups: >-
      [weapon.group for weapon in weapons if weapon.equipment == item and weapon.host is None]
  result: groups[0] if len(groups) > 0 else None

hard_points_left:
  title: Hard points left
  helper: true
  about: A grenade launcher shares the hard point of its host.
  inputs:
    group: {type: choice, of: [Heavy, Assault], default: Heavy}
    worn: *worn
    carried: *carried
  steps:
    mounts:
      title: Hard points of each suit
      value: >-
        [suit.heavy_hard_points if group == "Heavy" else suit.assault_hard_points
        for suit in best_suit(worn)]
    available: sum(number for number in mounts if number is not None)
    used: sum(entry.count for entry in carried if entry.mounted and group_of(entry.item) == group)
  result: available - used
  requires:
    - that: used <= available
      field: carried
      message: "Too many {group} weapons are mounted: {used}, with hard points for {available}."

skill_list:
  title: List of skills
  helper: true
  inputs: {skills: *skills}
  steps:
    lines: >-
      [record(name=entry.skill.name + (" C" + text(entry.tech_class) if entry.skill.tech_classes else ""),
      rating=entry.rating, level=skill_level(entry.rating)) for entry in skills]
    repeated: >-
      unique([line.name for line in lines if sum(other.name == line.name for other in lines) > 1])
  result: lines
  requires:
    - that: len(repeated) == 0
      message: "Each skill and tech class takes one line. Listed twice: {repeated}."

weapon_rating:
  title: Rating with a weapon
  helper: true
  about: Where the weapon's tech class is unknown, the best class of its skill counts.
  inputs:
    weapon: *weapon
    skills: *skills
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
    items: *items
    base_to_hit: *base
    skills: *skills
    rating: *flat_rating
    loaded: *loaded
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
  inputs: {weapon: *weapon}
  result: >-
    weapon.skill.name
    + (" C" + text(weapon.equipment.tech_class) if known(weapon.equipment.tech_class) else "")
  examples:
    - {given: {weapon: lt-chain-gun}, result: Heavy C2}

rounds_in:
  title: Rounds in a weapon
  helper: true
  about: A weapon whose load is unknown is not counted until it is first reloaded.
  inputs: {weapon: *weapon, loaded: *loaded}
  steps:
    listed: >-
      [entry.rounds for entry in loaded if entry.item == weapon.equipment]
  result: >-
    None if weapon.ammunition == "pc" else listed[0] if len(listed) > 0
    else weapon.load.rounds if known(weapon.load.rounds) else None

with_rounds:
  title: Rounds loaded, with one weapon's changed
  helper: true
  inputs: {loaded: *loaded, weapon: *weapon, rounds: {<<: *count, title: Rounds}}
  result: >-
    [entry for entry in loaded if entry.item != weapon.equipment]
    + [record(item=weapon.equipment, rounds=rounds)]

used_up:
  title: Gear left
  helper: true
  about: The gear without some of one item, which are taken from the carried gear first.
  inputs: {carried: *carried, packed: *packed, item: {<<: *item, default: stim-patch}, count: {<<: *count, title: Number used}}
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

gear_list:
  title: List of gear
  helper: true
  inputs: {carried: *carried, packed: *packed, myomer: *myomer}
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
  inputs: {carried: *carried, packed: *packed, worn: *worn, criticals: *criticals}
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
      record(due=deflectors > 1, says="A second deflector adds nothing."),
      record(due=count_of(carried, "pack") + count_of(packed, "pack") > 1,
      says="A second pack fills slots and adds no room."),
      record(due=count_of(packed, "deflector") + count_of(packed, "deflection-accelerator") > 0,
      says="A deflector or an accelerator does nothing inside the pack.")]
  result: >-
    [note.says for note in notes if note.due]

skill_advice:
  title: Advice on skills
  helper: true
  inputs: {skills: *skills}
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
    count: {<<: *count, title: Life dice}
    life_roll: *life_roll
    life_die: *life_die
    rolled: *life_dice_rolled
  steps:
    thrown: {title: Dice in the total, value: count if rolled is None else rolled}
    possible: thrown * life_die.minimum <= life_roll <= thrown * life_die.maximum
  result: >-
    ["Roll the life dice. The total entered is not one that they can make."] if not possible
    else ["Power has earned a new life die. Roll it, and add it to the total."] if thrown < count
    else []

health_after:
  title: Health after the pool grows
  helper: true
  about: An unhurt character stays at full health, and a dead one stays dead.
  inputs: {health_now: *now, gain: {<<: *count, title: Gain}}
  result: health_now + gain if health_now is not None and health_now > 0 else health_now

last_level:
  title: Last listed level
  helper: true
  result: levels[max(row.level for row in levels)]
