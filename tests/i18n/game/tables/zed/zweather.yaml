columns:
  zroll: {type: range, dice: 2d6}
  zname: text
  znext: {type: table, optional: true}
rows:
  - {id: zstorm, zroll: 3 or less, zname: Zstorm, znext: zports}
  - {id: zfair, zroll: 4-9, zname: Zfair}
  - {id: zfog, zroll: 10+, zname: Zfog, znext: zhails}
