// ledge::ledge: the character, the world, the camera and their helpers.
#pragma once

#include <ledge/aabb.hpp>
#include <ledge/camera.hpp>
#include <ledge/character.hpp>
#include <ledge/collider.hpp>
#include <ledge/feel.hpp>
#include <ledge/fixed_step.hpp>
#include <ledge/geometry.hpp>
#include <ledge/grid.hpp>
#include <ledge/input.hpp>
#include <ledge/letterbox.hpp>
#include <ledge/motion.hpp>
#include <ledge/mover.hpp>
#include <ledge/queries.hpp>
#include <ledge/random.hpp>
#include <ledge/reach.hpp>
#include <ledge/solids.hpp>
#include <ledge/tiles.hpp>
#include <ledge/timer.hpp>
#include <ledge/tuning.hpp>
#include <ledge/world.hpp>
