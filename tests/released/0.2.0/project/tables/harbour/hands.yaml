title: Hands
roll: rows
columns: {name: text}
rows: [pilots, riggers, cooks]
