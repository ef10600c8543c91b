earned-at: [100, 200, 350, 500, 1000] # XP
ace: 5 # victories

# An ability is a name, its points, and any of the effects that these use.
list:
  - { id: marksman, name: Marksman, points: 8, fixed-attack: 1 }
  - { id: armourer, name: Armourer, points: 5, jams-on: 6, clears-on: 3 }
  - { id: keen-eyes, name: Keen eyes, points: 2, tailing-range: 1 }
  - { id: aerobat, name: Aerobat, points: 6, needs-no-straight: true }
  - { id: steady-hand, name: Steady hand, points: 13, steadier: 1 }
  - { id: slippery, name: Slippery, points: 4, only-aces-tail: true }
  - { id: good-crew, name: Good crew, points: 2, observer-attack: 1 }
  - { id: bomb-aimer, name: Bomb aimer, points: 8, bombing: 1 }
