title: Ship names
roll: columns
template: "{mood} {noun}"
columns:
  mood: text
  noun: {type: text, optional: true}
rows:
  - {mood: Merry, noun: Gull}
  - {mood: Grim, noun: Widow}
  - {mood: Merry}
