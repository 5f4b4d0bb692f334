roll: columns
columns: {mood: text, site: text}
rows:
  - {mood: Black, site: Pool}
  - {mood: Red, site: Ford}
  - {mood: Still, site: Mere}
