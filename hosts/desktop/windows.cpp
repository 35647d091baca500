#include "hosts/desktop/system.hpp"

#include <SDL.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <bit>
#include <memory>

namespace ledge {
namespace {

namespace fs = std::filesystem;

template <typename Owned> using FromSdl = std::unique_ptr<Owned, decltype(&SDL_free)>;

bool has_left_console = false;

/// A program that was started by a click is alone in a console of its own, which closes with it.
bool was_started_by_click() {
    DWORD process = 0;
    return has_left_console || (errors_go_to_terminal() && GetConsoleProcessList(&process, 1) == 1);
}

HANDLE open_file(const fs::path& path, DWORD access, DWORD sharing, DWORD creation) {
    return CreateFileW(path.c_str(), access, sharing, nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
}

bool write_whole(const fs::path& path, std::string_view text, DWORD creation) {
    HANDLE file = open_file(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, creation);
    if (file == INVALID_HANDLE_VALUE) return false;
    DWORD written = 0;
    const bool is_whole = WriteFile(file, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) != 0 &&
                          written == text.size() &&
                          (GetFileType(file) != FILE_TYPE_DISK || FlushFileBuffers(file) != 0);
    const DWORD cause = GetLastError();
    CloseHandle(file);
    SetLastError(cause);
    return is_whole;
}

// A virus scanner or an indexer may have the old file open for a moment.
bool move_over(const fs::path& draft, const fs::path& target) {
    for (int tries = 0; tries < 20; ++tries, Sleep(25))
        if (MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0)
            return true;
    return false;
}

} // namespace

// Output is then the same bytes as on any other system.
void prepare_process() {
    SetConsoleOutputCP(CP_UTF8);
    for (FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    std::setvbuf(stderr, nullptr, _IONBF, 0);
}

bool errors_go_to_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

bool can_write(const fs::path& path) { return _waccess(path.c_str(), 2) == 0; }

void show_if_unseen(const std::string& error) {
    if (was_started_by_click()) SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Ledge", error.c_str(), nullptr);
}

void prepare_display() {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    if (!was_started_by_click()) return;
    // Printing to a console that is gone would fail.
    for (FILE* stream : {stdout, stderr}) std::freopen("NUL", "w", stream);
    has_left_console = FreeConsole() != 0;
}

std::string system_locale() {
    const FromSdl<SDL_Locale> locales(SDL_GetPreferredLocales(), SDL_free);
    return locales && locales->language != nullptr ? locales->language : "";
}

UserFolders user_folders() {
    const FromSdl<char> folder(SDL_GetPrefPath("", "Ledge"), SDL_free);
    // With none, a path that cannot be made: the game then says that it cannot save.
    const fs::path path = folder ? folder.get() : "NUL:";
    return {path, path};
}

fs::path tiled_extensions_folder() {
    const wchar_t* local = _wgetenv(L"LOCALAPPDATA");
    if (local == nullptr) throw std::runtime_error("LOCALAPPDATA is not set; name Tiled's folder for extensions");
    return fs::path(local) / "Tiled" / "extensions";
}

fs::path own_program() {
    std::wstring name(32'768, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return name;
}

FolderLock::FolderLock(const fs::path& folder)
    : handle_(std::bit_cast<std::intptr_t>(
          open_file(folder / "lock", GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, OPEN_ALWAYS))) {
    OVERLAPPED from_the_start{};
    LockFileEx(std::bit_cast<HANDLE>(handle_), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &from_the_start);
}

FolderLock::~FolderLock() {
    if (handle_ != -1) CloseHandle(std::bit_cast<HANDLE>(handle_));
}

bool is_stream(const fs::path& path) {
    std::error_code error;
    return fs::absolute(path, error).native().starts_with(LR"(\\.\)");
}

void write_atomically(const fs::path& path, std::string_view text) {
    const fs::path draft =
        fs::absolute(path).parent_path() / ("." + std::to_string(GetCurrentThreadId()) + ".ledge-draft");
    if (is_stream(path) ? write_whole(path, text, OPEN_EXISTING)
                        : write_whole(draft, text, CREATE_ALWAYS) && move_over(draft, path))
        return;
    const auto cause = static_cast<int>(GetLastError());
    DeleteFileW(draft.c_str());
    throw std::system_error(cause, std::system_category(), path.string() + ": cannot be written");
}

} // namespace ledge
