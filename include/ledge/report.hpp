// ledge::report: checks a project's maps, and puts what it finds into words, JSON, JUnit and pictures. It reads through
// <ledge/maps/disk.hpp>, and writes nothing: each result is a string. Bad input throws InputError.
#pragma once

#include <ledge/report/art.hpp>
#include <ledge/report/checked.hpp>
#include <ledge/report/drawing.hpp>
#include <ledge/report/edits.hpp>
#include <ledge/report/examine.hpp>
#include <ledge/report/films.hpp>
#include <ledge/report/json.hpp>
#include <ledge/report/landmarks.hpp>
#include <ledge/report/map_sources.hpp>
#include <ledge/report/picture.hpp>
#include <ledge/report/questions.hpp>
#include <ledge/report/tables.hpp>
#include <ledge/report/text.hpp>
