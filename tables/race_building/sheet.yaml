race:
  title: Race card
  about: >-
    Design a race: pick its traits against a running cost, then print its card.
    [[designing-a-race]] explains the prices.
  formula: race
  totals:
    - {step: subtotal, title: Traits}
    - discount
    - cost
  sections:
    - title: The race
      fields: [name, mode, {input: description, lines: 3}]
    - title: Advantages
      width: half
      only: screen
      fields: [advantages]
    - title: Disadvantages
      width: half
      only: screen
      fields: [disadvantages, banes]
    - title: Take note
      only: print
      when: advice
      fields: [{step: advice, title: Take note}]
    - title: Traits
      only: print
      fields:
        - step: advantage_list
          title: Advantages
          lines: 6
          columns: &traits
            - trait
            - {step: trait.description, title: Effect}
            - detail
            - times
            - amount
            - cost
        - {step: disadvantage_list, title: Disadvantages, lines: 4, columns: *traits}
        - step: bane_list
          title: Banes
          columns: [source, severity, {step: severity.damage, title: Damage per round}, rarity, {step: research_dc, title: Research DC}, cost]
    - title: In a fight
      fields:
        - {step: attacks, columns: [weapon, damage, {step: adds_strength, title: Adds Strength}, range_increment]}
        - {step: weak_spots, title: Weak points}
    - title: Cost
      fields:
        - {step: advantage_cost, title: Advantages}
        - {step: disadvantage_cost, title: Disadvantages}
        - {step: bane_cost, title: Banes}
        - {step: subtotal, title: All traits}
        - discount
        - {step: cost, title: Total}

stamina:
  title: Endurance and Recovery
  about: >-
    Work both out from a character's scores, and keep count as they are spent and regained.
    [[endurance-and-recovery]] has the rules.
  formula: stamina
  totals: [endurance, recovery]
  sections:
    - title: Scores
      fields: [{write: Name}, strength, constitution, wisdom, charisma, level, hit_points]
    - title: Figures
      fields: [endurance, recovery]
    - view: play
      fields:
        - {track: endurance_now, of: endurance}
        - {track: hit_points_now, of: hit_points}
    - view: play
      only: screen
      actions:
        - formula: exert
          title: Spend
          ask: cost
          says: "{sheet.name} spends {cost} Endurance, and has {endurance_now} left."
        - formula: recover
          title: Recover for a round
          says: &regains "{sheet.name} regains {regained.endurance} Endurance and {healed}."
        - {formula: recover, title: Rest, ask: minutes, says: *regains}
      fields: [recovery]
    - title: Notes
      view: both
      fields: [{write: Notes, lines: 4}]
