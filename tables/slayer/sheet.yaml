character:
  title: Character sheet
  about: >-
    Roll up a character, spend the points and choose the gear, then play or print the sheet.
    [[making-a-character]] explains each step.
  formula: character
  out: not health_now
  totals:
    - points_left
    - {step: slots_used, title: Slots}
    - health
  sections:
    - &pools
      view: play
      only: screen
      fields:
        - {track: health_now, of: health}
        - {track: deflector_now, of: state.full.deflector}
        - {track: jacket_now, of: state.full.jacket}
        - {track: armor_now, of: state.full.powered}
        - {track: plant_now, of: state.full.charges}
        - {track: cell_now, of: state.full_cell, about: "Not counted. Type a number, or see Build's house rules."}
    - view: play
      only: screen
      fields:
        - step: weapons
          title: Weapons
          columns: &weapon_columns
            - weapon
            - {step: to_hit, title: To-hit}
            - damage
            - attacks
            - rounds
            - {step: why_green, title: "Green:"}
          actions:
            - &shoot
              formula: shoot
              title: Attack
              target: [character, enemy]
              given: {attacker: state, target: target.state, weapon: line.weapon}
              ask: [difficulty, leadership]
              shows: [chance]
              sets:
                <<: &harm
                  target.health_now: blow.health
                  target.deflector_now: blow.deflector_now
                  target.jacket_now: blow.jacket_now
                  target.armor_now: blow.armor_now
                  target.turn_damage: blow.turn_damage
                  target.worn: blow.worn
                  target.wounds: blow.wounds
                  target.damaged: blow.damaged
                  target.burning: blow.burning
                loaded: loaded
                plant_now: plasma.plant_now
                cell_now: plasma.cell_now
              says:
                - &miss
                  when: not blow.shot.hit
                  text: "{sheet.name} misses, with {blow.shot.modified_roll} against {blow.shot.to_hit}."
                - &hit_nobody
                  when: [blow.shot.hit, not target]
                  text: "{sheet.name} hits for {blow.shot.damage}, with an attack roll of {blow.shot.roll}."
                - &hit
                  when: [blow.shot.hit, target]
                  text: "{sheet.name} hits {target.name} for {blow.shot.damage}, and {blow.shot.through} gets through."
                - &critical {when: blow.shot.critical, text: A critical hit!}
                - &checked {when: blow.checked, text: A wound check follows.}
                - &effects {when: blow.place, text: "{blow.place}: {blow.effects}."}
                - &struck {when: blow.struck, text: "Damaged: {blow.struck}."}
                - &suit {when: blow.shot.suit_destroyed, text: The suit is destroyed.}
                - {when: blow.shot.burn_rounds, text: "It burns for {blow.shot.burn_rounds}."}
                - &dead {when: [blow.dead, target], text: "{target.name} is dead."}
                - {when: counted, text: "Ammunition left: {left}."}
            - &reload
              formula: reload
              title: Reload
              when: line.reloads
              given: {fighter: state, weapon: line.weapon}
              ask: [loose_only, supplied, size]
              sets: {loaded: loaded, carried: gear.carried, packed: gear.packed}
              says: "{sheet.name} reloads the {weapon}, which now holds {rounds}."
    - view: play
      only: screen
      actions:
        - &end_round
          formula: end_round
          title: End of round
          each_round: true
          when: health_now
          given: {fighter: state}
          sets:
            <<: &round
              deflector_now: deflector_now
              plant_now: plasma.plant_now
              cell_now: plasma.cell_now
              turn_damage: turn_damage
              burning: burning
            stim_turns: stim_turns
          says:
            - "{sheet.name} ends the round."
            - {when: restored, text: "The deflector regains {restored} for {spent}."}
            - {when: short, text: There is no plasma left to fill the deflector.}
            - {when: burns, text: "The fire does damage, which the game master sets."}
            - {when: bleeds, text: "A wound does progressive damage, which the game master sets."}
        - &take_hit
          formula: take_hit
          title: Take a hit
          given: {target: state}
          ask: [damage, own_roll]
          sets:
            health_now: blow.health
            deflector_now: blow.deflector_now
            jacket_now: blow.jacket_now
            armor_now: blow.armor_now
            turn_damage: blow.turn_damage
            worn: blow.worn
            wounds: blow.wounds
            damaged: blow.damaged
          says:
            - "{sheet.name} is hit for {blow.shot.damage}, and {blow.shot.through} gets through."
            - *critical
            - *checked
            - *effects
            - *struck
            - *suit
            - {when: blow.dead, text: "{sheet.name} is dead."}
        - &close_combat
          formula: close_combat
          title: Melee
          target: [character, enemy]
          given: {attacker: state, target: target.state}
          ask: [damage, difficulty, leadership]
          sets: *harm
          says: [*miss, *hit_nobody, *hit, *critical, *checked, *effects, *struck, *suit, *dead]
        - formula: use_stim
          title: Stim patch
          when: stim_patches
          sets:
            strength: strength
            dexterity: dexterity
            stims_used: stims_used
            stim_turns: patch.turns
            carried: gear.carried
            packed: gear.packed
          says:
            - "{sheet.name} uses a stim patch: Power is {patch.boosted_power} for {patch.turns}."
            - {when: [patch.overused, not patch.harmed], text: The Power check is passed.}
            - when: patch.harmed
              text: The Power check fails, and Strength and Dexterity each fall by {patch.loss} for good.
      fields: &harm_shown
        - {step: wounds, columns: [effect, place]}
        - {step: damaged}
    - title: Checks
      view: play
      only: screen
      folded: true
      fields:
        - step: skill_list
          title: Skills
          columns: [name, rating]
          actions:
            - formula: check
              title: Roll
              given: {target: line.rating}
              sets: {}
              says: &checked_roll
                - {when: success, text: "{sheet.name} passes the {line.name} check, with {roll} against {target}."}
                - {when: not success, text: "{sheet.name} fails the {line.name} check, with {roll} against {target}."}
        - step: checks
          title: Stats
          columns: [name, {step: target, title: Under}]
          actions: [{formula: check, title: Roll, given: {target: line.target}, sets: {}, says: *checked_roll}]
      actions:
        - formula: check
          title: Any other check
          ask: [target, green, green_penalty]
          shows: [chance]
          sets: {}
          says:
            - {when: success, text: "{sheet.name} passes, with {modified_roll} against {target}."}
            - {when: not success, text: "{sheet.name} fails, with {modified_roll} against {target}."}
    - title: Wounds, rounds and stims
      view: play
      only: screen
      folded: true
      fields:
        - {track: turn_damage}
        - {track: burning}
        - {track: stim_turns}
        - {track: stims_used, of: safe_stims, boxes: true}
        - wounds
        - damaged
        - loaded
    - title: Experience
      view: play
      only: screen
      folded: true
      fields:
        - level
        - {step: experience}
        - points_left
        - step: skills
          columns: [skill, tech_class, rating]
          actions:
            - formula: raise_skill
              title: Train
              given: {skill: line.skill, rating: line.rating}
              sets: {line.rating: rating}
              says: "{sheet.name} raises {skill} to {rating} for {cost}."
      actions:
        - formula: gain_experience
          title: Gain experience
          ask: [gained, points]
          sets: {experience: experience, awarded_points: awarded_points, health_now: health_now}
          says:
            - "{sheet.name} has {experience} experience."
            - {when: rises, text: "That is level {level}!"}
            - {when: new_points, text: "Spend {new_points} under Build."}
        - &new_life_die
          formula: new_life_die
          title: Roll a new life die
          when: life_die_due
          says: "{sheet.name} rolls a new life die, and gains {gain} health."
    - title: Who you are
      width: half
      fields: [{write: Character}, {write: Player}]
    - title: Description
      width: half
      fields: [{write: Specialty}, {write: Race}, {write: Sex}, {write: Eyes}, {write: Hair}]
    - title: 1. Roll the stats
      about: Press the button, or type in what your own dice show.
      width: half
      only: screen
      roll: {formula: roll_stats, title: Roll the stats}
      fields:
        - {input: strength, title: Strength}
        - {input: dexterity, title: Dexterity}
        - {input: intelligence, title: Intelligence}
        - {input: wisdom, title: Wisdom}
        - {input: charisma, title: Charisma}
    - title: 2. Train them
      about: How much to add to each, at the [[training_costs/stat-point|cost of a stat point]].
      width: half
      only: screen
      fields:
        - {input: strength_training, title: +Strength}
        - {input: dexterity_training, title: +Dexterity}
        - {input: intelligence_training, title: +Intelligence}
        - {input: wisdom_training, title: +Wisdom}
        - {input: charisma_training, title: +Charisma}
    - title: 3. Learn skills
      width: half
      only: screen
      fields: [skills]
    - title: 4. Roll the life dice
      about: Power sets how many you roll, so finish your training first.
      width: half
      only: screen
      actions:
        - {formula: roll_life_dice, title: Roll the life dice, sets: {life_roll: life_roll, life_dice_rolled: count}}
        - *new_life_die
      fields: [life_roll, life_dice_rolled, life_dice, health]
    - title: 5. Choose the gear
      only: screen
      fields: [worn, carried, packed, myomer]
    - title: Take note
      only: screen
      fields: [{step: general_advice, title: Take note}]
    - title: Experience and house rules
      only: screen
      folded: true
      fields: [experience, awarded_points, life_die, cell_size, criticals]
    - title: Stats
      fields: [final_strength, final_dexterity, final_intelligence, final_wisdom, final_charisma]
    - fields: [power, perception, confidence, reality, base_to_hit]
    - title: Level and health
      width: half
      fields:
        - level
        - {step: experience, title: Experience points}
        - {step: points_left, title: Training points}
        - life_dice
        - {step: life_roll, title: Life dice total}
        - {step: health, title: Health pool}
    - title: Armor and gear
      width: half
      fields:
        - {step: deflector_points, title: Deflector}
        - {step: jacket_points, title: Jacket}
        - {step: armor_points, title: Powered}
        - {step: slots_used, title: Slots used}
        - {step: worn, title: Armor worn}
    - title: Weapons
      fields:
        - step: weapons
          title: Weapons
          lines: 3
          columns:
            - weapon
            - damage
            - {step: to_hit, title: To-hit}
            - range
            - attacks
            - {step: why_green, title: Green}
            - {write: Ammo 1}
            - {write: Ammo 2}
            - {write: Ammo 3}
    - title: Skills
      width: third
      fields:
        - {step: skill_list, title: Skills, lines: 12, columns: [{step: name, title: Skill}, rating]}
    - title: Critical table
      width: third
      fields:
        - step: critical_table
          title: Critical table
          lines: 12
          numbered: true
          columns: [{step: name, title: Hit}, {write: Armor}]
          blank: [Head, Arm, Body, Body, Body, Leg]
    - title: Pack table
      width: third
      fields:
        - {step: pack_table, title: Pack table, lines: 12, numbered: true, columns: [{step: name, title: Hit}]}
    - title: Belt
      fields: [{write: Item 1}, {write: Item 2}, {write: Item 3}, {write: Item 4}, {write: Item 5}]
    - width: half
      only: print
      fields: [gear_list, {step: advice, title: Take note}]
    - title: Notes
      width: half
      view: both
      fields: [{write: Notes, lines: 3}]

