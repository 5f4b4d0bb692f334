character:
  title: Character sheet
  about: >-
    Roll up a character, spend the points, choose the gear and print the sheet.
    [[making-a-character]] explains each step.
  formula: character
  totals:
    - points_left
    - {step: slots_used, title: Slots}
    - health
  sections:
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
      roll: {formula: roll_life_dice, title: Roll the life dice}
      fields: [life_roll, life_dice, health]
    - title: 5. Choose the gear
      only: screen
      fields: [worn, carried, packed, myomer]
    - title: Take note
      only: screen
      fields: [{step: advice, title: Take note}]
    - title: Experience and house rules
      only: screen
      folded: true
      fields: [experience, awarded_points, life_die, criticals]
    - title: Stats
      fields: [final_strength, final_dexterity, final_intelligence, final_wisdom, final_charisma]
    - title: Calculated stats
      fields: [power, perception, confidence, reality, base_to_hit]
    - title: Level and health
      width: half
      fields:
        - level
        - {step: experience, title: Experience points}
        - {step: points_left, title: Training points}
        - life_dice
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
            - green
            - {write: Ammo 1}
            - {write: Ammo 2}
            - {write: Ammo 3}
    - title: Skills
      width: third
      fields:
        - {step: skill_list, title: Skills, lines: 16, columns: [{step: name, title: Skill}, rating]}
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

attack:
  title: Resolve an attack
  about: >-
    Pick a weapon and a target, see the odds, and roll through to the last effect.
    [[running-combat]] has the rules.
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
      when: critical
      about: It ignores armor. A location roll on an empty slot strikes nothing more.
      fields: [location_roll, location, side, struck, pack_roll, pack_struck, effect_roll, effects]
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
      fields: [melee_damage, loaded, green_penalty]
