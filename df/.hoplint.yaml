legend:
  solid: {name: solid}
  one_way: {name: one_way}
  hazard: {name: hazard}
  goal: {name: goal}
  ladder: {name: ladder}
  spawn: {name: spawn}
  locks: [{key: {name: key}, door: {name: door}}]
  portals: [{from: {name: portal}, to: {name: exit}}]
