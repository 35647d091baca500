ledge_layer(ledge_generator USES ledge::level SOURCES
  generator/builder.cpp generator/generator.cpp generator/ground_pieces.cpp generator/identity.cpp
  generator/machine_pieces.cpp generator/playground.cpp generator/promise.cpp
  generator/adventure/adventure.cpp generator/adventure/ideas.cpp generator/adventure/landforms.cpp
  generator/sprint/arcs.cpp generator/sprint/beats.cpp generator/sprint/doorways.cpp
  generator/sprint/drafter.cpp generator/sprint/furnishing.cpp generator/sprint/grammar.cpp
  generator/sprint/idea.cpp generator/sprint/layout.cpp generator/sprint/phrase.cpp generator/sprint/pilot.cpp
  generator/sprint/rock.cpp generator/sprint/side_trip.cpp generator/sprint/sprint.cpp)

ledge_layer(ledge_audio USES ledge_generator SOURCES audio/music.cpp audio/sounds.cpp audio/synth.cpp)

include(${PROJECT_SOURCE_DIR}/cmake/font.cmake)
file(GLOB thing_looks CONFIGURE_DEPENDS things/*.cpp)
ledge_layer(ledge_view USES ledge_audio SOURCES ${thing_looks}
  view/backdrop.cpp view/font.cpp view/growth.cpp view/hero.cpp view/outline.cpp view/painter.cpp view/palette.cpp
  view/particles.cpp view/props.cpp view/scene.cpp view/terrain.cpp view/thing_scene.cpp view/landmarks.cpp
  view/caves.cpp view/scaffolding.cpp view/sprint_regions.cpp view/underground.cpp view/unlocking.cpp view/way_out.cpp
  ${font_outlines})
target_include_directories(ledge_view PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

ledge_layer(ledge_app USES ledge_view ledge_audio ledge::solver SOURCES
  app/app.cpp app/app_input.cpp app/bindings.cpp app/button_names.cpp app/controls.cpp app/game.cpp app/launch.cpp
  app/level_picker.cpp app/save_files.cpp app/saves.cpp app/screen.cpp app/seed_names.cpp
  app/services.cpp app/session.cpp app/settings.cpp
  app/challenge/attempts.cpp app/challenge/challenge.cpp app/challenge/code.cpp app/challenge/digit_coder.cpp
  app/lab/history.cpp app/lab/instruments.cpp app/lab/lab.cpp app/lab/lab_screen.cpp app/lab/panel.cpp
  app/lab/trail.cpp app/lab/words.cpp
  app/progress/coach.cpp app/progress/level_record.cpp app/progress/progress.cpp app/progress/streak.cpp
  app/progress/tips.cpp
  app/runs/kept_run.cpp app/runs/retention.cpp app/runs/run_keeper.cpp
  app/screens/entry.cpp app/screens/intro.cpp app/screens/levels.cpp app/screens/pause.cpp app/screens/playback.cpp
  app/screens/playing.cpp app/screens/result.cpp app/screens/runs.cpp app/screens/settings.cpp app/screens/start.cpp
  app/ui/hints.cpp app/ui/hud.cpp app/ui/menu.cpp app/ui/menu_input.cpp app/ui/menu_layout.cpp app/ui/menu_paint.cpp
  app/ui/room_times.cpp app/ui/style.cpp)
