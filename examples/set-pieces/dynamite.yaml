# One stick, thrown into a crowd of cultists. At 8 yards the thrower takes a quarter of the blast.
# Try:
#   cocsim sweep examples/set-pieces/dynamite.yaml --vary distance=2..14:2
title: Dynamite, a little too near
style: sensible
distance: 8
surprise: { by: party }
sides:
  party:
    - { use: veteran, name: Harvey, skills: { throw: 60 }, weapons: [dynamite, large club] }
  cultists:
    - { use: cultist, count: 6 }