enemy:
  title: Enemy
  about: >-
    For the game master: someone to fight, in a few figures. Duplicate one to make a squad, and run
    them [[sheet|side by side]].
  formula: enemy
  out: not health_now
  print: false
  sections:
    - *pools
    - view: play
      fields:
        - step: state.weapons
          title: Weapons
          columns: *weapon_columns
          actions: [*shoot, {<<: *reload, sets: {loaded: loaded, carried: gear.carried}}]
    - view: play
      actions: [{<<: *end_round, sets: *round}, *take_hit, *close_combat]
      fields: *harm_shown
    - title: Wounds and rounds
      view: play
      folded: true
      fields: [{track: turn_damage}, {track: burning}, wounds, damaged, loaded]
    - title: Figures
      width: half
      fields: [{write: Name}, health, base_to_hit, skill]
    - title: Gear
      width: half
      fields: [worn, carried, {step: general_advice, title: Take note}]
    - title: House rules
      folded: true
      fields: [cell_size, criticals]
    - title: Notes
      view: both
      folded: true
      fields: [{write: Notes, lines: 2}]

attack:
  title: Resolve an attack
  about: >-
    Pick a weapon and a target, see the odds, and roll through to the last effect.
    This is one attack by itself: a [[sheet/character|character sheet]] keeps count through a fight.
  formula: attack
  print: false
  totals:
    - {step: chance, title: Chance}
    - hit
    - {step: critical, title: Crit}
    - {step: through, title: Harm}
  sections:
    - title: Attacker
      width: half
      fields: [weapon, base_to_hit, leadership, skill, difficulty, green]
    - title: Target
      width: half
      fields:
        - {input: worn, title: Armor}
        - {input: health, title: Health}
    - title: The roll
      width: half
      fields: [to_hit, chance, roll, modified_roll, hit, ammunition_spent, ammunition_left]
    - title: A hit
      width: half
      when: hit
      fields:
        - damage
        - deflector_soaked
        - jacket_soaked
        - armor_soaked
        - through
        - health_left
        - deflector_left
        - jacket_left
        - armor_left
    - title: A critical hit
      width: half
      when: low
      about: It ignores armor, unless it lands on an empty slot.
      fields: [critical, location_roll, location, side, struck, pack_roll, pack_struck, effect_roll, effects]
    - title: What follows
      width: half
      when: hit
      fields: [wound_check_due, dead, suit_destroyed]
    - title: On fire
      width: half
      when: burn_rounds
      fields: [burn_rounds]
    - title: A target that is already hurt
      folded: true
      fields: [deflector, jacket, armor, earlier_damage]
    - title: The target's gear, for critical hits
      folded: true
      fields: [criticals, carried, packed, myomer]
    - title: Close combat, ammunition and the Green penalty
      folded: true
      fields: [melee_damage, loaded, green_penalty, own_roll]
