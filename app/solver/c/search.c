/* Best-first search. Every position met is queued and none is dropped for its score, so empty queues prove a loss. */
#include "frontier.h"
#include "loose.h"

enum { GO_ON = -1, ROOT = 1, SCORES_PER_BUCKET = 8, PATIENCE = 4000 };

typedef struct {
    const Rules *rules;
    const kabal_strategy *strategy;
    const kabal_budget *budget;
    const Position *given;
    Frontier frontier;
    Score root_score;
    Meter *meter;
    LooseGame *loose;
    uint32_t winner;
    Move winning_move;
} Search;

/* Each pile's share of a position's key and score, so that a child works out only those that its move changed.
 * Most children have been met before, so scores wait until they are needed. */
typedef struct {
    const Position *of;
    uint64_t key[MAX_PILES], key_sum;
    Score score[MAX_PILES];
    Piles scored;
} Shares;

static void share_out(const Search *search, const Position *at, Shares *shares) {
    shares->of = at;
    shares->key_sum = shares->scored = 0;
    for (int pile = 0; pile <= talon_of(search->rules); pile++)
        shares->key_sum += shares->key[pile] = pile_key(search->rules, at, pile, search->budget->prune);
}

static uint64_t key_of(const Search *search, const Shares *shares, const Position *at, Piles changed) {
    uint64_t key = shares->key_sum + home_key(at);
    for (; changed; changed &= changed - 1) {
        const int pile = __builtin_ctz(changed);
        key += pile_key(search->rules, at, pile, search->budget->prune) - shares->key[pile];
    }
    return key;
}

static Score rescored(const Search *search, Shares *shares, Score score, const Position *at, Piles changed) {
    for (; changed; changed &= changed - 1) {
        const int pile = __builtin_ctz(changed);
        if (!(shares->scored & PILE(pile))) shares->score[pile] = pile_score(search->rules, search->strategy, shares->of, pile);
        shares->scored |= PILE(pile);
        const Score now = pile_score(search->rules, search->strategy, at, pile);
        for (int view = 0; view < VIEWS; view++) score.of[view] += now.of[view] - shares->score[pile].of[view];
    }
    return score;
}

static bool is_goal(const Search *search, const Position *at) {
    const Rules *rules = search->rules;
    if (!search->budget->until_progress) return !cards_left(rules, at);
    return cards_left(rules, at) < cards_left(rules, search->given) || stage_of(rules, at) < stage_of(rules, search->given)
        || memcmp(at->hidden, search->given->hidden, sizeof at->hidden) || !cards_left(rules, at);
}

static bool enqueue(Search *search, Node node, const Position *at) {
    const Score whole = whole_score(search->rules, search->strategy, at, node.depth);
    int bucket[VIEWS];
    for (int view = 0; view < VIEWS; view++)
        bucket[view] = (node.piles.of[view] + whole.of[view] - search->root_score.of[view]) / SCORES_PER_BUCKET + BUCKETS * 2 / 3;
    return frontier_push(&search->frontier, node, stage_of(search->rules, at), bucket);
}

static int expand(Search *search, uint32_t index, const Position *at) {
    enum { BATCH = 16 };
    const Rules *rules = search->rules;
    Frontier *frontier = &search->frontier;
    Move moves[MAX_MOVES];
    Shares shares;
    const int count = list_moves(rules, at, search->budget->prune, moves);
    if (!frontier_reserve(frontier, (uint32_t)count)) return UNKNOWN;
    Node *node = &frontier->nodes[index];
    node->state = ++frontier->state_count;
    memcpy(frontier->states + node->state * frontier->state_size, at, frontier->state_size);
    share_out(search, at, &shares);
    const uint16_t depth = (uint16_t)(node->depth + (node->depth < UINT16_MAX));

    /* Keys are looked up a batch at a time, so that the waits for memory overlap. */
    for (int first = 0; first < count; first += BATCH) {
        const int batch = count - first < BATCH ? count - first : BATCH;
        Position child[BATCH];
        Piles changed[BATCH];
        uint64_t key[BATCH];
        for (int i = 0; i < batch; i++) {
            child[i] = *at;
            changed[i] = play_step(rules, &child[i], moves[first + i], search->budget->prune, NULL);
            if (is_goal(search, &child[i])) {
                search->winner = index;
                search->winning_move = moves[first + i];
                return WINNABLE;
            }
            key[i] = key_of(search, &shares, &child[i], changed[i]);
            __builtin_prefetch(&frontier->met.slot[first_slot(&frontier->met, key[i])]);
        }
        for (int i = 0; i < batch; i++) {
            if (mark_of(&frontier->met, key[i])) continue;
            set_mark(&frontier->met, key[i], 1);
            search->meter->positions++;
            const Score piles = rescored(search, &shares, node->piles, &child[i], changed[i]);
            const Node next = {.parent = index, .piles = piles, .depth = depth, .move = moves[first + i]};
            if (!enqueue(search, next, &child[i])) return UNKNOWN;
        }
    }
    return GO_ON;
}

