// Every constant that shapes the search. Margins are in units of Value, reductions in 1024ths of
// a ply, and shares and factors in 1024ths unless the name says otherwise.
#pragma once

#include "search/core/tunable.hpp"

namespace vancura {

// clang-format off
//              name                              value    min    max   step
// Aspiration windows.
VANCURA_TUNABLE(aspiration_depth,                     4,     2,     8,     1);
VANCURA_TUNABLE(aspiration_width,                    21,     4,    40,     2);
VANCURA_TUNABLE(aspiration_growth,                  424,   128,  1024,    40);
VANCURA_TUNABLE(aspiration_max_reduction,             3,     0,     6,     1);

// The transposition table (TT).
VANCURA_TUNABLE(tt_cutoff_halfmoves,                 90,    70,    99,     2);
VANCURA_TUNABLE(tt_any_cutoff_depth,                  6,     0,    12,     1);
VANCURA_TUNABLE(tt_replace_depth,                     4,     1,     8,     1);
VANCURA_TUNABLE(tt_age_weight,                        4,     1,    12,     1);

VANCURA_TUNABLE(tablebase_depth_bonus,                6,     0,    12,     1);
VANCURA_TUNABLE(fifty_move_damping,                 220,   120,   400,    15);

// Second thoughts on the parent's reduction.
VANCURA_TUNABLE(prior_reduction_to_extend,            2,     1,     6,     1);
VANCURA_TUNABLE(prior_reduction_margin,              58,    20,   300,    12);

// Reverse futility pruning (RFP).
VANCURA_TUNABLE(rfp_depth,                            9,     3,    14,     1);
VANCURA_TUNABLE(rfp_margin,                          59,    30,   160,     6);
VANCURA_TUNABLE(rfp_improving,                       75,     0,   160,     8);
VANCURA_TUNABLE(rfp_worsening,                       17,   -40,    80,     6);
VANCURA_TUNABLE(rfp_threatened,                      33,     0,   150,    10);
VANCURA_TUNABLE(rfp_least_margin,                    26,     0,    80,     5);
VANCURA_TUNABLE(rfp_trust,                          650,   128,  1024,    80);

VANCURA_TUNABLE(razoring_depth,                       4,     1,     7,     1);
VANCURA_TUNABLE(razoring_margin,                    280,   100,   600,    25);
VANCURA_TUNABLE(razoring_alpha_limit,               600,   200,  2000,    80);

// Null-move pruning (NMP).
VANCURA_TUNABLE(nmp_depth,                            3,     2,     6,     1);
VANCURA_TUNABLE(nmp_margin,                          90,     0,   300,    15);
VANCURA_TUNABLE(nmp_margin_slope,                    16,     0,    50,     3);
VANCURA_TUNABLE(nmp_reduction,                     4581,  2048,  7168,   250);
VANCURA_TUNABLE(nmp_reduction_slope,                300,   128,   512,    25);
VANCURA_TUNABLE(nmp_lead_per_ply,                   194,    80,   400,    15);
VANCURA_TUNABLE(nmp_lead_plies,                       3,     1,     6,     1);
VANCURA_TUNABLE(nmp_verify_depth,                    14,     8,    24,     1);
VANCURA_TUNABLE(nmp_zugzwang_moves,                  10,     0,    20,     1);
VANCURA_TUNABLE(mate_threat_depth,                    3,     1,    10,     1);

VANCURA_TUNABLE(probcut_depth,                        5,     4,     8,     1);
VANCURA_TUNABLE(probcut_reduction,                    4,     3,     6,     1);
VANCURA_TUNABLE(probcut_margin,                     182,    80,   400,    15);
VANCURA_TUNABLE(probcut_improving,                   44,     0,    80,     8);

// Internal iterative reduction (IIR).
VANCURA_TUNABLE(iir_depth,                            4,     2,     8,     1);

// Late move pruning (LMP), in 1024ths of a move.
VANCURA_TUNABLE(lmp_base,                          3010,   512,  6144,   250);
VANCURA_TUNABLE(lmp_slope,                          597,   200,  1200,    40);
VANCURA_TUNABLE(lmp_improving_base,                3345,  1024,  9216,   350);
VANCURA_TUNABLE(lmp_improving_slope,               1156,   500,  2000,    70);
VANCURA_TUNABLE(lmp_history,                         68,   -50,   300,    20);

// Futility pruning, history pruning and SEE pruning.
VANCURA_TUNABLE(lmr_depth_history_divisor,         7941,  2048, 32768,   600);
VANCURA_TUNABLE(futility_depth,                       8,     3,    14,     1);
VANCURA_TUNABLE(futility_base,                       77,    20,   300,    12);
VANCURA_TUNABLE(futility_margin,                     56,    30,   200,     8);
VANCURA_TUNABLE(futility_history_divisor,           157,    64,   800,    30);
VANCURA_TUNABLE(futility_correction_weight,         632,     0,  2048,    80);
VANCURA_TUNABLE(noisy_futility_depth,                 6,     0,    10,     1);
VANCURA_TUNABLE(noisy_futility_margin,              108,    40,   300,    10);
VANCURA_TUNABLE(history_pruning_depth,                5,     2,     8,     1);
VANCURA_TUNABLE(history_pruning_margin,            4323,  1000,  8000,   300);
VANCURA_TUNABLE(see_quiet_margin,                    27,     8,    60,     3);
VANCURA_TUNABLE(see_noisy_margin,                   100,    40,   200,     8);
VANCURA_TUNABLE(see_noisy_history_divisor,           72,    16,   256,     8);

// Singular extensions.
VANCURA_TUNABLE(singular_depth,                       6,     4,    10,     1);
VANCURA_TUNABLE(singular_tt_depth,                    3,     1,     5,     1);
VANCURA_TUNABLE(singular_margin,                   1000,   400,  3072,   100);
VANCURA_TUNABLE(double_extension_margin,             14,     2,    60,     3);
VANCURA_TUNABLE(triple_extension_margin,             85,    30,   250,    10);
VANCURA_TUNABLE(max_double_extensions,                8,     2,    16,     1);
VANCURA_TUNABLE(negative_extension,                   2,     1,     3,     1);
VANCURA_TUNABLE(probably_singular_depth,              4,     0,     6,     1);
VANCURA_TUNABLE(probably_singular_margin,            12,   -40,   200,    12);

// Late move reductions (LMR).
VANCURA_TUNABLE(lmr_least_depth,                      2,     2,     4,     1);
VANCURA_TUNABLE(lmr_quiet_base,                     850,     0,  2048,    80);
VANCURA_TUNABLE(lmr_quiet_slope,                    457,   250,   700,    20);
VANCURA_TUNABLE(lmr_noisy_base,                      15, -1024,  1024,    80);
VANCURA_TUNABLE(lmr_noisy_slope,                    324,   150,   600,    20);
VANCURA_TUNABLE(lmr_non_pv,                         918,     0,  2048,   100);
VANCURA_TUNABLE(lmr_tt_pv,                         1017,     0,  2048,   100);
VANCURA_TUNABLE(lmr_cut_node,                      1471,     0,  3072,   120);
VANCURA_TUNABLE(lmr_improving,                      728,     0,  2048,   100);
VANCURA_TUNABLE(lmr_gives_check,                    990,     0,  2048,   100);
VANCURA_TUNABLE(lmr_tt_fails_low,                   151, -1024,  2048,   150);
VANCURA_TUNABLE(lmr_tt_deep,                        237, -1024,  2048,   200);
VANCURA_TUNABLE(lmr_alpha_raised,                   780, -1024,  2048,   200);
VANCURA_TUNABLE(lmr_noisy_tt_move,                  907,     0,  2048,   100);
VANCURA_TUNABLE(lmr_many_cutoffs,                   666,     0,  2048,   100);
VANCURA_TUNABLE(lmr_cutoff_count,                     3,     1,     8,     1);
VANCURA_TUNABLE(lmr_quiet_history,                  122,    30,   300,    10);
VANCURA_TUNABLE(lmr_noisy_history,                  119,    30,   300,    10);
VANCURA_TUNABLE(lmr_correction,                       7,     0,    30,     2);
VANCURA_TUNABLE(lmr_deeper_base,                     39,    10,   120,     5);
VANCURA_TUNABLE(lmr_deeper_slope,                     3,     0,    10,     1);
VANCURA_TUNABLE(lmr_shallower_margin,                11,     0,    30,     2);

// The quiescence search (qsearch).
VANCURA_TUNABLE(qsearch_futility_margin,            148,    40,   400,    15);
VANCURA_TUNABLE(qsearch_see_margin,                  27,     0,   150,    10);
VANCURA_TUNABLE(qsearch_move_limit,                   3,     1,     6,     1);
VANCURA_TUNABLE(stand_pat_trust,                    547,   128,  1024,    80);
VANCURA_TUNABLE(qsearch_trust,                      793,   256,  1024,   100);

// The piece values of static exchange evaluation (SEE). The evaluation does not use them.
VANCURA_TUNABLE(see_pawn,                           100,    60,   160,     5);
VANCURA_TUNABLE(see_minor,                          378,   250,   550,    15);
VANCURA_TUNABLE(see_rook,                           600,   400,   850,    20);
VANCURA_TUNABLE(see_queen,                         1060,   800,  1600,    40);

// Move ordering.
VANCURA_TUNABLE(order_victim_weight,                 21,     4,    40,     2);
VANCURA_TUNABLE(order_see_divisor,                   69,    16,   256,     8);
VANCURA_TUNABLE(order_see_margin,                    69,  -100,   300,    25);
VANCURA_TUNABLE(order_killer_bonus,               11340,     0, 60000,  2000);
VANCURA_TUNABLE(order_check_bonus,                 4076,     0, 20000,   800);
VANCURA_TUNABLE(order_threat_weight,                 23,     0,    80,     4);

// The weights of the histories in a quiet move's score, in 64ths.
VANCURA_TUNABLE(order_butterfly_weight,              46,    16,   160,     7);
VANCURA_TUNABLE(order_pawn_history_weight,           35,     0,   128,     7);
VANCURA_TUNABLE(order_one_ply_weight,                65,    16,   160,     7);
VANCURA_TUNABLE(order_two_plies_weight,              77,    16,   160,     7);
VANCURA_TUNABLE(order_four_plies_weight,             28,     0,   128,     7);

VANCURA_TUNABLE(history_bonus_slope,                342,   100,   500,    20);
VANCURA_TUNABLE(history_bonus_offset,                70,     0,   400,    25);
VANCURA_TUNABLE(history_bonus_cap,                 2400,  1000,  4000,   150);
VANCURA_TUNABLE(history_penalty_slope,              343,   100,   600,    20);
VANCURA_TUNABLE(history_penalty_offset,              42,     0,   400,    25);
VANCURA_TUNABLE(history_penalty_cap,               1900,   800,  4000,   150);
VANCURA_TUNABLE(history_penalty_fade,                50,     0,   200,     8);
VANCURA_TUNABLE(history_butterfly_share,           1440,   256,  2560,   120);
VANCURA_TUNABLE(history_research_share,             631,     0,  2560,   200);
VANCURA_TUNABLE(history_surprise_share,             243,  -512,  2048,   150);
VANCURA_TUNABLE(history_unrefuted_share,            683,     0,  2048,    80);
VANCURA_TUNABLE(history_eval_weight,                  8,     0,    24,     1);
VANCURA_TUNABLE(history_eval_cap,                   987,   200,  2500,   100);
VANCURA_TUNABLE(history_eval_offset,                 83,  -400,   600,    50);

// Correction history.
VANCURA_TUNABLE(correction_rate,                   2936,   800,  6000,   200);
VANCURA_TUNABLE(correction_step_cap,               2704,  1000,  8000,   300);
VANCURA_TUNABLE(correction_pawn_weight,             218,     0,   800,    25);
VANCURA_TUNABLE(correction_non_pawn_weight,         273,     0,   800,    25);
VANCURA_TUNABLE(correction_continuation_weight,     287,     0,   800,    25);
VANCURA_TUNABLE(correction_move_weight,              91,     0,   800,    25);

// The time manager.
VANCURA_TUNABLE(time_clock_share,                    36,    15,    80,     3);
VANCURA_TUNABLE(time_clock_share_growth,             26,     0,    60,     3);
VANCURA_TUNABLE(time_sudden_death_share,             26,    10,    60,     2);
VANCURA_TUNABLE(time_increment_share,               680,   300,  1024,    40);
VANCURA_TUNABLE(time_period_share,                  740,   400,  1024,    30);
VANCURA_TUNABLE(time_hard_factor,                  5600,  2048,  8192,   300);
VANCURA_TUNABLE(time_ponder_factor,                1280,  1024,  1600,    30);
VANCURA_TUNABLE(time_node_base,                    2150,  1700,  3000,    70);
VANCURA_TUNABLE(time_node_slope,                   1550,   800,  1650,    60);
VANCURA_TUNABLE(time_unstable_factor,              1450,  1024,  2400,    60);
VANCURA_TUNABLE(time_stability_step,                 95,    20,   120,     8);
VANCURA_TUNABLE(time_stable_iterations,               6,     2,     8,     1);
VANCURA_TUNABLE(time_falling_weight,                 10,     0,    40,     2);
VANCURA_TUNABLE(time_rising_factor,                 900,   700,  1024,    25);
VANCURA_TUNABLE(time_falling_factor,               1450,  1024,  2048,    50);

// The threads' vote on the best move.
VANCURA_TUNABLE(vote_base,                           12,     1,    50,     3);
// clang-format on

}  // namespace vancura
