roll: columns
template: "{zmood} {znoun}"
columns:
  zmood: text
  znoun: {type: text, optional: true}
rows:
  - {zmood: Zerry, znoun: Zull}
  - {zmood: Zrim}
