roll: rows
columns: {zname: text}
rows: [Zan, Zor]