/* A move that can be taken straight back cannot lose the game, so there is no need to look for a loss after it. */
static bool can_be_reversed(const Rules *rules, const Position *at, Move move) {
    if (move.from >= rules->columns) return move.from >= HOME;
    return is_built(rules, at, move.from, size_of(at, move.from) - move.count);
}

static bool is_proven_lost(Search *search, const Position *at) {
    return search->loose ? loose_is_lost(search->loose, at) : is_jammed(search->rules, at);
}

static uint32_t take_next(Search *search, uint64_t turn) {
    /* Seven and sixteen have no common factor, which spreads each kind of pick evenly. */
    const int lot = (int)(turn / VIEWS * 7 % 16) - search->strategy->by_stage;
    /* When the scores have not found a win by now, they deserve less trust. */
    const int at_random = search->strategy->at_random + (turn > PATIENCE && !search->rules->deals_rows ? 5 : 0);
    const Pick pick = lot < 0 ? BY_STAGE : lot < at_random ? AT_RANDOM : BEST;
    return frontier_take(&search->frontier, (int)(turn % VIEWS), pick);
}

static int explore(Search *search, const Position *root) {
    const Rules *rules = search->rules;
    const bool prune = search->budget->prune, seek_losses = prune && rules->can_jam && !search->budget->until_progress;
    Frontier *frontier = &search->frontier;
    Shares shares;
    if (!frontier_reserve(frontier, 1)) return UNKNOWN;
    share_out(search, root, &shares);
    search->root_score = whole_score(rules, search->strategy, root, 0);
    set_mark(&frontier->met, key_of(search, &shares, root, 0), 1);
    if (!enqueue(search, (Node){0}, root)) return UNKNOWN;

    for (uint64_t turn = 0;; turn++) {
        if (seek_losses && rules->has_loose_game && turn == search->budget->loose_game_turn) {
            search->loose = loose_new(rules, root, search->meter);
            if (is_proven_lost(search, root)) return UNWINNABLE;
        }
        const uint32_t index = take_next(search, turn);
        if (!index) return UNWINNABLE;
        if (has_run_out(search->meter)) return UNKNOWN;
        Node *node = &frontier->nodes[index];
        Position at = *root;
        bool may_be_lost = seek_losses;
        if (index != ROOT) {
            memcpy(&at, frontier->states + frontier->nodes[node->parent].state * frontier->state_size, frontier->state_size);
            may_be_lost = seek_losses && (search->loose || !can_be_reversed(rules, &at, node->move));
            play_step(rules, &at, node->move, prune, NULL);
        }
        node->state = UINT32_MAX;
        const int verdict = may_be_lost && is_proven_lost(search, &at) ? GO_ON : expand(search, index, &at);
        if (verdict != GO_ON) return verdict;
    }
}

/* Walks back from the winner, turning the parent links round, and then plays forward to log every move. */
static void write_line(Search *search, Position at, kabal_result *result) {
    Node *nodes = search->frontier.nodes;
    uint32_t first = 0;
    for (uint32_t index = search->winner; index != ROOT; index = nodes[first].parent) {
        nodes[index].next[0] = first;
        first = index;
    }
    for (uint32_t index = first; index; index = nodes[index].next[0])
        play_step(search->rules, &at, nodes[index].move, search->budget->prune, result);
    play_step(search->rules, &at, search->winning_move, search->budget->prune, result);
}

static int search_once(Rules rules, int blur, const kabal_strategy *strategy, const Position *given, Meter *meter,
                       kabal_result *result) {
    rules.blur = (uint8_t)blur;
    meter->bytes_left = meter->budget->bytes;
    Search search = {.rules = &rules, .strategy = strategy, .budget = meter->budget, .given = given, .meter = meter};
    search.frontier.bytes_left = &meter->bytes_left;
    search.frontier.state_size = offsetof(Position, card) + (size_t)rules.foundations * RANKS;
    Position root = *given;
    result->length = 0;
    if (search.budget->prune) play_safe_moves(&rules, &root, result);
    const int verdict = is_goal(&search, &root) ? WINNABLE : explore(&search, &root);
    if (search.winner) write_line(&search, root, result);
    frontier_free(&search.frontier);
    loose_free(search.loose);
    return verdict;
}

int kabal_solve(const Rules *rules, const kabal_strategy *strategy, const Position *given, const kabal_budget *budget,
                kabal_result *result) {
    Meter meter = start_meter(budget);
    const bool blurs = rules->has_blurs && budget->prune && !budget->until_progress;
    int verdict = search_once(*rules, blurs ? BLUR_KEYS : SHARP, strategy, given, &meter, result);
    if (blurs && verdict == UNWINNABLE && search_once(*rules, BLUR_SUITS, strategy, given, &meter, result) != UNWINNABLE)
        verdict = search_once(*rules, SHARP, strategy, given, &meter, result);
    if (verdict == WINNABLE && result->length > MAX_LINE) verdict = UNKNOWN;
    if (verdict != WINNABLE) result->length = 0;
    else if (!budget->until_progress) shorten(rules, given, result);
    result->positions = meter.positions;
    return verdict;
}
