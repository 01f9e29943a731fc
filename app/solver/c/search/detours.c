/* A change is kept only if each move is legal and it arrives at the same position, so the later moves stand. */
#include "detours.h"

#include "../core/moves.h"
#include "../core/play.h"

/* How many moves apart the two moves of a group may be. */
enum { MAX_DISTANCE = 40 };

/* The moves of a line from one move of a group to its next, both included. */
typedef struct {
    const Position *before;
    Position after;
    int first;
    int last;
} Detour;

/* Whether these moves are legal, and do what the detour does. */
static bool can_replace(const Rules *rules, const Detour *detour, const Move *moves, int count) {
    Position position = *detour->before;
    for (int index = 0; index < count; index++) {
        if (!is_legal_move(rules, &position, moves[index])) {
            return false;
        }
        play_move(rules, &position, moves[index]);
    }
    return memcmp(&position, &detour->after, position_bytes(cards_in_play(rules, &position))) == 0;
}

/* Whether the cards that `move` put down in `before` have been taken away again in `after`. */
static inline bool has_left_again(const Position *before, Move move, const Position *after, int foundation) {
    if (move.to == HOME) {
        return after->height[foundation] <= before->height[foundation];
    }
    return pile_size(after, move.to) <= pile_size(before, move.to);
}

/* Looks for the move that takes the cards of move number `first` on again. */
static bool find_detour(const Rules *rules, const Position *before, const Line *line, int first, Detour *detour) {
    const Move move = line->moves[first];
    if (move.kind == MOVE_DEAL_ROW || (move.to == HOME && !rules->allows_take_back)) {
        return false;
    }
    detour->before = before;
    detour->after = *before;
    detour->first = first;
    play_move(rules, &detour->after, move);
    int foundation = 0;
    while (move.to == HOME && detour->after.height[foundation] == before->height[foundation]) {
        foundation++;
    }
    for (int index = first + 1; index < line->length && index <= first + MAX_DISTANCE; index++) {
        play_move(rules, &detour->after, line->moves[index]);
        if (has_left_again(before, move, &detour->after, foundation)) {
            detour->last = index;
            /* If not, the group left as part of a whole run. */
            return line->moves[index].from == move.to;
        }
    }
    return false;
}

/* Whether a move inside the detour uses this column or cell, and so would find the group in its way there. */
static bool is_used_meanwhile(const Rules *rules, const Line *line, const Detour *detour, int pile) {
    if (pile >= talon_pile(rules)) {
        return false;
    }
    for (int index = detour->first + 1; index < detour->last; index++) {
        if (line->moves[index].from == pile || line->moves[index].to == pile) {
            return true;
        }
    }
    return false;
}

typedef enum { DIRECT_FIRST, DIRECT_LAST, DIRECT_OMITTED } Timing;

/* Tries the detour's inner moves with the `direct` move before them, after them, or left out. */
static bool try_shortcut(const Rules *rules, Line *line, const Detour *detour, Move direct, Timing timing) {
    const int waiting_pile = timing == DIRECT_FIRST ? direct.to : direct.from;
    if (is_used_meanwhile(rules, line, detour, waiting_pile)) {
        return false;
    }

    Move shortcut[MAX_DISTANCE];
    int count = 0;
    if (timing == DIRECT_FIRST) {
        shortcut[count++] = direct;
    }
    for (int index = detour->first + 1; index < detour->last; index++) {
        shortcut[count++] = line->moves[index];
    }
    if (timing == DIRECT_LAST) {
        shortcut[count++] = direct;
    }
    assert(count <= MAX_DISTANCE);
    if (!can_replace(rules, detour, shortcut, count)) {
        return false;
    }
    const int length = detour->last - detour->first + 1;
    if (moves_with_draws(rules, detour->before, shortcut, count) >=
        moves_with_draws(rules, detour->before, line->moves + detour->first, length)) {
        return false;
    }

    const int moves_after = line->length - detour->last - 1;
    memcpy(line->moves + detour->first, shortcut, (size_t)count * sizeof(Move));
    memmove(line->moves + detour->first + count, line->moves + detour->last + 1, (size_t)moves_after * sizeof(Move));
    line->length = detour->first + count + moves_after;
    return true;
}

/* Tries to take out a detour that starts with move number `first`. Returns whether the line became shorter. */
static bool remove_detour(const Rules *rules, const Position *before, Line *line, int first) {
    Detour detour;
    if (!find_detour(rules, before, line, first, &detour)) {
        return false;
    }
    Move direct = line->moves[first];
    direct.to = line->moves[detour.last].to;
    if (direct.from == direct.to) {
        return try_shortcut(rules, line, &detour, direct, DIRECT_OMITTED);
    }
    if (try_shortcut(rules, line, &detour, direct, DIRECT_FIRST)) {
        return true;
    }
    return try_shortcut(rules, line, &detour, direct, DIRECT_LAST);
}

static void remove_detours(const Rules *rules, const Position *start, Line *line) {
    assert(line->length <= MAX_LINE);
    int length_before;
    do {
        length_before = line->length;
        Position position = *start;
        int index = 0;
        while (index < line->length) {
            if (!remove_detour(rules, &position, line, index)) {
                play_move(rules, &position, line->moves[index]);
                index++;
            }
        }
        assert(is_won(rules, &position));
    } while (line->length < length_before);
}
