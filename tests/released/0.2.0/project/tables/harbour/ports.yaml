title: Ports
columns:
  name: text
  exports: {type: ref, to: goods, many: true, default: []}
  rival: {type: ref, to: ports, optional: true}
  keys: {type: integer, unknown: true}
rows:
  - {name: NO, exports: [salt, Timber], rival: sankt-åland, keys: +2}
  - {name: Sankt Åland, exports: [crocus gold], rival: NO, keys: −2}
  - {name: Far Light, keys: unknown}
