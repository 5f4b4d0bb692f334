title: Weather
columns:
  roll: {type: range, dice: 2d6}
  name: text
  strikes: {type: ref, to: parts, optional: true, then: damage.harm}
  next: {type: table, optional: true}
rows:
  - {id: storm, roll: 3 or less, name: Storm, strikes: mast}
  - {id: reef, roll: 4, name: Reef, strikes: hull}
  - {id: fair, roll: 5 - 9, name: Fair wind}
  - {id: sighting, roll: 10+, name: Sighting, next: sightings}
