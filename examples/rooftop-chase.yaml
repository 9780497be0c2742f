# Try:
#   cocsim run examples/rooftop-chase.yaml
#   cocsim advise examples/rooftop-chase.yaml --for Nell
#   cocsim sweep examples/rooftop-chase.yaml --vary Nell.mov=6..10
title: Over the roofs of Tanner's Row
kind: chase
style: sensible
lead: 3

track:
  length: 12
  hazards:
    - { at: 4, name: wet slates, skill: dex, damage: 1d3 }
    - { at: 7, name: alley leap, skill: jump, damage: 1d6 }
    - { at: 11, name: rotten skylight, skill: spot hidden, damage: 1d6 }
  barriers:
    - { at: 9, name: chimney wall, skill: climb }

quarry:
  - name: Nell
    str: 45
    con: 55
    siz: 50
    dex: 70
    skills: { climb: 50, jump: 45, spot hidden: 60 }

pursuers:
  - name: Knifeman
    str: 65
    con: 60
    siz: 60
    dex: 55
    skills: { climb: 60, jump: 55, spot hidden: 40 }
expect:
  - escape.Nell >= 45%
  - escape.Nell <= 60%
