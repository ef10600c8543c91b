# The figures of the Initiative book. The rules, the card, the essays and the calculator follow them.

# What a side adds to its die. A bonus may be 0 to 2 and a penalty 0 to -2.
modifiers:
  most-agile: 1
  best-pilot: 1
  least-agile: -1
  worst-pilot: -1

# The table that the calculator draws, in inches. It grows if an aircraft is placed beyond it.
table:
  west-to-east: 48
  north-to-south: 36
