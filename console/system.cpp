#include "console/system.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace vancura::console {

bool is_terminal(Stream stream) {
    return isatty(static_cast<int>(stream)) != 0;
}

}  // namespace vancura::console
