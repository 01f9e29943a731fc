/* How far from won a position looks. Scores only order the search, so nothing here can make a verdict wrong. */
#include "internal.h"

/* In the order of FEATURE_NAMES in strategies.py. */
enum {
    CARDS, HIDDEN, HIDDEN_SQUARED, OVER_LOWER, OVER_OWN_SUIT, BREAKS, LOOSE_LINKS, IN_USE, LOAD_ON_HIDDEN,
    OVER_OWN_PLACE, LOW_CARDS_DEEP, LOW_BASE, STILL_HIDING, FIRST_KNOTS, COLUMN_FEATURES,
    IN_CELLS = COLUMN_FEATURES, IN_TALON, OVER_WANTED, UNEVEN_HOME, GAPS_BEFORE_DEAL, DEPTH,
};
_Static_assert(DEPTH + 1 == FEATURES, "every feature has a weight");

static inline Score weigh(const kabal_strategy *strategy, const int *feature, int first, int end) {
    Score score = {{0}};
    for (int view = 0; view < VIEWS; view++)
        for (int f = first; f < end; f++) score.of[view] += strategy->weight[view][f] * feature[f];
    return score;
}

Score pile_score(const Rules *rules, const kabal_strategy *strategy, const Position *at, int pile) {
    const uint8_t *card = cards_of(at, pile);
    const int size = size_of(at, pile);
    int feature[FEATURES] = {0};
    if (!size) return (Score){{0}};
    if (pile >= rules->columns) {
        feature[pile < talon_of(rules) ? IN_CELLS : IN_TALON] = size;
        return weigh(strategy, feature, IN_CELLS, IN_TALON + 1);
    }
    const int hidden = at->hidden[pile];
    Faces beneath = 0;
    int depth_of_low = 0;
    for (int i = 1; i < size; i++) {
        const int face = card[i], under = card[i - 1];
        const bool built = i > hidden && (rules->lands_on[face] & BIT(under));
        feature[OVER_OWN_PLACE] += (rules->lands_on[face] & beneath) != 0;
        beneath |= BIT(under);
        feature[OVER_LOWER] += (rules->lower[face] & beneath) != 0;
        feature[OVER_OWN_SUIT] += (rules->before[face] & beneath) != 0;
        feature[BREAKS] += !built && i > hidden;
        feature[LOOSE_LINKS] += built && (rules->whole_runs ? face + 1 != under : (rules->lower[face] & BIT(under)) != 0);
        depth_of_low += RANKS - 1 - under % RANKS;
        feature[LOW_CARDS_DEEP] += built ? 0 : depth_of_low;
    }
    feature[LOW_CARDS_DEEP] /= 16;
    feature[CARDS] = size;
    feature[HIDDEN] = hidden;
    feature[HIDDEN_SQUARED] = hidden * hidden / 4;
    feature[IN_USE] = 1;
    feature[STILL_HIDING] = hidden > 0;
    feature[LOAD_ON_HIDDEN] = hidden ? size - hidden : 0;
    feature[LOW_BASE] = hidden ? 0 : (RANKS + 1 - card[0] % RANKS) / 3;
    const int knots = feature[BREAKS] + feature[LOOSE_LINKS] + hidden;
    feature[FIRST_KNOTS] = knots < 4 ? knots * (8 - knots) / 3 : 6;
    return weigh(strategy, feature, 0, COLUMN_FEATURES);
}

Score whole_score(const Rules *rules, const kabal_strategy *strategy, const Position *at, int depth) {
    int feature[FEATURES] = {[DEPTH] = depth};
    const Faces wanted = wanted_home(rules, at);
    for (int column = 0; column < rules->columns; column++) {
        const int end = at->start[column + 1];
        if (end == at->start[column]) feature[GAPS_BEFORE_DEAL] += order_matters(rules, at);
        for (int i = at->start[column]; wanted && i < end - 1; i++)
            feature[OVER_WANTED] += (int)(wanted >> at->card[i] & 1) * (end - 1 - i);
    }
    int lowest = RANKS, total = 0;
    for (int f = 0; wanted && f < rules->foundations; f++) {
        total += at->height[f];
        if (at->height[f] < lowest) lowest = at->height[f];
    }
    feature[UNEVEN_HOME] = wanted ? total - lowest * rules->foundations : 0;
    return weigh(strategy, feature, OVER_WANTED, FEATURES);
}

/* A measure of progress that cannot be taken back, or seldom is. */
int stage_of(const Rules *rules, const Position *at) {
    if (rules->deals_rows) return size_of(at, talon_of(rules)) / rules->columns;
    int hidden = 0;
    for (int column = 0; column < rules->columns; column++) hidden += at->hidden[column];
    return rules->take_back ? hidden : cards_left(rules, at) / 2;
}
