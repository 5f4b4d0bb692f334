rogue:
  title: Playbook
  formula: rogue
  variants: playbook
  sections:
    - title: Who you are
      width: two-thirds
      fields: [{write: Name}, {write: Alias}, playbook, {write: Look}, {write: Home}, rank, portrait]
    - title: Actions
      width: third
      actions: [{formula: begin}]
      fields: [{track: ratings, dots: true, title: Actions}]
    - title: Moves
      width: two-thirds
      fields: [{input: chosen, ticks: true, title: Moves}]
    - title: Wear and tear
      width: two-thirds
      fields:
        - {track: stress, of: most_stress, boxes: true}
        - {input: scars, ticks: true}
    - title: Clocks
      width: third
      fields:
        - {track: healing, of: 4, clock: true}
        - {track: vice, of: 6, clock: true}
    - title: Gear
      width: two-thirds
      fields: [{input: carried, ticks: true, title: Gear}, load]
    - title: Friends
      width: third
      fields: [{step: playbook.friends, title: Friends, lines: 5}]
    - title: Plots
      width: two-thirds
      fields: [{track: plots.filled, of: plots.size, clock: true, title: Plots, lines: 2}]
    - title: Anger
      width: third
      fields: [{track: anger, of: factions.patience, boxes: true}]
    - title: Growth
      fields:
        - {step: earns, title: Experience}
        - {track: experience, of: 8, boxes: true, title: Marked}
        - {track: savings, of: 40, boxes: true}
