manifest:
  title: Manifest
  about: Load a boat with [[goods]], and see what it costs.
  formula: lading
  totals: [weight, cost]
  sections:
    - title: Master
      width: two-thirds
      fields: [{write: Name}, renown, port]
    - title: Boat
      width: third
      fields: [boat, {step: boat.hold.tons, title: Hold}, toll, risk]
    - title: Cargo
      fields:
        - {input: cargo, lines: 6}
        - {step: fragile, title: Handle with care, columns: [name, price, {write: Stowed}], lines: 2}
log:
  title: Ship's log
  sections:
    - fields:
        - {write: Days at sea, columns: [Weather, Miles], lines: 7, numbered: true}
