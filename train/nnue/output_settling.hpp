// Rounds the output weights so that their errors cancel.
#pragma once

#include "train/nnue/batch_gradient.hpp"

namespace vancura::train {

/// Puts the output weights on a network's steps. They are not always the nearest steps, but those
/// that keep `quantised()` near to what `network` predicted for positions like the examples. The
/// hidden weights stay as they are, and the examples' targets are not read.
void settle_outputs(FloatNetwork& network, Examples examples);

}  // namespace vancura::train
