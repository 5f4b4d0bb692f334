"""A small builder and a small army list, which use every kind of offer and requirement."""

GAME = {
    "callings.yaml": """
        columns:
          name: text
          feats: {type: ref, to: feats, many: true}
          stances: {type: choice, of: [Low, High, Wild], many: true}
        rows:
          - {name: Fighter, feats: [Hardy, Cleave, Brawn], stances: [Low, High]}
          - {name: Mage, feats: [Hardy, Spark], stances: [Wild]}
    """,
    "feats.yaml": """
        columns:
          name: text
          level: {type: integer, default: 1}
          cost: {type: integer, default: 1}
          needs: {type: rule, gives: boolean, sees: {level: integer, strength: integer}}
        rows:
          - {name: Hardy, needs: level >= 3 or strength >= 13}
          - {name: Cleave, level: 4, needs: level >= 1}
          - {name: Brawn, cost: 3, needs: level >= 1}
          - {name: Spark, needs: level >= 1}
    """,
    "options.yaml": """
        columns: {name: text, points: integer}
        rows: [{name: Shields, points: 5}, {name: Banner, points: 10}, {name: Horses, points: 20}]
    """,
    "units.yaml": """
        columns:
          name: text
          points: integer
          most: integer
          options: {type: ref, to: options, many: true}
        rows:
          - {name: Spears, points: 4, most: 9, options: [Shields, Banner]}
          - {name: Knights, points: 9, most: 1, options: [Banner, Horses]}
    """,
    "formulas.yaml": """
        hero:
          inputs:
            calling: {type: ref, to: callings}
            level: {type: integer, default: 1}
            strength: {type: integer, default: 10}
            taken: {type: ref, to: feats, many: true, default: []}
            stance: {type: choice, of: [Low, High, Wild], optional: true}
            body: {type: record, fields: {height: {type: integer, default: 6}, weight: integer}}
          steps:
            left: 3 - sum(f.cost for f in taken)
            reach: body.height + level
            load: body.weight * 2
          offers:
            stance: calling.stances
            taken: >-
              [f for f in calling.feats if f.level <= level and f not in taken
               and f.needs(level=level, strength=strength) and f.cost <= left]
        army:
          inputs:
            limit: {type: integer, default: 200}
            lines:
              type: record
              many: true
              default: []
              fields:
                unit: {type: ref, to: units}
                models: {type: integer, default: 5}
                options: {type: ref, to: options, many: true, optional: true}
          steps:
            costs: >-
              [record(unit=l.unit, points=entry(l.unit, l.models, l.options).points) for l in lines]
            total: sum(c.points for c in costs)
          offers: {lines.options: line.unit.options}
          requires:
            - each: line in lines for option in line.options
              that: option != "banner" or line.models >= 10
              message: "A {option} needs 10 models."
            - each: line in lines
              that: sum(other.unit == line.unit for other in lines) <= line.unit.most
              message: "An army may have {line.unit.most} unit(s) of {line.unit}."
            - {each: c in costs, that: c.points <= 150, message: That is a big unit., warn: true}
            - {that: total <= limit, message: "That is over {limit} points.", warn: true}
          examples:
            - given: {limit: 40, lines: [{unit: Knights}]}
              warns: [over 40]
              offers: {lines.options: [[Banner, Horses]]}
        entry:
          inputs:
            unit: {type: ref, to: units}
            models: {type: integer, default: 5}
            options: {type: ref, to: options, many: true, default: []}
          steps: {points: unit.points * models + sum(o.points for o in options)}
          offers: {options: unit.options}
          requires: [{that: models <= 20, message: A unit has 20 models at most.}]
        host:
          inputs: {entries: {type: result, of: entry, many: true, default: []}}
          result: sum(e.points for e in entries)
          examples:
            - {given: {entries: [{unit: Spears}, {unit: Knights, options: [Horses]}]}, result: 85}
        learn:
          inputs: {calling: {type: ref, to: callings}, level: integer, feat: {type: ref, to: feats}}
          steps: {rank: level + 1}
          offers: {feat: "[f for f in calling.feats if f.level <= rank]"}
        volley:
          inputs: {ranks: {type: integer, many: true}}
          steps: {hit: 'roll(dice("d4"))'}
          requires:
            - {each: rank in ranks, that: rank > 0, message: "Rank {rank} is empty."}
            - {that: hit > 1, message: A miss., warn: true}
    """,
    "sheet.yaml": """
        hero:
          formula: hero
          sections:
            - fields: [calling, level, strength, taken, stance, body]
              actions: [{formula: learn, ask: [feat], says: "Rank {rank}."}]
        army:
          formula: army
          totals: [total]
          sections: [{fields: [limit, lines]}]
    """,
}
