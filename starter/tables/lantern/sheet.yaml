# A sheet lays a formula out as a form to fill in, play from and print.
delver:
  title: Delver sheet
  about: Name your delver, choose what to carry, then play or print the sheet.
  formula: delver
  totals: [health, load]
  # Each calling gets a blank PDF of its own, which lists its knacks.
  variants: calling
  # In a fight, the highest initiative goes first, and whoever is out gets no turn.
  initiative: nerve
  out: not health_now
  sections:
    - title: In the dark
      view: play
      fields:
        - {track: health_now, of: health}
        # A clock fills one segment at a time.
        - {track: gloom, of: 6, clock: true}
        # Each line of a list can have a tracker, and an action that changes that line alone.
        - track: supplies.uses
          of: 3
          boxes: true
          actions:
            - {formula: use, when: line.uses, given: {uses: line.uses}, sets: {line.uses: left}}
      # An action runs a formula once. Its step health_now replaces the input of that name.
      actions:
        - formula: bitten
          ask: creature
          says: "The {creature} bites {sheet.name} for {damage}."
        # In a fight, End the round runs this for every delver.
        - {formula: darken, each_round: true}
    - title: Who
      # Dots show a rating.
      fields: [{write: Name}, portrait, calling, experience, level, health, {track: nerve, of: 4, dots: true}]
    - title: Knacks
      # Ticks list all that is offered, each with a box.
      fields: [{input: chosen, ticks: true}]
    - title: What to carry
      only: screen
      fields: [carried, supplies]
    - title: Weapons
      view: both
      fields:
        - step: carried
          lines: 3
          columns: [name, damage, weight]
          # An action with a target can change another sheet.
          actions:
            - formula: strike
              target: creature
              given: {weapon: line, health: target.health_now}
              sets: {target.health_now: health_left}
              says:
                - {when: hit, text: "{sheet.name} hits for {damage}."}
                - {when: not hit, text: "{sheet.name} misses."}
        - load
creature:
  title: Creature sheet
  about: For the game master, to keep count of a creature in a fight.
  formula: creature
  print: false
  # Each creature's entry gets a button that starts this sheet and adds it to the fight.
  from: {kind: creatures}
  out: not health_now
  sections:
    - view: play
      fields: [{track: health_now, of: health}, kind.bite]
    - fields: [{write: Name}, kind]
