title: Goods
about: What [[boats]] carry. The dearest is [[goods/saffron|the yellow spice]].
group_by: class
columns:
  name: text
  class: {type: choice, of: [Bulk, Fine]}
  price: {type: integer, minimum: 0, unit: marks}
  weight: {type: number, unit: tons}
  fragile: {type: boolean, default: no}
  profit: {type: dice, unknown: true}
  average: {type: number, title: Average profit, formula: mean(profit)}
  origin: {type: ref, to: ports, optional: true}
  lore: {type: markdown, optional: true}
rows:
  - {name: Salt, class: Bulk, price: 0, weight: 1 1/2, profit: 1d3-2, origin: no}
  - {name: Timber, class: bulk, price: "7,500", weight: 12, profit: 2d6x10}
  - name: Saffron
    aliases: [Crocus gold, old-spice]
    class: Fine
    price: 900
    weight: ½
    fragile: Yes
    profit: 4d6kh3
    origin: Sankt Åland
    lore: Worth **more** than a [[boats/cog]].
    note: Spoils in a [[weather/storm]].
  - {name: St. Elmo's glass, class: Fine, price: 010, weight: .25, profit: unknown}
charts:
  - {type: bars, column: price}
  - {type: distribution, column: profit, rows: [saffron]}
