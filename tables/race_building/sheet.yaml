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
          columns: [source, severity, damage, rarity, {step: research_dc, title: Research DC}, cost]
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
