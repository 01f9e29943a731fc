/* A small neural network with one hidden layer. It is all whole numbers, so every machine gives the same answer. */
#include "fair.h"

static int log_odds_of(const Network *network, const Description *description) {
    int32_t sums[NETWORK_UNITS] = {0};
    for (int index = 0; index < description->count; index++) {
        const int16_t *weights = network->input_weights[description->inputs[index]];
        /* Compilers turn this loop into a few vector instructions. */
        for (int unit = 0; unit < NETWORK_UNITS; unit++) {
            sums[unit] += weights[unit];
        }
    }
    int64_t output = (int64_t)network->output_bias * WEIGHT_UNIT;
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        output += sums[unit] > 0 ? (int64_t)sums[unit] * network->output_weights[unit] : 0;
    }
    return (int)(output / (WEIGHT_UNIT * WEIGHT_UNIT / LOG_ODDS_UNIT));
}

/* The logistic function, by straight lines between its values at every half unit. */
static int value_of(int log_odds) {
    enum { HALF_UNIT = LOG_ODDS_UNIT / 2, LAST_POINT = 20 };
    static const int points[LAST_POINT + 1] = {
        32768, 40793, 47911, 53581, 57724, 60565, 62428, 63615, 64357, 64816, 65097,
        65269, 65374, 65438, 65476, 65500, 65514, 65523, 65528, 65531, 65533,
    };
    _Static_assert(CERTAIN == 65536, "the points are shares of this");
    if (log_odds < 0) {
        return CERTAIN - value_of(-log_odds);
    }
    const int point = log_odds / HALF_UNIT;
    if (point >= LAST_POINT) {
        return points[LAST_POINT];
    }
    return points[point] + (points[point + 1] - points[point]) * (log_odds % HALF_UNIT) / HALF_UNIT;
}
