// The table of kinds. Each has its rules in src/level/things and, in Ledge's own game, its look in game/things. Whoever
// includes this defines LEDGE_KIND first.
LEDGE_KIND(enemy)
LEDGE_KIND(saw)
LEDGE_KIND(key)
LEDGE_KIND(switch)
LEDGE_KIND(door)
LEDGE_KIND(crumbling)
LEDGE_KIND(breakable)
LEDGE_KIND(teleport)
LEDGE_KIND(water)
LEDGE_KIND(ice)
LEDGE_KIND(conveyor)
LEDGE_KIND(ability)
