// Networks, training files and books. A fuzzer cannot guess checksums, so inputs are sealed for it.
#include <filesystem>

#include "search/eval/nnue/nnue_evaluator.hpp"
#include "support/bytes.hpp"
#include "support/files.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/books.hpp"
#include "tests/support/files.hpp"
#include "train/data/examples.hpp"
#include "train/data/game_file.hpp"
#include "train/hce/hce_evaluator.hpp"
#include "train/hce/weights_file.hpp"
#include "train/learner/learner_state.hpp"
#include "train/nnue/trainer.hpp"
#include "train/spsa/spsa_file.hpp"
#include "vancura/notation.hpp"

namespace vancura::fuzz {
namespace {

constexpr NetworkShape smallest_shape{64, 1};
constexpr std::size_t checksum_bytes = 4;
/// Where the number of inputs stands in a network or a state, and in a checkpoint.
constexpr std::size_t network_inputs_at = 12;
constexpr std::size_t checkpoint_inputs_at = 56;

std::string scratch_file(std::string_view contents) {
    static const test::ScratchFolder folder;
    std::string path = folder.file("input");
    std::ofstream{native_path(path), std::ios::binary} << contents;
    return path;
}

/// These files are too long to fuzz whole. The input's first three bytes are a place in a sound
/// one, and the rest is written there.
std::string patched_and_sealed(std::string file, std::string_view input) {
    file.resize(file.size() - checksum_bytes);
    ByteReader reader{input};
    const std::size_t low = reader.read<std::uint16_t>();
    const std::size_t place = (low | reader.read<std::uint8_t>() << 16) % file.size();
    file.replace(place, reader.rest().size(), reader.rest());
    append_bytes(file, checksum(file));
    return file;
}

template <class Read>
void expect_reading_or_refusal(Read read) {
    try {
        read();
    } catch (const FileError& error) {
        expect_one_short_line(error.what());
    }
}

/// Whether `file` has the version and the number of inputs that `sound` has. Any other is written
/// anew in today's form.
bool is_current(std::string_view file, std::string_view sound, std::size_t inputs_at) {
    constexpr std::size_t version_at = 8;
    return file.substr(version_at, 4) == sound.substr(version_at, 4) &&
           file.substr(inputs_at, 4) == sound.substr(inputs_at, 4);
}

bool reads_back(const Network& network) {
    try {
        return parse_network(network_bytes(network), "").shape == network.shape;
    } catch (const FileError&) {
        return false;
    }
}

void fuzz_network(std::string_view input) {
    static const std::string sound = network_bytes(Network{smallest_shape});
    for (const std::string& bytes : {std::string{input}, patched_and_sealed(sound, input)}) {
        expect_reading_or_refusal([&] {
            const Network network = parse_network(bytes, "input");
            expect(!is_current(bytes, sound, network_inputs_at) || network_bytes(network) == bytes,
                   "a network is written as it was read");
            expect(!is_decisive(nnue_evaluation(network)()->evaluate(Position{})),
                   "an evaluation proves nothing");
        });
    }
}

std::string file_of_games(const std::vector<train::ScoredGame>& games) {
    const std::string path = scratch_file("");
    train::GameFileWriter writer{path};
    for (const train::ScoredGame& game : games) writer.append(game);
    return read_file(path);
}

std::vector<train::ScoredGame> games_in(std::string_view bytes) {
    std::vector<train::ScoredGame> games;
    train::read_games(bytes, "input", [&](const train::ScoredGame& game) {
        train::for_each_example(game, {}, [](const Position& /*position*/, float target) {
            expect(target >= 0 && target <= 1, "a target is a share of a point");
        });
        games.push_back(game);
    });
    return games;
}

std::string record_with_body(std::string_view body) {
    std::string record;
    append_bytes(record, static_cast<std::uint16_t>(body.size()));
    append_bytes(record, static_cast<std::uint16_t>(body.size() ^ 0xa55a));
    append_bytes(record.append(body), checksum(body));
    return record;
}

/// As a whole file, and as the body of one record.
void fuzz_games(std::string_view input) {
    static const std::string header = file_of_games({});
    for (const std::string& bytes : {std::string{input}, header + record_with_body(input)}) {
        expect_reading_or_refusal([&] {
            const std::vector<train::ScoredGame> games = games_in(bytes);
            expect(games.empty() || games_in(file_of_games(games)) == games, "games read back");
        });
    }
}

train::Trainer new_trainer() {
    return {train::FloatNetwork{smallest_shape}, {.epochs = 2}};
}

void fuzz_checkpoint(std::string_view input) {
    static const std::string sound = new_trainer().checkpoint();
    static train::Trainer trainer = new_trainer();
    for (const std::string& bytes : {std::string{input}, patched_and_sealed(sound, input)}) {
        expect_reading_or_refusal([&] {
            trainer.resume(bytes, "input");
            expect(!is_current(bytes, sound, checkpoint_inputs_at) || trainer.checkpoint() == bytes,
                   "a checkpoint is written as it was read");
            expect(reads_back(trainer.network().quantised()), "a checkpoint gives a sound network");
        });
    }
}

std::string smallest_state() {
    return train::state_bytes({train::FloatNetwork{smallest_shape}});
}

void fuzz_state(std::string_view input) {
    static const std::string sound = smallest_state();
    for (const std::string& bytes : {std::string{input}, patched_and_sealed(sound, input)}) {
        expect_reading_or_refusal([&] {
            const train::LearnerState state = train::parse_state(bytes, "input");
            expect(
                !is_current(bytes, sound, network_inputs_at) || train::state_bytes(state) == bytes,
                "a state is written as it was read");
            expect(reads_back(state.network.quantised()), "a state gives a sound network");
        });
    }
}

void fuzz_weights(std::string_view input) {
    expect_reading_or_refusal([&] {
        const train::Weights weights = train::parse_weights(std::string{input}, "input");
        const std::string text = train::weights_text(weights);
        expect(train::weights_text(train::parse_weights(text, "")) == text, "weights read back");
        expect(!is_decisive(train::hce_evaluation(weights)()->evaluate(Position{})),
               "an evaluation proves nothing");
    });
}

void fuzz_spsa(std::string_view input) {
    expect_reading_or_refusal([&] {
        train::SpsaTune tune = train::parse_spsa(std::string{input}, "input");
        Random random{input.size()};
        train::Perturbation played = train::perturb(tune.constants, random);
        played.lead = 2;
        train::learn_from(played, tune);
        const std::string text = train::spsa_text(tune);
        expect(train::spsa_text(train::parse_spsa(text, "")) == text, "a tune reads back");
    });
}

constexpr std::string_view book_fen = "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6";

void fuzz_book(std::string_view input) {
    expect_reading_or_refusal([&] {
        const OpeningBook book = OpeningBook::load(scratch_file(input));
        const Position position = parse_fen(book_fen).value();
        const Result<std::vector<BookMove>, InputError> moves = book.moves_in(position);
        if (!moves) return expect_one_short_line(moves.error().message);
        Random random{input.size()};
        expect(moves->empty() || position.is_legal(weighted_choice(*moves, random)),
               "a book's move is legal");
    });
}

}  // namespace

std::vector<Target> file_targets() {
    using namespace std::string_literals;
    const Position start = parse_fen(book_fen).value();
    train::ScoredGame game{start, {}, train::GameResult::white_wins};
    Position position = start;
    for (const auto* const text : {"exd6", "O-O", "bxa8=Q", "Kg7"}) {
        game.moves.push_back({parse_san(position, text).value(), 250});
        position.play(game.moves.back().move);
    }
    const std::string games = file_of_games({game});
    const std::size_t body = file_of_games({}).size() + 4;
    const std::string network_header = network_bytes(Network{smallest_shape}).substr(0, 32);
    const std::string state_header = smallest_state().substr(0, 60);
    const std::string checkpoint_header = new_trainer().checkpoint().substr(0, 80);

    return {
        {"network", fuzz_network, {network_header, "\0\0\0"s + network_header, "\x9a\x81\1\x7f"}},
        {"games", fuzz_games, {games + games, games.substr(body, games.size() - body - 4)}},
        {"checkpoint", fuzz_checkpoint, {checkpoint_header, "\0\0\0"s + checkpoint_header}},
        {"state", fuzz_state, {state_header, "\0\0\0"s + state_header}},
        {"weights", fuzz_weights, {train::weights_text(train::hand_set_weights())}},
        {"spsa", fuzz_spsa, {"# 12 pairs\nrfp_margin, int, 68.5, 30, 160, 6, 0.002\n"}},
        {"book",
         fuzz_book,
         {test::book_entry(start, "e1h1", 3) + test::book_entry(start, "b7a8q", 9) +
          test::book_entry(start, "e5d6", 0)}},
    };
}

}  // namespace vancura::fuzz
