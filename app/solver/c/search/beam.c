#include "beam.h"

#include "../core/play.h"
#include "../core/transposition_table.h"
#include "children.h"

/* A step from a position of one layer. The layers themselves are kept only as these, to trace the line back. */
typedef struct {
    uint32_t parent; /* the step that led to that position, as an index into the trail */
    Move move;
} Step;

typedef struct {
    uint64_t key;
    Step step;
    int rank; /* lower is better */
    int cost; /* the moves made so far */
    int pile_scores;
} Candidate;

typedef struct {
    Position position;
    int cost;
    int pile_scores;
} Member;

/* Marks in the transposition table. */
enum { ON_KNOWN_LINE = 1, KEPT };

/* Candidates are collected until there are this many times the width, and then the worse ones are dropped. */
enum { CANDIDATES_PER_PLACE = 3 };

typedef struct {
    const StateSpace *space;
    Budget *budget;
    int width;
    int best_cost; /* of the shortest win so far */
    Step winning_step;
    bool has_won;
    bool has_dropped_any;

    TranspositionTable kept;       /* the lowest cost at which each position has been in a layer */
    TranspositionTable known_line; /* the moves that remain from each of its positions */

    Step *trail;
    size_t trail_length;
    Member *layer;
    Member *next_layer;
    int layer_size; /* its steps are the last of the trail */

    Candidate *candidates;
    int candidate_count;
    int worst_rank;          /* a candidate that is worse has no chance */
    Candidate on_known_line; /* the one that promises the shortest win that way, with that length as its rank */

    Scorer scorer;
    Line step_moves;
} Beam;

/* Where the waste ends decides how many draws the next card costs, so here it always tells positions apart. */
static inline uint64_t key_with_waste(uint64_t key, const Position *position) {
    return key + mix(position->waste_size);
}

/* No win can come in fewer moves. */
static inline int fewest_moves_left(const Rules *rules, const Position *position) {
    return rules->removes_whole_runs ? !is_won(rules, position) : cards_in_play(rules, position);
}

/* Choosing the next layer */

static inline bool is_better(const Candidate *one, const Candidate *other) {
    return one->rank != other->rank ? one->rank < other->rank : one->key < other->key;
}

/* Quickselect: moves the best `wanted` candidates to the front, in no order but with the worst of them last. */
static void select_best(Candidate *candidates, int count, int wanted) {
    int low = 0;
    int high = count - 1;
    while (low < high) {
        const Candidate pivot = candidates[low + (high - low) / 2];
        int left = low;
        int right = high;
        while (left <= right) {
            while (is_better(&candidates[left], &pivot)) {
                left++;
            }
            while (is_better(&pivot, &candidates[right])) {
                right--;
            }
            if (left <= right) {
                const Candidate swapped = candidates[left];
                candidates[left++] = candidates[right];
                candidates[right--] = swapped;
            }
        }
        if (wanted - 1 <= right) {
            high = right;
        } else if (wanted - 1 >= left) {
            low = left;
        } else {
            return;
        }
    }
}

static void drop_worse_candidates(Beam *beam) {
    if (beam->candidate_count > beam->width) {
        select_best(beam->candidates, beam->candidate_count, beam->width);
        beam->candidate_count = beam->width;
        beam->worst_rank = beam->candidates[beam->width - 1].rank;
        beam->has_dropped_any = true;
    }
}

static inline void note_if_on_known_line(Beam *beam, Candidate candidate) {
    uint64_t moves_left;
    if (table_get_value(&beam->known_line, candidate.key, &moves_left) == NOT_SEEN) {
        return;
    }
    candidate.rank = candidate.cost + (int)moves_left;
    const Candidate *rival = &beam->on_known_line;
    if (candidate.rank < rival->rank || (candidate.rank == rival->rank && candidate.cost > rival->cost)) {
        beam->on_known_line = candidate;
    }
}

/* Returns false if memory does not allow it. */
static inline bool offer(Beam *beam, Candidate candidate) {
    if (candidate.rank > beam->worst_rank) {
        return true;
    }
    uint64_t lowest_cost;
    if (table_get_value(&beam->kept, candidate.key, &lowest_cost) == KEPT && (int)lowest_cost <= candidate.cost) {
        return true;
    }
    if (!table_reserve(&beam->kept, 1, &beam->budget->bytes_left)) {
        return false;
    }
    table_set_value(&beam->kept, candidate.key, KEPT, (uint64_t)candidate.cost);
    beam->candidates[beam->candidate_count++] = candidate;
    if (beam->candidate_count == CANDIDATES_PER_PLACE * beam->width) {
        drop_worse_candidates(beam);
    }
    return true;
}

