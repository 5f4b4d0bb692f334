strike:
  title: Strike
  about: Roll a d6. On 3 or more, the weapon's damage comes off the creature's health.
  inputs:
    weapon: {type: ref, to: weapons, default: knife}
    health: {type: integer, title: Creature's health, minimum: 0, default: 9}
  steps:
    hit: roll(dice("d6")) >= 3
    damage: roll(weapon.damage) if hit else 0
    health_left: max(health - damage, 0)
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
    # The player chooses a picture, which is kept with the sheet.
    portrait: {type: image, optional: true}
    calling: {type: ref, to: callings, default: miner}
    chosen: {type: ref, to: knacks, title: Knacks, many: true, default: []}
    nerve: {type: integer, minimum: 0, maximum: 4, default: 1}
    gloom: {type: integer, minimum: 0, default: 0}
    supplies:
      type: record
      many: true
      default: [{name: Chalk}]
      fields: {name: text, uses: {type: integer, title: Uses left, minimum: 0, default: 3}}
  steps:
    level: levels.at(experience)
    health: level.health
    load: {value: sum(weapon.weight for weapon in carried), unit: stones}
  # What is offered can depend on another choice.
  offers: {chosen: calling.knacks}
  requires:
    - that: load <= 2
      message: A delver carries 2 stones at most, and this is {load}.
    # With `each` the item at fault is marked, and with `warn` nothing is stopped.
    - each: knack in chosen
      that: knack.needs(experience, nerve)
      message: "{knack} needs {knack.needs}."
      warn: true
  examples:
    - given: {experience: 120, carried: [knife, sling]}
      result: {level: Flame, health: 12, load: 1/2}
    - given: {calling: Hunter, chosen: [Stare down]}
      result: {health: 8}
      warns: [Stare down needs Nerve 3]
creature:
  title: Creature
  inputs:
    kind: foe
    health_now: {type: integer, title: Health now, minimum: 0, optional: true}
  steps:
    health: kind.health
bitten:
  title: Get bitten
  inputs:
    creature: foe
    health_now: {type: integer, minimum: 0, default: 8}
  steps:
    damage: {value: roll(creature.bite.damage), unit: points}
    health_now: max(health_now - damage, 0)
use:
  title: Use
  # A helper is left out of the contents.
  helper: true
  inputs: {uses: {type: integer, minimum: 1}}
  steps: {left: uses - 1}
darken:
  title: Burn oil
  helper: true
  inputs: {gloom: integer}
  steps: {gloom: "min(gloom + 1, 6)"}
