# A typical party against a cell of cultists. Try:
#   cocsim plan examples/temple.yaml
#   cocsim threats examples/temple.yaml
title: The temple under the warehouse
style: sensible
distance: 10
sides:
  party:
    - use: detective
    - use: veteran
    - use: doctor
    - use: journalist
    - use: professor
  foes:
    - use: cultist
      count: 8
