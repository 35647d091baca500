ledge_layer(ledge_sim USES ledge::ledge SOURCES
  sim/feel.cpp sim/level.cpp sim/replay.cpp sim/run.cpp sim/text.cpp
  sim/generator/builder.cpp sim/generator/generator.cpp sim/generator/ground_pieces.cpp
  sim/generator/machine_pieces.cpp sim/generator/playground.cpp)

ledge_layer(ledge_solver USES ledge_sim SOURCES
  solver/coin_tour.cpp solver/distance_field.cpp solver/fairness.cpp solver/gauge.cpp solver/pilot.cpp solver/search.cpp
  solver/solver.cpp solver/trace.cpp solver/visited.cpp)
