strike:
  title: Strike
  about: Roll a d6. On 3 or more, the weapon's damage comes off the creature's health.
  inputs:
    weapon: {type: ref, to: weapons, default: knife}
    creature: {type: ref, to: creatures, default: soot-hound}
  steps:
    hit: roll(dice("d6")) >= 3
    damage: roll(weapon.damage) if hit else 0
    health_left: max(creature.health - damage, 0)
  # Examples run at every build, so a rule cannot drift from them.
  examples:
    - given: {weapon: Miner's pick}
      rolls: [5, 2, 4]
      result: {damage: 7, health_left: 2}
delver:
  title: Delver
  inputs:
    experience: {type: integer, minimum: 0, default: 0}
    carried: {type: ref, to: weapons, many: true, default: []}
    health_now: {type: integer, title: Health now, minimum: 0, optional: true}
  steps:
    level: levels.at(experience)
    health: level.health
    load: {value: sum(weapon.weight for weapon in carried), unit: stones}
  requires:
    - that: load <= 2
      message: A delver carries 2 stones at most, and this is {load}.
  examples:
    - given: {experience: 120, carried: [knife, sling]}
      result: {level: Flame, health: 12, load: 1/2}
bitten:
  title: Get bitten
  inputs:
    creature: {type: ref, to: creatures, default: soot-hound}
    health_now: {type: integer, minimum: 0, default: 8}
  steps:
    damage: {value: roll(creature.bite.damage), unit: points}
    health_now: max(health_now - damage, 0)