static inline bool expand_member(Beam *beam, int index) {
    const Rules *rules = &beam->space->rules;
    const Member *member = &beam->layer[index];
    const uint32_t trail_index = (uint32_t)(beam->trail_length - (size_t)(beam->layer_size - index));
    Move moves[MAX_MOVES];
    const int count = list_moves(beam->space, &member->position, moves);
    beam->budget->positions += (uint64_t)count;
    Parent parent;
    start_parent(beam->space, &member->position, &parent);

    for (int number = 0; number < count; number++) {
        Child child;
        beam->step_moves.length = 0;
        make_child(beam->space, &parent, moves[number], &child, &beam->step_moves);
        Candidate candidate = {
            .key = key_with_waste(child.key, &child.position),
            .step = {trail_index, moves[number]},
            .cost = member->cost + draws_before(rules, &member->position, moves[number]) + beam->step_moves.length,
        };
        if (candidate.cost + fewest_moves_left(rules, &child.position) >= beam->best_cost) {
            continue;
        }
        if (is_won(rules, &child.position)) {
            beam->best_cost = candidate.cost;
            beam->winning_step = candidate.step;
            beam->has_won = true;
            continue;
        }
        candidate.pile_scores = member->pile_scores + change_in_pile_scores(&beam->scorer, &parent, &child).by[0];
        const Score global = global_score(rules, beam->scorer.strategy, &child.position, candidate.cost);
        candidate.rank = candidate.pile_scores + global.by[0];
        note_if_on_known_line(beam, candidate);
        if (!offer(beam, candidate)) {
            return false;
        }
    }
    return true;
}

static void add_known_line_to_candidates(Beam *beam) {
    if (beam->on_known_line.rank == INT32_MAX) {
        return;
    }
    for (int index = 0; index < beam->candidate_count; index++) {
        const Candidate *candidate = &beam->candidates[index];
        if (candidate->key == beam->on_known_line.key && candidate->cost <= beam->on_known_line.cost) {
            return;
        }
    }
    beam->candidates[beam->candidate_count++] = beam->on_known_line;
}

/* Turns the candidates into the next layer. Returns false if memory does not allow it. */
static bool advance_layer(Beam *beam) {
    const StateSpace *space = beam->space;
    const size_t more = (size_t)beam->candidate_count;
    if (!reserve_bytes(&beam->budget->bytes_left, more * sizeof(Step))) {
        return false;
    }
    Step *trail = realloc(beam->trail, (beam->trail_length + more) * sizeof(Step));
    if (!trail) {
        return false;
    }
    beam->trail = trail;

    const size_t first_of_layer = beam->trail_length - (size_t)beam->layer_size;
    int size = 0;
    for (int index = 0; index < beam->candidate_count; index++) {
        const Candidate *candidate = &beam->candidates[index];
        const Position *before = &beam->layer[candidate->step.parent - first_of_layer].position;
        Member *member = &beam->next_layer[size];
        *member = (Member){.position = *before, .cost = candidate->cost, .pile_scores = candidate->pile_scores};
        const Move move = candidate->step.move;
        play_step(space, &member->position, move, NULL);
        const bool is_risky = space->pruning.deadlock && may_cause_deadlock(&space->rules, before, move);
        if (!is_risky || !is_deadlocked(&space->rules, &member->position)) {
            trail[beam->trail_length++] = candidate->step;
            size++;
        }
    }
    Member *finished = beam->layer;
    beam->layer = beam->next_layer;
    beam->next_layer = finished;
    beam->layer_size = size;
    return true;
}

/* Returns whether it went on until no position was left that could lead to a shorter win. */
static bool run_layers(Beam *beam) {
    while (beam->layer_size > 0) {
        beam->candidate_count = 0;
        beam->worst_rank = INT32_MAX;
        beam->on_known_line.rank = INT32_MAX;
        for (int index = 0; index < beam->layer_size; index++) {
            if (budget_is_spent(beam->budget) || !expand_member(beam, index)) {
                return false;
            }
        }
        drop_worse_candidates(beam);
        add_known_line_to_candidates(beam);
        if (!advance_layer(beam)) {
            return false;
        }
    }
    return true;
}

