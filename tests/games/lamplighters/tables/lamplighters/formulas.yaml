rogue:
  inputs:
    playbook: {type: ref, to: playbooks, default: moth}
    portrait: {type: image, optional: true}
    rank: {type: integer, default: 1}
    ratings: {type: integer, across: actions, default: 0, minimum: 0, maximum: 4}
    stress: {type: integer, default: 0}
    scars: {type: choice, of: [Bitter, Haunted, Rash, Sleepless, Soft, Wary], many: true, default: []}
    healing: {type: integer, default: 0}
    vice: {type: integer, default: 0}
    chosen: {type: ref, to: moves, many: true, default: []}
    carried: {type: ref, to: gear, many: true, default: [lantern]}
    plots: {type: plot, many: true, default: []}
    anger: {type: integer, across: factions, default: 0}
    experience: {type: integer, default: 0}
    savings: {type: integer, default: 0}
  steps:
    most_stress: playbook.composure
    earns: playbook.earns
    load: sum(1 if item.load == None else item.load for item in carried)
  offers:
    playbook: "[one for one in playbooks if not one.veteran]"
    chosen: "[move for move in moves if move.playbook == playbook and move.rank <= rank]"
begin:
  title: Take the starting dots
  inputs: {playbook: {type: ref, to: playbooks}}
  steps: {ratings: playbook.starting}
