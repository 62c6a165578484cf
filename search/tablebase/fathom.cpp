#include "search/tablebase/fathom.hpp"

#include <tbprobe.h>

#include <array>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

namespace vancura::fathom {
namespace {

/// Debian's Fathom reports each successful `munmap` as an error, and an engine's standard error
/// must stay silent.
class SilencedStandardError {
#ifndef _WIN32
public:
    SilencedStandardError() : saved_{dup(STDERR_FILENO)} {
        const int nowhere = open("/dev/null", O_WRONLY);
        if (nowhere < 0) return;
        if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    SilencedStandardError(const SilencedStandardError&) = delete;
    SilencedStandardError& operator=(const SilencedStandardError&) = delete;
    ~SilencedStandardError() {
        if (saved_ < 0) return;
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }

private:
    int saved_;
#endif
};

/// Calls one of Fathom's probes, which all begin with the same arguments.
template <class Probe, class... More>
unsigned call(Probe probe, const Position& position, int halfmove_clock, More... more) {
    const auto of = [&](auto kind) { return position.pieces(kind).bits(); };
    const auto en_passant =
        static_cast<unsigned>(position.en_passant_square().value_or(Square::a1));
    return probe(of(Color::white), of(Color::black), of(PieceType::king), of(PieceType::queen),
                 of(PieceType::rook), of(PieceType::bishop), of(PieceType::knight),
                 of(PieceType::pawn), static_cast<unsigned>(halfmove_clock), 0U, en_passant,
                 position.side_to_move() == Color::white, more...);
}

}  // namespace

int load(const std::string& folders) {
    [[maybe_unused]] const SilencedStandardError silence;
    TB_LARGEST = 0;
    return tb_init(folders.c_str()) ? static_cast<int>(TB_LARGEST) : 0;
}

std::optional<Outcome> probe_outcome(const Position& position) {
    const unsigned result = call(tb_probe_wdl, position, 0);
    if (result == TB_RESULT_FAILED) return std::nullopt;
    return static_cast<Outcome>(result);
}

std::vector<RootProbe> probe_root(const Position& position) {
    constexpr std::array promotions{PieceType::none, PieceType::queen, PieceType::rook,
                                    PieceType::bishop, PieceType::knight};
    std::array<unsigned, TB_MAX_MOVES> results{TB_RESULT_FAILED};
    if (call(tb_probe_root, position, position.halfmove_clock(), results.data()) ==
        TB_RESULT_FAILED) {
        return {};
    }
    std::vector<RootProbe> probes;
    for (const unsigned result : results) {
        if (result == TB_RESULT_FAILED) break;
        probes.push_back(
            {static_cast<Square>(TB_GET_FROM(result)), static_cast<Square>(TB_GET_TO(result)),
             promotions.at(TB_GET_PROMOTES(result)), static_cast<Outcome>(TB_GET_WDL(result)),
             static_cast<int>(TB_GET_DTZ(result))});
    }
    return probes;
}

}  // namespace vancura::fathom
