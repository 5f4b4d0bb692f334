# A sheet lays a formula out as a form to fill in, play from and print.
delver:
  title: Delver sheet
  about: Name your delver, choose what to carry, then play or print the sheet.
  formula: delver
  totals: [health, load]
  sections:
    - title: In the dark
      view: play
      fields:
        - {track: health_now, of: health}
      # An action runs a formula once. Its step health_now replaces the input of that name.
      actions:
        - formula: bitten
          ask: creature
          says: "The {creature} bites {sheet.name} for {damage}."
    - title: Who
      fields: [{write: Name}, experience, level, health]
    - title: What to carry
      only: screen
      fields: [carried]
    - title: Weapons
      fields:
        - {step: carried, lines: 3, columns: [name, damage, weight]}
        - load
