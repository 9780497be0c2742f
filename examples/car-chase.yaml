# Try:
#   cocsim run examples/car-chase.yaml
#   cocsim replay examples/car-chase.yaml --where wrecked.Otto
#   cocsim sweep examples/car-chase.yaml --vary vehicles.0.mov=12..15
title: The coast road by night
kind: chase
style: sensible
lead: 2
onCatch: fight # being overtaken brings a ram, and the chase goes on

track:
  length: 16
  yards: 20
  hazards:
    - { at: 14, name: washed-out bridge, skill: drive auto, difficulty: hard, damage: 3d10 }
    # These are drawn afresh for each trial.
    - { chance: 20%, name: hairpin bend, skill: drive auto, damage: 2d10 }
    - { chance: 10%, name: fog bank, skill: spot hidden }
  barriers:
    - { at: 8, name: toll gate, hp: 15 }

vehicles:
  - { use: standard car, driver: Otto, passengers: [Marguerite] }
  - { use: truck, mov: 14, driver: Smuggler }

quarry:
  - name: Otto
    dex: 65
    skills: { drive auto: 60, spot hidden: 45 }
  - name: Marguerite
    dex: 60
    skills: { drive auto: 30, handgun: 45 }
    weapons: [.38 revolver]
    tactics:
      plan: [{ when: distance <= 20, do: attack }]

pursuers:
  - name: Smuggler
    con: 65
    siz: 70
    dex: 55
    cover: true # behind the windscreen
    skills: { drive auto: 55, spot hidden: 40 }
