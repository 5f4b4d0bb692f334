columns: {name: text, patience: integer}
rows:
  - {name: The Watch, patience: 4}
  - {name: Chandlers' Guild, patience: 6}
  - {name: The Gasworks, patience: 8}
