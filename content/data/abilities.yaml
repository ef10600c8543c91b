earned-at: [100, 200, 350, 500, 1000] # XP
ace: 5 # victories

# An ability is a name, its points, and any of the effects that these use.
list:
  - { id: marksman, name: Marksman, points: 8, fixed-attack: 1 }
  - { id: armourer, name: Armourer, points: 8, jams-on: 6, clears-on: 3 }
  - { id: keen-eyes, name: Keen eyes, points: 8, tailing-range: 1 }
  - { id: aerobat, name: Aerobat, points: 8, needs-no-straight: true }
  - { id: steady-hand, name: Steady hand, points: 8, steadier: 1 }
  - { id: slippery, name: Slippery, points: 8, only-aces-tail: true }
  - { id: good-crew, name: Good crew, points: 8, observer-attack: 1 }
  - { id: bomb-aimer, name: Bomb aimer, points: 8, bombing: 1 }
