extends: classic
include: ['levels/*.txt']
legend: {empty: '.', solid: '#', hazard: '^', spawn: P, goal: G, moving: '~'}
physics: {tile: 16, hitbox: [12, 14], run_speed: 120, jump_speed: 345, gravity: 1350}
