"""A playbook for a game of thieves, which has every kind of field."""

PLAYBOOK = {
    "game.yaml": "title: Gutter Saints",
    "actions.yaml": """
        columns: {name: text, attribute: {type: choice, of: [Wits, Body, Nerve]}}
        group_by: attribute
        rows:
          - {name: Track, attribute: Wits}
          - {name: Research, attribute: Wits}
          - {name: Watch, attribute: Wits}
          - {name: Fiddle, attribute: Wits}
          - {name: Filch, attribute: Body}
          - {name: Creep, attribute: Body}
          - {name: Brawl, attribute: Body}
          - {name: Smash, attribute: Body}
          - {name: Commune, attribute: Nerve}
          - {name: Order, attribute: Nerve}
          - {name: Mingle, attribute: Nerve}
          - {name: Persuade, attribute: Nerve}
    """,
    "moves.yaml": """
        columns: {name: text, calling: {type: ref, to: callings}, effect: markdown}
        rows:
          - {name: Roof runner, calling: Magpie, effect: "Above the street, take **+1d** to flee."}
          - {name: Light fingers, calling: Magpie, effect: Nobody notices a small theft until dawn.}
          - {name: Second door, calling: Magpie, effect: "Once a job, name a way out of here."}
          - {name: Cold read, calling: Magpie, effect: Ask what someone fears to lose.}
          - {name: Old bones, calling: Bruiser, effect: The first harm of a job is one step less.}
    """,
    "callings.yaml": """
        columns: {name: text, earns: text}
        rows:
          - {name: Magpie, earns: Mark experience when you get in or out unseen.}
          - {name: Bruiser, earns: Mark experience when you stand between a friend and harm.}
    """,
    "gear.yaml": """
        columns: {name: text, bulk: {type: integer, optional: true}}
        rows:
          - {name: Knife}
          - {name: Pistol}
          - {name: Lockpicks}
          - {name: Rope}
          - {name: Lantern}
          - {name: Disguise}
          - {name: Axe, bulk: 2}
          - {name: Papers}
    """,
    "factions.yaml": """
        columns: {name: text, patience: integer}
        rows: [{name: The Watch, patience: 6}, {name: Bargemen, patience: 4}]
    """,
    "formulas.yaml": """
        thief:
          inputs:
            portrait: {type: image, optional: true}
            calling: {type: ref, to: callings, default: magpie}
            ratings: {type: integer, across: actions, default: 0, minimum: 0, maximum: 4}
            stress: {type: integer, default: 0, minimum: 0}
            scars: {type: choice, of: [Bitter, Haunted, Rash, Wary], many: true, default: []}
            healing: {type: integer, default: 0, minimum: 0}
            chosen: {type: ref, to: moves, many: true, default: [], title: Moves}
            carried: {type: ref, to: gear, many: true, default: []}
            plots:
              type: record
              many: true
              default: []
              fields:
                name: {type: text, optional: true}
                size: {type: integer, default: 4}
                filled: {type: integer, default: 0, minimum: 0}
            grace: {type: integer, across: factions, optional: true, minimum: 0}
            savings: {type: integer, default: 0, minimum: 0}
          steps:
            composure: 9 - len(scars)
            load: len(carried)
          offers:
            chosen: "[move for move in moves if move.calling == calling]"
        attempt:
          title: Roll
          inputs: {rating: integer}
          steps:
            best: max([roll(dice("d6")) for _ in range(max(rating, 1))])
            success: best >= 4
        advance:
          title: Work
          inputs: {filled: integer, size: integer}
          steps: {now: "min(filled + 2, size)"}
        offend:
          inputs: {grace: integer}
          steps: {left: grace - 1}
        train:
          inputs: {ratings: {type: integer, across: actions}}
          steps: {ratings: "[min(dots + 1, 4) for dots in ratings]"}
        muddle:
          steps: {ratings: "[1, 2]"}
        rest:
          inputs: {stress: integer}
          steps: {stress: "max(stress - 3, 0)"}
    """,
    "sheet.yaml": """
        thief:
          formula: thief
          sections:
            - title: Who you are
              fields: [{write: Name}, calling, portrait]
              actions: [train, muddle]
            - title: Actions
              view: both
              width: half
              fields:
                - track: ratings
                  title: Actions
                  dots: true
                  actions:
                    - formula: attempt
                      given: {rating: line}
                      says:
                        - "{across.name}: {best}."
                        - {when: success, text: You do it.}
            - title: Wear and tear
              view: play
              width: half
              fields:
                - {track: stress, of: composure, boxes: true, actions: [rest]}
                - {input: scars, ticks: true}
                - {track: healing, of: 4, clock: true}
                - load
                - {input: carried, ticks: true}
            - title: Moves
              view: both
              fields: [{input: chosen, ticks: true}, {step: calling.earns, title: Experience}]
            - title: Plots
              fields: [plots]
            - title: Plots
              view: play
              width: half
              fields:
                - track: plots.filled
                  of: plots.size
                  clock: true
                  actions:
                    - formula: advance
                      given: {filled: line.filled, size: line.size}
                      sets: {line.filled: now}
            - title: Standing
              view: play
              width: half
              fields:
                - track: grace
                  of: factions.patience
                  boxes: true
                  actions: [{formula: offend, given: {grace: line}, sets: {line: left}}]
                - {track: savings, of: 40, boxes: true}
    """,
}
