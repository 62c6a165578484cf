#include "console/system.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <initializer_list>
#else
#include <unistd.h>
#endif

namespace vancura::console {

#ifdef _WIN32

namespace {

HANDLE handle_of(Stream stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(static_cast<int>(stream)));
}

}  // namespace

bool is_terminal(Stream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

void prepare_streams() {
    for (const Stream stream : {Stream::input, Stream::output}) {
        if (!is_terminal(stream)) _setmode(static_cast<int>(stream), _O_BINARY);
    }
    if (is_terminal(Stream::output)) SetConsoleOutputCP(CP_UTF8);
}

bool enable_colour() {
    DWORD mode = 0;
    const HANDLE output = handle_of(Stream::output);
    return GetConsoleMode(output, &mode) != 0 &&
           SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

#else

bool is_terminal(Stream stream) {
    return isatty(static_cast<int>(stream)) != 0;
}

void prepare_streams() {}

bool enable_colour() {
    return is_terminal(Stream::output);
}

#endif

}  // namespace vancura::console
