about: Zwares.
group_by: zclass
columns:
  zname: text
  zclass: {type: choice, of: [Zbulk, Zfine]}
  zprice: {type: integer, minimum: 0, unit: zmarks, about: Zcost.}
  zfragile: {type: boolean, default: no}
  zharm: {type: dice, unknown: true}
  zmean: {type: number, formula: mean(zharm)}
  zports: {type: ref, to: zports, many: true, default: []}
  ztolls: {type: integer, across: zports, unknown: true, default: 0}
rows:
  - {zname: Zalt, zclass: Zbulk, zprice: 1, zharm: d4, zports: [zan], ztolls: {zan: 2, zor: unknown}}
  - {zname: Zimber, zclass: Zbulk, zprice: 7500, zharm: 2d6, zports: [zan], note: Znote.}
  - {zname: Zilk, zclass: Zfine, zprice: 9, zfragile: yes, zharm: d6!, zports: [zan, zor], aliases: [Zatin]}
  - {zname: Zlass, zclass: Zfine, zprice: 10, zharm: unknown}
charts:
  - {type: bars, column: zharm}
  - {type: line, column: zharm}
  - {type: distribution, column: zharm}
  - {type: distribution, formula: roll(zharm) + 1}
  - {type: heatmap, column: ztolls}
