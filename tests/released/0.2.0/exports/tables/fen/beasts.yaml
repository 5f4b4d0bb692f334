columns: {odds: weight, text: text}
rows:
  - {odds: 1, text: Wolves}
  - {odds: 2, text: Bears}
  - {odds: 2, text: Eels}
