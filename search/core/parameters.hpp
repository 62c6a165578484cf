// Every constant that shapes the search. Margins are in units of Value, reductions in 1024ths of
// a ply, and shares and factors in 1024ths unless the name says otherwise.
#pragma once

#include "search/core/tunable.hpp"

namespace vancura {

// clang-format off
//              name                              value    min    max   step
// Aspiration windows.
VANCURA_TUNABLE(aspiration_depth,                     4,     2,     8,     1);
VANCURA_TUNABLE(aspiration_width,                    16,     4,    40,     2);
VANCURA_TUNABLE(aspiration_growth,                  479,   128,  1024,    40);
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
VANCURA_TUNABLE(prior_reduction_margin,              59,    20,   300,    12);

// Reverse futility pruning (RFP).
VANCURA_TUNABLE(rfp_depth,                            9,     3,    14,     1);
VANCURA_TUNABLE(rfp_margin,                          56,    30,   160,     6);
VANCURA_TUNABLE(rfp_improving,                       72,     0,   160,     8);
VANCURA_TUNABLE(rfp_worsening,                        8,   -40,    80,     6);
VANCURA_TUNABLE(rfp_threatened,                      54,     0,   150,    10);
VANCURA_TUNABLE(rfp_least_margin,                    23,     0,    80,     5);
VANCURA_TUNABLE(rfp_trust,                          742,   128,  1024,    80);

VANCURA_TUNABLE(razoring_depth,                       4,     1,     7,     1);
VANCURA_TUNABLE(razoring_margin,                    260,   100,   600,    25);
VANCURA_TUNABLE(razoring_alpha_limit,               600,   200,  2000,    80);

// Null-move pruning (NMP).
VANCURA_TUNABLE(nmp_depth,                            3,     2,     6,     1);
VANCURA_TUNABLE(nmp_margin,                         114,     0,   300,    15);
VANCURA_TUNABLE(nmp_margin_slope,                    16,     0,    50,     3);
VANCURA_TUNABLE(nmp_reduction,                     4999,  2048,  7168,   250);
VANCURA_TUNABLE(nmp_reduction_slope,                300,   128,   512,    25);
VANCURA_TUNABLE(nmp_lead_per_ply,                   203,    80,   400,    15);
VANCURA_TUNABLE(nmp_lead_plies,                       3,     1,     6,     1);
VANCURA_TUNABLE(nmp_verify_depth,                    14,     8,    24,     1);
VANCURA_TUNABLE(nmp_zugzwang_moves,                  10,     0,    20,     1);
VANCURA_TUNABLE(mate_threat_depth,                    5,     1,    10,     1);

VANCURA_TUNABLE(probcut_depth,                        5,     4,     8,     1);
VANCURA_TUNABLE(probcut_reduction,                    4,     3,     6,     1);
VANCURA_TUNABLE(probcut_margin,                     169,    80,   400,    15);
VANCURA_TUNABLE(probcut_improving,                   45,     0,    80,     8);

// Internal iterative reduction (IIR).
VANCURA_TUNABLE(iir_depth,                            4,     2,     8,     1);

// Late move pruning (LMP), in 1024ths of a move.
VANCURA_TUNABLE(lmp_base,                          3538,   512,  6144,   250);
VANCURA_TUNABLE(lmp_slope,                          670,   200,  1200,    40);
VANCURA_TUNABLE(lmp_improving_base,                3953,  1024,  9216,   350);
VANCURA_TUNABLE(lmp_improving_slope,               1122,   500,  2000,    70);
VANCURA_TUNABLE(lmp_history,                         58,   -50,   300,    20);

// Futility pruning, history pruning and SEE pruning.
VANCURA_TUNABLE(lmr_depth_history_divisor,         7995,  2048, 32768,   600);
VANCURA_TUNABLE(futility_depth,                       8,     3,    14,     1);
VANCURA_TUNABLE(futility_base,                       52,    20,   300,    12);
VANCURA_TUNABLE(futility_margin,                     45,    30,   200,     8);
VANCURA_TUNABLE(futility_history_divisor,           175,    64,   800,    30);
VANCURA_TUNABLE(futility_correction_weight,         693,     0,  2048,    80);
VANCURA_TUNABLE(noisy_futility_depth,                 6,     0,    10,     1);
VANCURA_TUNABLE(noisy_futility_margin,              102,    40,   300,    10);
VANCURA_TUNABLE(history_pruning_depth,                5,     2,     8,     1);
VANCURA_TUNABLE(history_pruning_margin,            4368,  1000,  8000,   300);
VANCURA_TUNABLE(see_quiet_margin,                    34,     8,    60,     3);
VANCURA_TUNABLE(see_noisy_margin,                    97,    40,   200,     8);
VANCURA_TUNABLE(see_noisy_history_divisor,           66,    16,   256,     8);

// Singular extensions.
VANCURA_TUNABLE(singular_depth,                       6,     4,    10,     1);
VANCURA_TUNABLE(singular_tt_pv_depth,                 1,     0,     3,     1);
VANCURA_TUNABLE(singular_tt_depth,                    3,     1,     5,     1);
VANCURA_TUNABLE(singular_margin,                   1000,   400,  3072,   100);
VANCURA_TUNABLE(singular_tt_pv_margin,              765,     0,  3072,   200);
VANCURA_TUNABLE(double_extension_margin,             14,     2,    60,     3);
VANCURA_TUNABLE(triple_extension_margin,             85,    30,   250,    10);
VANCURA_TUNABLE(max_double_extensions,                8,     2,    16,     1);
VANCURA_TUNABLE(negative_extension,                   2,     1,     3,     1);
VANCURA_TUNABLE(probably_singular_depth,              5,     0,     6,     1);
VANCURA_TUNABLE(probably_singular_margin,            23,   -40,   200,    12);

// Late move reductions (LMR).
VANCURA_TUNABLE(lmr_least_depth,                      2,     2,     4,     1);
VANCURA_TUNABLE(lmr_quiet_base,                     890,     0,  2048,    80);
VANCURA_TUNABLE(lmr_quiet_slope,                    397,   250,   700,    20);
VANCURA_TUNABLE(lmr_noisy_base,                     101, -1024,  1024,    80);
VANCURA_TUNABLE(lmr_noisy_slope,                    308,   150,   600,    20);
VANCURA_TUNABLE(lmr_non_pv,                        1083,     0,  2048,   100);
VANCURA_TUNABLE(lmr_tt_pv,                         1066,     0,  2048,   100);
VANCURA_TUNABLE(lmr_root,                           470, -1024,  2048,   200);
VANCURA_TUNABLE(lmr_cut_node,                      1202,     0,  3072,   120);
VANCURA_TUNABLE(lmr_improving,                      746,     0,  2048,   100);
VANCURA_TUNABLE(lmr_gives_check,                   1034,     0,  2048,   100);
VANCURA_TUNABLE(lmr_tt_fails_low,                   669, -1024,  2048,   150);
VANCURA_TUNABLE(lmr_tt_deep,                        149, -1024,  2048,   200);
VANCURA_TUNABLE(lmr_alpha_raised,                  1178, -1024,  2048,   200);
VANCURA_TUNABLE(lmr_noisy_tt_move,                  981,     0,  2048,   100);
VANCURA_TUNABLE(lmr_many_cutoffs,                   668,     0,  2048,   100);
VANCURA_TUNABLE(lmr_cutoff_count,                     3,     1,     8,     1);
VANCURA_TUNABLE(lmr_quiet_history,                  107,    30,   300,    10);
VANCURA_TUNABLE(lmr_noisy_history,                  130,    30,   300,    10);
VANCURA_TUNABLE(lmr_correction,                       7,     0,    30,     2);
VANCURA_TUNABLE(lmr_deeper_base,                     41,    10,   120,     5);
VANCURA_TUNABLE(lmr_deeper_slope,                     3,     0,    10,     1);
VANCURA_TUNABLE(lmr_shallower_margin,                15,     0,    30,     2);

// The quiescence search (qsearch).
VANCURA_TUNABLE(qsearch_futility_margin,            119,    40,   400,    15);
VANCURA_TUNABLE(qsearch_see_margin,                  21,     0,   150,    10);
VANCURA_TUNABLE(qsearch_move_limit,                   3,     1,     6,     1);
VANCURA_TUNABLE(stand_pat_trust,                    664,   128,  1024,    80);
VANCURA_TUNABLE(qsearch_trust,                      651,   256,  1024,   100);

// The piece values of static exchange evaluation (SEE). The evaluation does not use them.
VANCURA_TUNABLE(see_pawn,                           100,    60,   160,     5);
VANCURA_TUNABLE(see_minor,                          359,   250,   550,    15);
VANCURA_TUNABLE(see_rook,                           589,   400,   850,    20);
VANCURA_TUNABLE(see_queen,                          950,   800,  1600,    40);

// Move ordering.
VANCURA_TUNABLE(order_victim_weight,                 24,     4,    40,     2);
VANCURA_TUNABLE(order_see_divisor,                   47,    16,   256,     8);
VANCURA_TUNABLE(order_see_margin,                    64,  -100,   300,    25);
VANCURA_TUNABLE(order_killer_bonus,                8360,     0, 60000,  2000);
VANCURA_TUNABLE(order_check_bonus,                 5089,     0, 20000,   800);
VANCURA_TUNABLE(order_threat_weight,                 27,     0,    80,     4);

// The weights of the histories in a quiet move's score, in 64ths.
VANCURA_TUNABLE(order_butterfly_weight,              50,    16,   160,     7);
VANCURA_TUNABLE(order_pawn_history_weight,           32,     0,   128,     7);
VANCURA_TUNABLE(order_one_ply_weight,                66,    16,   160,     7);
VANCURA_TUNABLE(order_two_plies_weight,              81,    16,   160,     7);
VANCURA_TUNABLE(order_four_plies_weight,             31,     0,   128,     7);

VANCURA_TUNABLE(history_bonus_slope,                389,   100,   500,    20);
VANCURA_TUNABLE(history_bonus_offset,                29,     0,   400,    25);
VANCURA_TUNABLE(history_bonus_cap,                 2400,  1000,  4000,   150);
VANCURA_TUNABLE(history_penalty_slope,              394,   100,   600,    20);
VANCURA_TUNABLE(history_penalty_offset,               0,     0,   400,    25);
VANCURA_TUNABLE(history_penalty_cap,               1641,   800,  4000,   150);
VANCURA_TUNABLE(history_penalty_fade,                48,     0,   200,     8);
VANCURA_TUNABLE(history_butterfly_share,           1890,   256,  2560,   120);
VANCURA_TUNABLE(history_research_share,             320,     0,  2560,   200);
VANCURA_TUNABLE(history_surprise_share,             268,  -512,  2048,   150);
VANCURA_TUNABLE(history_unrefuted_share,            815,     0,  2048,    80);
VANCURA_TUNABLE(history_eval_weight,                 11,     0,    24,     1);
VANCURA_TUNABLE(history_eval_cap,                  1012,   200,  2500,   100);
VANCURA_TUNABLE(history_eval_offset,                172,  -400,   600,    50);

// Correction history.
VANCURA_TUNABLE(correction_rate,                   3091,   800,  6000,   200);
VANCURA_TUNABLE(correction_step_cap,               1927,  1000,  8000,   300);
VANCURA_TUNABLE(correction_pawn_weight,             195,     0,   800,    25);
VANCURA_TUNABLE(correction_non_pawn_weight,         244,     0,   800,    25);
VANCURA_TUNABLE(correction_continuation_weight,     282,     0,   800,    25);
VANCURA_TUNABLE(correction_move_weight,             128,     0,   800,    25);

// The time manager.
VANCURA_TUNABLE(time_clock_share,                    30,    15,    80,     3);
VANCURA_TUNABLE(time_clock_share_growth,             36,     0,    60,     3);
VANCURA_TUNABLE(time_sudden_death_share,             26,    10,    60,     2);
VANCURA_TUNABLE(time_increment_share,               728,   300,  1024,    40);
VANCURA_TUNABLE(time_period_share,                  800,   400,  1024,    30);
VANCURA_TUNABLE(time_hard_factor,                  5728,  2048,  8192,   300);
VANCURA_TUNABLE(time_ponder_factor,                1280,  1024,  1600,    30);
VANCURA_TUNABLE(time_node_base,                    1925,  1700,  3000,    70);
VANCURA_TUNABLE(time_node_slope,                   1545,   800,  1650,    60);
VANCURA_TUNABLE(time_unstable_factor,              1407,  1024,  2400,    60);
VANCURA_TUNABLE(time_stability_step,                 84,    20,   120,     8);
VANCURA_TUNABLE(time_stable_iterations,               5,     2,     8,     1);
VANCURA_TUNABLE(time_falling_weight,                 10,     0,    40,     2);
VANCURA_TUNABLE(time_rising_factor,                 865,   700,  1024,    25);
VANCURA_TUNABLE(time_falling_factor,               1573,  1024,  2048,    50);
VANCURA_TUNABLE(time_setback_weight,                 10,     0,    40,     2);

// The threads' vote on the best move.
VANCURA_TUNABLE(vote_base,                           12,     1,    50,     3);
// clang-format on

}  // namespace vancura