/* Setting up, and reading off the line */

/* The known line need not have made its safe moves at once, as the beam does, so they are made here. */
static bool note_known_line(Beam *beam, const Position *start, const Line *line) {
    const Rules *rules = &beam->space->rules;
    Position position = *start;
    int moves_left = beam->best_cost;
    for (int index = 0; index < line->length; index++) {
        moves_left -= 1 + draws_before(rules, &position, line->moves[index]);
        play_move(rules, &position, line->moves[index]);
        Position tidied = position;
        beam->step_moves.length = 0;
        play_any_safe_moves(beam->space, &tidied, &beam->step_moves);
        if (!table_reserve(&beam->known_line, 1, &beam->budget->bytes_left)) {
            return false;
        }
        const uint64_t key = key_with_waste(position_key(beam->space, &tidied), &tidied);
        table_set_value(&beam->known_line, key, ON_KNOWN_LINE, (uint64_t)(moves_left - beam->step_moves.length));
    }
    return true;
}

static bool start_beam(Beam *beam, const Position *start, const Line *line) {
    /* One more than the width, for the position of the known line. */
    const size_t layer_bytes = ((size_t)beam->width + 1) * sizeof(Member);
    const size_t candidate_bytes = (size_t)beam->width * CANDIDATES_PER_PLACE * sizeof(Candidate);
    if (!reserve_bytes(&beam->budget->bytes_left, sizeof(Beam) + 2 * layer_bytes + candidate_bytes)) {
        return false;
    }
    beam->layer = malloc(layer_bytes);
    beam->next_layer = malloc(layer_bytes);
    beam->candidates = malloc(candidate_bytes);
    beam->trail = calloc(1, sizeof(Step));
    if (!beam->layer || !beam->next_layer || !beam->candidates || !beam->trail) {
        return false;
    }
    beam->layer[0] = (Member){.position = *start};
    play_any_safe_moves(beam->space, &beam->layer[0].position, &beam->step_moves);
    beam->layer[0].cost = beam->step_moves.length;
    beam->layer_size = 1;
    beam->trail_length = 1;
    return table_reserve(&beam->kept, 1, &beam->budget->bytes_left) && note_known_line(beam, start, line);
}

static void record_winning_line(Beam *beam, const Position *start, Line *line) {
    Line *backwards = &beam->step_moves;
    backwards->moves[0] = beam->winning_step.move;
    backwards->length = 1;
    for (uint32_t index = beam->winning_step.parent; index > 0; index = beam->trail[index].parent) {
        assert(backwards->length < MAX_LINE);
        backwards->moves[backwards->length++] = beam->trail[index].move;
    }
    Position position = *start;
    line->length = 0;
    play_any_safe_moves(beam->space, &position, line);
    while (backwards->length > 0) {
        play_step(beam->space, &position, backwards->moves[--backwards->length], line);
    }
    assert(is_won(&beam->space->rules, &position));
    assert(moves_with_draws(&beam->space->rules, start, line->moves, line->length) == beam->best_cost);
}

static BeamOutcome beam_search(const StateSpace *space, const Strategy *strategy, const Position *start, int width,
                               Budget *budget, Line *line) {
    Beam *beam = calloc(1, sizeof(Beam));
    if (!beam) {
        return BEAM_RAN_OUT;
    }
    budget->bytes_left = budget->limits->bytes;
    beam->space = space;
    beam->budget = budget;
    beam->width = width;
    beam->kept.has_values = true;
    beam->known_line.has_values = true;
    const int known_cost = moves_with_draws(&space->rules, start, line->moves, line->length);
    beam->best_cost = known_cost < MAX_LINE ? known_cost : MAX_LINE;
    start_scorer(&beam->scorer, space, strategy);

    BeamOutcome outcome = BEAM_RAN_OUT;
    if (start_beam(beam, start, line) && run_layers(beam)) {
        outcome = beam->has_dropped_any ? BEAM_FINISHED : BEAM_WAS_EXHAUSTIVE;
    }
    if (beam->has_won) {
        record_winning_line(beam, start, line);
    }
    table_free(&beam->kept);
    table_free(&beam->known_line);
    free(beam->trail);
    free(beam->layer);
    free(beam->next_layer);
    free(beam->candidates);
    free(beam);
    return outcome;
}
