/* Making a winning line shorter: a group that is moved twice may only need moving once, or not at all. */
#include "internal.h"

enum { FURTHEST = 40 };

static bool play_if_legal(const Rules *rules, Position *at, Move move) {
    Move moves[MAX_MOVES];
    if (move.to >= rules->columns && move.to < HOME && size_of(at, move.to)) return false;
    for (int i = list_moves(rules, at, false, moves); i--;) {
        if (memcmp(&moves[i], &move, sizeof move)) continue;
        play(rules, at, move);
        return true;
    }
    return false;
}

static bool same(const Rules *rules, const Position *one, const Position *other) {
    return !memcmp(one, other, offsetof(Position, card) + (size_t)cards_left(rules, one));
}

/* Whether `moves` lead from `at` to `goal`. */
static bool reaches(const Rules *rules, Position at, const Move *moves, int count, const Position *goal) {
    for (int i = 0; i < count; i++)
        if (!play_if_legal(rules, &at, moves[i])) return false;
    return same(rules, &at, goal);
}

/* The later move that takes the cards of line[first] on again, with the position after it; or 0. */
static int next_move_of_group(const Rules *rules, const kabal_result *result, int first, Position *at) {
    const Move move = result->line[first];
    if (move.from == DEAL || move.to == HOME) return 0;
    const int base = size_of(at, move.to);
    play(rules, at, move);
    for (int i = first + 1; i < result->length && i <= first + FURTHEST; i++) {
        play(rules, at, result->line[i]);
        if (size_of(at, move.to) <= base) return result->line[i].from == move.to ? i : 0;
    }
    return 0;
}

/* Try one move in place of the two, at the time of the first and then at the time of the second. */
static bool merge(const Rules *rules, const Position *before, kabal_result *result, int first) {
    Position goal = *before;
    const int second = next_move_of_group(rules, result, first, &goal), between = second - first - 1;
    if (!second) return false;
    Move *line = result->line, shorter[FURTHEST + 1];
    const Move direct = {line[first].from, line[second].to, line[first].count};
    const int kept = direct.from != direct.to && !(direct.from >= HOME && direct.to == HOME);
    for (int late = 0; late <= kept; late++) {
        /* If a move between uses the pile that the cards would now lie on, it would find them in its way. */
        const int occupied = kept && !late ? direct.to : direct.from;
        bool disturbed = false;
        for (int i = first + 1; i < second && occupied < talon_of(rules); i++)
            disturbed |= line[i].from == occupied || line[i].to == occupied;
        if (disturbed) continue;
        shorter[late ? between : 0] = direct;
        memcpy(shorter + (late ? 0 : kept), line + first + 1, (size_t)between * sizeof *line);
        if (!reaches(rules, *before, shorter, between + kept, &goal)) continue;
        memcpy(line + first, shorter, (size_t)(between + kept) * sizeof *line);
        memmove(line + first + between + kept, line + second + 1, (size_t)(result->length - second - 1) * sizeof *line);
        result->length -= 2 - kept;
        return true;
    }
    return false;
}

void shorten(const Rules *rules, const Position *start, kabal_result *result) {
    for (int was = MAX_LINE + 1; result->length < was;) {
        Position at = *start;
        was = result->length;
        for (int i = 0; i < result->length;)
            if (!merge(rules, &at, result, i)) play(rules, &at, result->line[i++]);
    }
}
