/* A change is kept only if each move is legal and it arrives at the same position, so the later moves stand. */
#include "detours.h"

#include "../core/moves.h"
#include "../core/play.h"

/* How many moves apart the two moves of a group may be. */
enum { MAX_DISTANCE = 40 };

/* The moves of a line from one move of a group to its next, both included. */
typedef struct {
    const Position *before;
    int first;
    int last;
} Detour;

/* Whether these moves are legal, and do what the detour does. */
static bool can_replace(const Rules *rules, const Line *line, const Detour *detour, const Move *moves, int count) {
    Position by_shortcut = *detour->before;
    for (int index = 0; index < count; index++) {
        if (!is_legal_move(rules, &by_shortcut, moves[index])) {
            return false;
        }
        play_move(rules, &by_shortcut, moves[index]);
    }
    Position by_detour = *detour->before;
    for (int index = detour->first; index <= detour->last; index++) {
        play_move(rules, &by_detour, line->moves[index]);
    }
    return memcmp(&by_shortcut, &by_detour, position_bytes(cards_in_play(rules, &by_shortcut))) == 0;
}

enum { NO_MOVE = -1 };

static inline int cards_moved(Move move) {
    return move.kind == MOVE_CARDS ? move.count : 1;
}

/* The move before `end` that takes the cards of move number `first` on again. It is found by counting, which is quick.
 * A whole run that leaves can throw the count out, and then can_replace refuses the shortcut. */
static int next_move_of_group(const Line *line, int first, int end) {
    const int pile = line->moves[first].to;
    int cards_gained = cards_moved(line->moves[first]);
    for (int index = first + 1; index < end; index++) {
        const Move move = line->moves[index];
        cards_gained += move.to == pile || move.kind == MOVE_DEAL_ROW ? cards_moved(move) : 0;
        cards_gained -= move.from == pile ? cards_moved(move) : 0;
        if (cards_gained <= 0) {
            return index;
        }
    }
    return NO_MOVE;
}

/* The move before `end` that takes back the card which move number `first` sends home. */
static int move_taking_back(const Rules *rules, const Position *before, const Line *line, int first, int end) {
    while (end > first && line->moves[end - 1].kind != MOVE_TAKE_BACK) {
        end--;
    }
    Position position = *before;
    int foundation = 0;
    for (int index = first; index < end; index++) {
        play_move(rules, &position, line->moves[index]);
        while (index == first && position.height[foundation] == before->height[foundation]) {
            foundation++;
        }
        if (position.height[foundation] <= before->height[foundation]) {
            return index;
        }
    }
    return NO_MOVE;
}

static bool find_detour(const Rules *rules, const Position *before, const Line *line, int first, Detour *detour) {
    const Move move = line->moves[first];
    const int end = line->length < first + MAX_DISTANCE + 1 ? line->length : first + MAX_DISTANCE + 1;
    *detour = (Detour){.before = before, .first = first, .last = NO_MOVE};
    if (move.to == HOME && rules->allows_take_back) {
        detour->last = move_taking_back(rules, before, line, first, end);
    } else if (move.to != HOME && move.kind != MOVE_DEAL_ROW) {
        detour->last = next_move_of_group(line, first, end);
    }
    return detour->last != NO_MOVE;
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
    if (!can_replace(rules, line, detour, shortcut, count)) {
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
