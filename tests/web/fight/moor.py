"""A small game with monsters, initiative and upkeep."""

MOOR = {
    "monsters.yaml": """
        columns: {name: text, speed: integer, health: integer, regains: integer}
        rows:
          - {name: Ogre, speed: 2, health: 30, regains: 0}
          - {name: Troll, speed: 4, health: 25, regains: 3}
          - {name: Will-o'-the-<wisp> & "co", id: wisp, speed: 9, health: 1, regains: 0}
    """,
    "./docs/g/lair.md": "# Lair\n\n![[monsters/troll]]\n\n![[monsters]]\n",
    "weapons.yaml": "columns: {name: text, harm: integer}\nrows: [{name: Maul, harm: 10}]",
    "formulas.yaml": """
        hero:
          inputs:
            speed: {type: integer, default: 3}
            poison: {type: integer, minimum: 0, default: 0}
            health_now: &health {type: integer, title: Health, minimum: 0, optional: true}
            bag: {type: ref, to: weapons, many: true, default: [maul]}
          steps: {health: 20}
        monster:
          inputs: {kind: &kind {type: ref, to: monsters}, health_now: *health}
          steps: {health: kind.health}
        regenerate:
          inputs: {kind: *kind, health_now: integer}
          steps: {health_now: "min(health_now + kind.regains, kind.health)"}
        sicken:
          inputs: {poison: integer, health_now: integer}
          steps: {health_now: "max(health_now - poison, 0)"}
          requires: [{that: poison < 9, message: That is too much poison.}]
        recover:
          inputs: {poison: integer, health_now: integer}
          steps: {poison: "max(poison - 1, 0)", health_now: "health_now + min(health_now, 1)"}
        strike:
          inputs:
            weapon: {type: ref, to: weapons}
            penalty: {type: integer, default: 0}
            health: integer
          steps: {harm: weapon.harm - penalty, left: "max(health - harm, 0)"}
    """,
    "sheet.yaml": """
        hero:
          formula: hero
          initiative: speed
          out: not health_now
          sections:
            - fields: [{write: Name}, speed, bag]
            - view: play
              actions:
                - {formula: sicken, each_round: true, when: poison}
                - {formula: recover, each_round: true, when: poison}
              fields:
                - {track: health_now, of: health}
                - {track: poison}
                - step: bag
                  columns: [name]
                  actions:
                    - &strike
                      formula: strike
                      target: monster
                      given: {weapon: line, health: target.health_now}
                      ask: penalty
                      sets: {target.health_now: left}
                      says: "{sheet.name} hits for {harm}."
                    - <<: *strike
                      title: Boast
                      says: "{line.name} hits {target.name}, at {penalty}."
        monster:
          formula: monster
          from: {kind: monsters}
          initiative: kind.speed
          out: not health_now
          sections:
            - fields: [{write: Name}, kind]
            - view: play
              fields: [{track: health_now, of: health}]
              actions: [{formula: regenerate, each_round: true}]
    """,
}
