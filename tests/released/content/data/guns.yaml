# A gun with a drum counts its ammunition. Every other gun is belt-fed.
types:
  spandau: { name: Spandau }
  vickers: { name: Vickers }
  parabellum: { name: Parabellum }
  schwarzlose: { name: Schwarzlose }
  lewis: { name: Lewis, drum: 5 }

# What each burst costs a gun that counts its ammunition.
cost: { short: 1, medium: 2, long: 3 }

# What a belt holds under the house rule counted-belts.
belt: 12

# The d6 score, or more, on which a long burst jams a gun and on which a jam clears.
jamsOn: 5
clearsOn: 4
