title: Boats
columns:
  name: text
  renown: {type: threshold, maximum: 99}
  hold:
    type: record
    fields:
      tons: integer
      cargo: {type: ref, to: goods, optional: true}
  tolls: {type: integer, across: ports, unknown: true, default: 0}
  per_ton: {type: number, across: ports, formula: "tolls[across] / hold.tons"}
rows:
  - {name: Skiff, renown: 0, hold: {tons: 2}, tolls: {NO: 1, far-light: unknown}}
  - {name: Cog, renown: 10, hold: {tons: 40, cargo: timber}, tolls: {NO: 4, Sankt Åland: 6}}
  - {name: Hulk, renown: 45, hold: {tons: 150, cargo: salt}}
charts:
  - {type: heatmap, column: tolls}
  - {type: line, column: renown}
