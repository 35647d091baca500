#include "hosts/cli/commands.hpp"
#include "hosts/desktop/system.hpp"

#include <SDL_main.h> // On Windows it gives main its arguments in UTF-8.

int main(int count, char** arguments) {
    ledge::prepare_process();
    return ledge::run_command_line({arguments + 1, arguments + count});
}
