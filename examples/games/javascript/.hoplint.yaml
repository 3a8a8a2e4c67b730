extends: classic
include: ['levels/*.txt']
legend: {empty: '.b', solid: '#', hazard: '^', spawn: P, goal: G}
physics: {tile: 16, hitbox: [12, 14], run_speed: 120, jump_speed: 345, gravity: 1350}
source: {unmodelled: true} # a beetle can help wherever it walks
