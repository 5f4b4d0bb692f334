share:
  title: A sailor's share
  about: The takings are split evenly, and the [[boats|boat]] keeps what is left over.
  inputs:
    takings: {type: integer, unit: marks}
    crew: {type: integer, minimum: 1, default: 3}
  result: {value: floor(takings / crew), unit: marks}
  examples:
    - given: {takings: 100}
      result: 33
    - title: A loss is shared too
      given: {takings: -7, crew: 2}
      result: -4
    - given: {takings: 1, crew: 0}
      refused: at least 1
lading:
  title: Lading a boat
  inputs:
    renown: {type: integer, minimum: 0, default: 0}
    cargo:
      type: record
      many: true
      default: []
      fields:
        good: {type: ref, to: goods}
        crates: {type: integer, minimum: 1, default: 1}
    port: {type: ref, to: ports, optional: true}
  steps:
    boat: boats.at(renown)
    weight: {value: sum(item.good.weight * item.crates for item in cargo), unit: tons}
    cost: sum(item.good.price * item.crates for item in cargo)
    toll: boat.tolls[port] if port is not None else 0
    fragile: >-
      [item.good for item in cargo if item.good.fragile]
    risk: {value: chance(weather.dice <= 4), show: percent}
  requires:
    - that: weight <= boat.hold.tons
      message: The {boat} holds {boat.hold.tons} tons, not {weight}.
  examples:
    - given:
        renown: 12
        cargo: [{good: salt, crates: 3}, {good: Crocus gold}]
        port: NO
      result: {boat: cog, weight: 5, cost: 900, toll: 4, fragile: [saffron], risk: 1/6}
    - given:
        cargo: [{good: timber}]
      refused: The Skiff holds 2 tons, not 12.
voyage:
  title: A day at sea
  inputs:
    laden: {type: result, of: lading}
    bonus: {type: dice, default: d4}
    pace: {type: choice, of: [Steady, Hard], default: Steady}
  steps:
    sky: roll(weather)
    harm: roll(damage).harm[sky.strikes] if sky.strikes is not None else None
    miles: 0 if harm == "Sunk" else 10 + (roll(bonus) if pace == "Hard" else 0)
    log: >-
      [record(mile=mile, marks=share(laden.cost)) for mile in range(0, miles, 5)]
  examples:
    - given: {laden: {renown: 10}}
      rolls: [1, 3, 2]
      result: {sky: reef, harm: Sunk, miles: 0, log: []}
    - given: {laden: {}, pace: hard}
      rolls: [3, 4, 2]
      result: {sky: Fair wind, harm: none, miles: 12, log: [{mile: 0}, {mile: 5}, {mile: 10}]}
