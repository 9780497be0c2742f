# One danger and no fight: Spot Hidden sees that the stair is rotten; one who misses it must Dodge or take 1d6+2.
title: The rotten stair
kind: story
style: sensible
party:
  - { use: journalist, name: Ada }
  - { use: professor, name: Prof. Lund }
scenes:
  - title: Up to the attic
    rest: 1 hour
    sceneRules:
      - name: the stair gives way
        on: start
        do:
          each: everyone
          do:
            check: spot hidden
            who: other
            fail: { check: dodge, who: other, fail: { hurt: 1d6+2, who: other } }
