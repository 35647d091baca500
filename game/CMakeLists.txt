ledge_layer(ledge_sim USES ledge::ledge SOURCES
  sim/feel.cpp sim/level.cpp sim/replay.cpp sim/run.cpp sim/text.cpp
  sim/generator/builder.cpp sim/generator/generator.cpp sim/generator/ground_pieces.cpp
  sim/generator/machine_pieces.cpp sim/generator/playground.cpp)

ledge_layer(ledge_solver USES ledge_sim SOURCES
  solver/coin_tour.cpp solver/distance_field.cpp solver/fairness.cpp solver/gauge.cpp solver/pilot.cpp solver/search.cpp
  solver/solver.cpp solver/trace.cpp solver/visited.cpp)

ledge_layer(ledge_audio USES ledge_sim SOURCES audio/music.cpp audio/sounds.cpp audio/synth.cpp)

include(${PROJECT_SOURCE_DIR}/cmake/font.cmake)
ledge_layer(ledge_view USES ledge_sim SOURCES
  view/backdrop.cpp view/font.cpp view/growth.cpp view/hero.cpp view/outline.cpp view/painter.cpp view/palette.cpp
  view/particles.cpp view/props.cpp view/scene.cpp view/terrain.cpp ${font_outlines})
target_include_directories(ledge_view PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

ledge_layer(ledge_app USES ledge_view ledge_audio ledge_solver SOURCES
  app/app.cpp app/app_input.cpp app/app_screens.cpp app/bindings.cpp app/controls.cpp app/game.cpp app/saves.cpp
  app/session.cpp app/settings.cpp app/shell.cpp
  app/lab/instruments.cpp app/lab/lab.cpp app/lab/trail.cpp
  app/screens/playback.cpp app/screens/result.cpp app/screens/seed_entry.cpp app/screens/settings_menu.cpp
  app/ui/hud.cpp app/ui/menu.cpp app/ui/menu_paint.cpp app/ui/style.cpp)
