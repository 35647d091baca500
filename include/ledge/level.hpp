// ledge::level: levels, the rules of a run, replays and their text formats.
#pragma once

#include <ledge/level/changes.hpp>
#include <ledge/level/course.hpp>
#include <ledge/level/data.hpp>
#include <ledge/level/encounter.hpp>
#include <ledge/level/feel.hpp>
#include <ledge/level/guesswork.hpp>
#include <ledge/level/hash.hpp>
#include <ledge/level/replay.hpp>
#include <ledge/level/result.hpp>
#include <ledge/level/run.hpp>
#include <ledge/level/snapshot.hpp>
#include <ledge/level/text.hpp>
#include <ledge/level/thing.hpp>
#include <ledge/level/tuning_entries.hpp>
