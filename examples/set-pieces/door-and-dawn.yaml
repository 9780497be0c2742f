# Two clocks. The thing outside needs four steps to break the door, and dawn is six rounds off. Until the door breaks it
# cannot strike, and can be shot through the boards. It withdraws at 20 hit points.
# Try:
#   cocsim sweep examples/set-pieces/door-and-dawn.yaml --vary 'sceneRules.the door.steps=1..6'
title: The door against the dawn
style: sensible
goals:
  party: { clock: 6 }
sides:
  party:
    - { use: veteran, name: Harvey }
    - { use: detective, name: Ruth }
  outside:
    - use: shantak
      name: Thing
      hp: 45
      powers:
        - { name: shut out, on: turn, if: not scene.broken, do: actions = 0 }
        - { name: behind the boards, on: targeted, if: not scene.broken, do: [dice -= 1, defence = "none"] }
        - { name: withdraws, on: hurt, if: up and hp <= 20, do: { exit: fled } }
sceneRules:
  - name: the door
    params: { steps: 4 }
    counters: { splintered: 0, broken: 0 }
    on: round end
    if: not broken
    do:
      - { check: str, who: Thing, pass: splintered += 1 }
      - broken = splintered >= steps
