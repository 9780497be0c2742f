# Two cultists drag a hostage the 20 yards to their car, while two more fire at her rescuers. One alone drags her at half the pace.
# Try:
#   cocsim sweep examples/set-pieces/the-hostage.yaml --vary 'sceneRules.to the car.yards=10..40:10'
title: Dragged to the car
style: sensible
distance: 12
goals:
  party: { fell: [Bearer] }
sides:
  party:
    - { use: detective, name: Ruth, tactics: { target: first } }
    - { use: veteran, name: Harvey, weapons: [.30 carbine, medium knife], tactics: { target: first } }
  cultists:
    - { use: cultist, name: Bearer, count: 2, tactics: { plan: [{ do: wait }] } }
    - { use: cultist, name: Gunman, count: 2, skills: { handgun: 35 }, weapons: [.32 revolver] }
sceneRules:
  - name: to the car
    params: { yards: 20 }
    counters: { dragged: 0 }
    on: round end
    do:
      - dragged += 3 * (Bearer 1.up + Bearer 2.up)
      - Bearer 1.position = 12 + dragged
      - Bearer 2.position = 12 + dragged
      - { if: dragged >= yards, do: { win: cultists } }
