turns: 20
columns: 20
rows: 24
frontLine: 12 # the last row on the Central Powers' side
startRows: { central: 6, allies: 19 }
tailingRange: 3
xp: { turn: 1, kill: 50, promotion: 50 }
