// The whole library.
#pragma once

#include <ledge/aabb.hpp>
#include <ledge/camera.hpp>
#include <ledge/character.hpp>
#include <ledge/fixed_step.hpp>
#include <ledge/geometry.hpp>
#include <ledge/grid.hpp>
#include <ledge/input.hpp>
#include <ledge/letterbox.hpp>
#include <ledge/motion.hpp>
#include <ledge/random.hpp>
#include <ledge/reach.hpp>
#include <ledge/timer.hpp>
#include <ledge/tuning.hpp>
#include <ledge/world.hpp>
