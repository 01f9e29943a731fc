/* Playing moves. */
#include "internal.h"

/* Take `count` cards out of a pile, from index `first` of the whole array, and close the hole. */
static void take(const Rules *rules, Position *at, int pile, int first, int count, uint8_t *hand) {
    memcpy(hand, at->card + first, (size_t)count);
    memmove(at->card + first, at->card + first + count, (size_t)(cards_left(rules, at) - first - count));
    for (int later = pile + 1, last = talon_of(rules) + 1; later <= last; later++) at->start[later] -= (uint8_t)count;
    if (pile < rules->columns && at->hidden[pile] && at->hidden[pile] == size_of(at, pile)) at->hidden[pile]--;
}

static void put(const Rules *rules, Position *at, int pile, int count, const uint8_t *hand) {
    const int end = at->start[pile + 1];
    memmove(at->card + end + count, at->card + end, (size_t)(cards_left(rules, at) - end));
    memcpy(at->card + end, hand, (size_t)count);
    for (int later = pile + 1, last = talon_of(rules) + 1; later <= last; later++) at->start[later] += (uint8_t)count;
}

static bool ends_in_whole_run(const Position *at, int column) {
    const int size = size_of(at, column);
    if (size - at->hidden[column] < RANKS || top_of(at, column) % RANKS) return false;
    for (int rank = 1; rank < RANKS; rank++)
        if (cards_of(at, column)[size - 1 - rank] != top_of(at, column) + rank) return false;
    return true;
}

static void send_runs_home(const Rules *rules, Position *at, Piles changed) {
    uint8_t hand[RANKS];
    for (changed &= PILE(rules->columns) - 1; changed; changed &= changed - 1) {
        const int column = __builtin_ctz(changed);
        while (ends_in_whole_run(at, column)) {
            take(rules, at, column, at->start[column + 1] - RANKS, RANKS, hand);
            int f = 0;
            while (at->height[f]) f++;
            at->height[f] = RANKS;
        }
    }
}

Piles play(const Rules *rules, Position *at, Move move) {
    const int talon = talon_of(rules);
    uint8_t hand[MAX_CARDS];
    Piles changed = 0;
    int count = 1;
    if (move.from == DEAL) {
        for (int column = 0; column < rules->columns && size_of(at, talon); column++) {
            take(rules, at, talon, at->start[talon], 1, hand);
            put(rules, at, column, 1, hand);
        }
        changed = PILE(talon + 1) - 1;
    } else {
        if (move.from >= HOME) {
            hand[0] = (uint8_t)(rules->first_face[move.from - HOME] + --at->height[move.from - HOME]);
        } else if (move.from == talon) {
            at->drawn = move.count - 1;
            take(rules, at, talon, at->start[talon] + at->drawn, 1, hand);
        } else {
            count = move.count;
            take(rules, at, move.from, at->start[move.from + 1] - count, count, hand);
        }
        if (move.to == HOME) {
            int f = 0;
            while (at->height[f] == RANKS || rules->first_face[f] + at->height[f] != hand[0]) f++;
            at->height[f]++;
        } else {
            put(rules, at, move.to, count, hand);
        }
        changed = (move.from < HOME ? PILE(move.from) : 0) | (move.to < HOME ? PILE(move.to) : 0);
    }
    if (rules->whole_runs) send_runs_home(rules, at, changed);
    return changed;
}

void kabal_play(const Rules *rules, Position *at, Move move) { play(rules, at, move); }

static Piles play_logged(const Rules *rules, Position *at, int from, int to, int count, kabal_result *log) {
    const Move move = {(uint8_t)from, (uint8_t)to, (uint8_t)count};
    /* A line that outgrows the log is still counted, so that the caller can tell. */
    if (log && log->length++ < MAX_LINE) log->line[log->length - 1] = move;
    return play(rules, at, move);
}

static bool could_be_its_kin(const Rules *rules, const Position *at, int pile) {
    return rules->blur == BLUR_SUITS && first_blurred(rules, at, pile) < size_of(at, pile);
}

Piles play_safe_moves(const Rules *rules, Position *at, kabal_result *log) {
    const int talon = talon_of(rules);
    for (Piles changed = 0;;) {
        Faces out = 0;
        for (int f = 0; f < rules->foundations; f++) out |= (BIT(RANKS) - BIT(at->height[f])) << rules->first_face[f];
        const Faces safe = safe_faces(rules, out, wanted_home(rules, at));
        int from = -1, count = 1;
        for (int pile = 0; safe && pile < talon && from < 0; pile++)
            if (size_of(at, pile) && (safe & BIT(top_of(at, pile))) && !could_be_its_kin(rules, at, pile)) from = pile;
        /* Only when cards are drawn singly does taking one from the talon leave the others as they were. */
        for (int i = 0; safe && rules->draw == 1 && i < size_of(at, talon) && from < 0; i++)
            if (safe & BIT(cards_of(at, talon)[i])) from = talon, count = i + 1;
        if (from < 0) return changed;
        changed |= play_logged(rules, at, from, HOME, count, log);
    }
}

Piles play_step(const Rules *rules, Position *at, Move move, bool prune, kabal_result *log) {
    Piles changed = 0;
    if (move.count >= AS_FACE) {
        uint8_t *kin = memchr(at->card, move.count - AS_FACE, (size_t)cards_left(rules, at));
        *kin = (uint8_t)top_of(at, move.from);
        at->card[at->start[move.from + 1] - 1] = (uint8_t)(move.count - AS_FACE);
        move.count = 1;
    } else if (move.to == HOME && move.from < rules->columns && move.count > 1) {
        const Faces fits = rules->lands_on[at->card[at->start[move.from + 1] - move.count + 1]];
        int twin = 0;
        while (!size_of(at, twin) || !(fits & BIT(top_of(at, twin)))) twin++;
        changed = play_logged(rules, at, move.from, twin, move.count - 1, log);
        move.count = 1;
    }
    changed |= play_logged(rules, at, move.from, move.to, move.count, log);
    if (!prune || rules->whole_runs) return changed;
    /* Nothing was safe before this move, so look again only if it changed what is wanted or what is uncovered. */
    Faces uncovered = move.to == HOME || move.from >= HOME ? ALL_FACES : 0;
    for (Piles rest = changed; rest; rest &= rest - 1)
        if (size_of(at, __builtin_ctz(rest))) uncovered |= BIT(top_of(at, __builtin_ctz(rest)));
    return uncovered & wanted_home(rules, at) ? changed | play_safe_moves(rules, at, log) : changed;
}
