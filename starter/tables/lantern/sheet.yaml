# A sheet lays a formula out as a form to fill in and print.
delver:
  title: Delver sheet
  about: Name your delver, choose what to carry, and print the sheet.
  formula: delver
  totals: [health, load]
  sections:
    - title: Who
      fields: [{write: Name}, experience, level, health]
    - title: What to carry
      only: screen
      fields: [carried]
    - title: Weapons
      fields:
        - {step: carried, lines: 3, columns: [name, damage, weight]}
        - load
