title: Sightings
columns:
  roll: {type: range, dice: d66}
  seen: text
rows:
  - {roll: 11-16, seen: Gulls}
  - {roll: 21-56, seen: A sail}
  - {roll: 61-66, seen: Land}
  - {roll: 70, seen: The kraken}
