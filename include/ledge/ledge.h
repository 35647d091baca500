// ledge::c: Ledge for C, and for every language that can call C. docs/c.md is the manual.
//
// - A call returns `ledge_ok`, or says why it failed. One that fails for its arguments has changed nothing.
// - Results come through the last arguments. A pointer may be null only where the comment says so.
// - A handle comes from a call that names it last, and goes to `ledge_free`. Handles can be freed in any order.
// - Several threads may read a handle at once, through `const` pointers. One that changes it must be alone.
#pragma once

#include <ledge/c/basics.h>
#include <ledge/c/bodies.h>
#include <ledge/c/camera.h>
#include <ledge/c/casts.h>
#include <ledge/c/helpers.h>
#include <ledge/c/replays.h>
#include <ledge/c/runs.h>
#include <ledge/c/snapshot.h>
#include <ledge/c/tuning.h>
#include <ledge/c/world.h>
