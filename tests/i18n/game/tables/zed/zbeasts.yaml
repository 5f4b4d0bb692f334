entry: {sections: [zattacks]}
columns:
  zname: text
  zsize: {type: choice, of: [Zmall, Zuge]}
  zhits: dice
  zflies: boolean
  zattacks: {type: record, many: true, fields: {zname: text, zeffect: markdown}}
rows:
  - {zname: Zraken, zsize: Zuge, zhits: 9d8, zflies: no, zattacks: [{zname: Zush, zeffect: Zeals 2d6.}]}
  - {zname: Zixie, zsize: Zmall, zhits: d6, zflies: yes, zattacks: [], note: Zrare.}
