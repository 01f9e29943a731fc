/* A simple player, who looks a few moves ahead, never past a card that turns up or a deal, and never undoes.
 * How often it wins a deal says how hard the deal is for a person. */
#include "keyset.h"

enum { LOOK_AHEAD = 120, PATIENT_TURNS = 12, WHIM = 12 };

typedef struct {
    Position at;
    uint64_t key;
    int parent, score;
    Move move;
    bool reveals;
} Thought;

static uint64_t whole_key(const Rules *rules, const Position *at) {
    uint64_t key = home_key(at);
    for (int pile = 0; pile <= talon_of(rules); pile++) key += pile_key(rules, at, pile, true);
    return key;
}

static int look_of(const Rules *rules, const kabal_strategy *taste, const Position *at, int depth) {
    int score = whole_score(rules, taste, at, depth).of[0];
    for (int pile = 0; pile <= talon_of(rules); pile++) score += pile_score(rules, taste, at, pile).of[0];
    return score;
}

/* Thinks breadth first from thought 0, and returns the best-looking position not visited before, or 0. */
static int think(const Rules *rules, const kabal_strategy *taste, Thought *thought, const KeySet *visited, uint64_t whim) {
    Move moves[MAX_MOVES];
    int depth[LOOK_AHEAD] = {0}, count = 1, best = 0, best_score = INT32_MAX;
    for (int from = 0; from < count && count < LOOK_AHEAD; from++) {
        for (int i = thought[from].reveals ? 0 : list_moves(rules, &thought[from].at, true, moves); i-- && count < LOOK_AHEAD;) {
            if (moves[i].from >= HOME) continue;
            Thought *next = &thought[count];
            *next = (Thought){.at = thought[from].at, .parent = from, .move = moves[i]};
            play_step(rules, &next->at, moves[i], false, NULL);
            next->key = whole_key(rules, &next->at);
            bool known = mark_of(visited, next->key);
            for (int other = 1; other < count && !known; other++) known = thought[other].key == next->key;
            if (known) continue;
            next->reveals = memcmp(next->at.hidden, thought[0].at.hidden, sizeof next->at.hidden) != 0;
            next->score = look_of(rules, taste, &next->at, depth[count] = depth[from] + 1);
            const int liking = next->score + (int)(mix(whim + (uint64_t)count) % WHIM);
            if (liking < best_score) best_score = liking, best = count;
            count++;
        }
    }
    return best;
}

static void act_on(const Rules *rules, const Thought *thought, int index, Position *at, kabal_result *log) {
    if (thought[index].parent) act_on(rules, thought, thought[index].parent, at, log);
    play_step(rules, at, thought[index].move, false, log);
}

/* Fills the empty columns with whatever will go there, and deals. */
static bool deal_row(const Rules *rules, Position *at, kabal_result *log) {
    Move moves[MAX_MOVES];
    while (order_matters(rules, at)) {
        int i = list_moves(rules, at, false, moves);
        while (i-- && moves[i].from != DEAL)
            if (moves[i].to < rules->columns && !size_of(at, moves[i].to) && moves[i].from < HOME && moves[i].count < size_of(at, moves[i].from)) break;
        if (i < 0) break;
        play_step(rules, at, moves[i], false, log);
        if (moves[i].from == DEAL) return true;
    }
    return false;
}

int kabal_play_simply(const Rules *rules, const kabal_strategy *taste, const Position *given, uint64_t seed, kabal_result *log) {
    Thought thought[LOOK_AHEAD];
    KeySet visited = {0};
    uint64_t bytes_left = 1 << 20;
    Position at = *given;
    int record = look_of(rules, taste, &at, 0), fruitless = 0;
    log->length = 0;
    while (cards_left(rules, &at) && log->length < MAX_LINE / 2 && make_room(&visited, 1, &bytes_left)) {
        set_mark(&visited, whole_key(rules, &at), 1);
        thought[0] = (Thought){.at = at};
        const int best = think(rules, taste, thought, &visited, seed = mix(seed + 1));
        const int score = best ? look_of(rules, taste, &thought[best].at, 0) : INT32_MAX;
        if (score >= record && deal_row(rules, &at, log)) {
            record = look_of(rules, taste, &at, 0);
            continue;
        }
        fruitless = score < record ? 0 : fruitless + 1;
        if (!best || fruitless > PATIENT_TURNS || (score >= record && order_matters(rules, &at))) break;
        if (score < record) record = score;
        act_on(rules, thought, best, &at, log);
    }
    free(visited.slot);
    log->work_left = cards_left(rules, &at);
    for (int column = 0; column < rules->columns; column++) log->work_left += at.hidden[column];
    return !cards_left(rules, &at);
}
