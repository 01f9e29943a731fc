#include "loose.h"

typedef struct {
    Faces bound, covered, home; /* a covered card has a bound card on it, or is in the talon */
} Loose;

enum { OPEN = 1, LOST, NOT_PROVEN_LOST };

static bool may_win(LooseGame *, Loose, Faces bound_before, int depth);

static int count_of(Faces faces) {
    int count = 0;
    for (; faces; faces &= faces - 1) count++;
    return count;
}

static inline int at_most_two(Faces faces) { return (faces != 0) + ((faces & (faces - 1)) != 0); }

/* Whether more of `places` would take this face than there are rivals of it among `guests`. */
static inline bool has_place_for(const LooseGame *game, int face, Faces bound, Faces places, Faces guests) {
    const Rules *rules = game->rules;
    if (rules->fills_gap & BIT(face))
        return rules->columns > count_of(game->bottoms & bound) + count_of(rules->fills_gap & guests);
    return at_most_two(rules->lands_on[face] & places) > at_most_two(game->rivals[face] & guests);
}

static inline bool has_room(const LooseGame *game, Loose at, int face) {
    return has_place_for(game, face, at.bound, ~at.covered & ~at.home, ~at.bound & ~at.home);
}

static inline bool fits_only_own_load(const LooseGame *game, int face, Faces covered, Faces places) {
    int tip = face;
    while (covered & ~game->talon & BIT(tip)) tip = game->over[tip];
    return (game->rules->lands_on[face] & places) == BIT(tip);
}

static Loose built(const LooseGame *game, Loose at, int face) {
    if (at.bound & BIT(face)) at.covered &= ~game->under[face];
    return (Loose){at.bound & ~BIT(face), at.covered, at.home & ~BIT(face)};
}

static Loose sent_home(const LooseGame *game, Loose at, int face) {
    at = built(game, at, face);
    at.home |= BIT(face);
    return at;
}

static Faces ready_for_home(const LooseGame *game, Loose at) {
    return (at.home << 1 | KINGS >> (RANKS - 1)) & ~at.home & (~at.covered | game->talon) & ALL_FACES;
}

/* Talon cards lose nothing by waiting, so one is built only when a card could use it, or use one that could. */
static Faces useful_in_talon(const LooseGame *game, Loose at, Faces users) {
    const Faces waiting = at.bound & game->talon;
    Faces useful = 0;
    for (Faces rest = waiting ? ready_for_home(game, at) & ~waiting : 0; rest; rest &= rest - 1)
        if (game->lander[__builtin_ctzll(rest)] >= 0) users |= BIT(game->lander[__builtin_ctzll(rest)]);
    while (waiting && users) {
        const Faces more = game->rules->lands_on[__builtin_ctzll(users)] & waiting & ~useful;
        useful |= more;
        users = (users & (users - 1)) | more;
    }
    return useful;
}

static bool some_move_may_win(LooseGame *game, Loose at, int depth) {
    const Faces face_up = at.bound & ~game->talon & ~(game->hidden & at.covered);
    const Faces home_tops = game->rules->take_back ? at.home & (~(at.home >> 1) | KINGS) : 0;
    const Faces may_return = home_tops & ~safe_faces(game->rules, ~at.home, home_tops);
    for (Faces rest = face_up; rest; rest &= rest - 1) {
        const int face = __builtin_ctzll(rest);
        if (!has_room(game, at, face) || fits_only_own_load(game, face, at.covered, ~at.covered & ~at.home)) continue;
        if (may_win(game, built(game, at, face), at.bound, depth)) return true;
    }
    for (Faces rest = ready_for_home(game, at); rest; rest &= rest - 1) {
        const int face = __builtin_ctzll(rest), lander = game->lander[face];
        const bool is_free = (at.covered & BIT(face)) || lander < 0 || has_room(game, at, lander);
        if (is_free && may_win(game, sent_home(game, at, face), at.bound, depth)) return true;
    }
    for (Faces rest = useful_in_talon(game, at, face_up | may_return) | may_return; rest; rest &= rest - 1) {
        const int face = __builtin_ctzll(rest);
        if (has_room(game, at, face) && may_win(game, built(game, at, face), at.bound, depth)) return true;
    }
    return false;
}

/* As in jam.c: play on as if a card that moves took up no room, and one that goes home could still be landed on. */
static bool is_loosely_jammed(const LooseGame *game, Loose at) {
    Faces guests = ~at.bound & ~at.home;
    for (Loose was = {0}; at.covered & ~game->talon;) {
        if (at.bound == was.bound && at.home == was.home) return true;
        was = at;
        for (Faces rest = at.bound & ~(game->hidden & at.covered); rest; rest &= rest - 1) {
            const int face = __builtin_ctzll(rest);
            if (!has_place_for(game, face, at.bound, ~at.covered, guests) || fits_only_own_load(game, face, at.covered, ~at.covered)) continue;
            at.bound &= ~BIT(face);
            at.covered &= ~game->under[face];
        }
        for (Faces rest = ready_for_home(game, at); rest; rest &= rest - 1) {
            const int face = __builtin_ctzll(rest), lander = game->lander[face];
            if (!(at.covered & BIT(face)) && lander >= 0 && !has_place_for(game, lander, at.bound, ~at.covered, guests)) continue;
            at = sent_home(game, at, face);
            guests &= ~BIT(face);
        }
    }
    return false;
}

static void close_trail(LooseGame *game, int from, int mark) {
    while (game->trail_length > from) set_mark(&game->met, game->trail[--game->trail_length], mark);
}

/* Depth first. Running out of anything answers true, which proves nothing. */
static bool may_win(LooseGame *game, Loose at, Faces bound_before, int depth) {
    for (Faces safe; (safe = safe_faces(game->rules, ~at.home, ready_for_home(game, at)));)
        at = sent_home(game, at, __builtin_ctzll(safe));
    if (!(at.covered & ~game->talon) || !make_room(&game->met, 1, &game->meter->bytes_left)) return true;
    const uint64_t key = mix(mix(at.bound + 1) ^ at.home);
    const int mark = mark_of(&game->met, key), trail_before = game->trail_length;
    if (mark) return mark == NOT_PROVEN_LOST;
    if (depth == DEEPEST || trail_before == LONGEST_TRAIL || has_run_out(game->meter)) return true;
    game->meter->positions++;
    set_mark(&game->met, game->trail[game->trail_length++] = key, OPEN);
    const bool jammed = at.bound != bound_before && is_loosely_jammed(game, at);
    if (!jammed && some_move_may_win(game, at, depth + 1)) return true;
    /* No card is ever bound again, so nothing met since such a move leads back to a position that is still open. */
    if (at.bound != bound_before) close_trail(game, trail_before, LOST);
    return false;
}

bool loose_is_lost(LooseGame *game, const Position *at) {
    const Rules *rules = game->rules;
    Loose start = {.home = ALL_FACES};
    for (int pile = 0; pile <= rules->columns; pile++) {
        for (int i = 0; i < size_of(at, pile); i++) {
            const int face = cards_of(at, pile)[i];
            start.home &= ~BIT(face);
            if (pile < rules->columns && is_built(rules, at, pile, i)) continue;
            start.bound |= BIT(face);
            start.covered |= game->under[face];
        }
    }
    const bool lost = !may_win(game, start, ~(Faces)0, 0);
    close_trail(game, 0, NOT_PROVEN_LOST);
    return lost;
}

LooseGame *loose_new(const Rules *rules, const Position *root, Meter *meter) {
    LooseGame *game = spend(&meter->bytes_left, sizeof *game) ? calloc(1, sizeof *game) : NULL;
    if (!game) return NULL;
    game->rules = rules;
    game->meter = meter;
    for (int face = 0; face < FACES; face++) {
        game->lander[face] = -1;
        for (int other = 0; other < FACES; other++) {
            if (rules->lands_on[other] == rules->lands_on[face]) game->rivals[face] |= BIT(other);
            if (rules->lands_on[other] & BIT(face)) game->lander[face] = other;
        }
    }
    for (int column = 0; column < rules->columns; column++) {
        const uint8_t *card = cards_of(root, column);
        for (int i = 0; i < size_of(root, column); i++) {
            if (i < root->hidden[column]) game->hidden |= BIT(card[i]);
            if (i == 0) game->bottoms |= BIT(card[i]);
            else game->under[card[i]] = BIT(card[i - 1]), game->over[card[i - 1]] = card[i];
        }
    }
    /* A talon card covers itself: nothing can land on it until it is built. */
    for (int i = root->start[rules->columns]; i < cards_left(rules, root); i++)
        game->talon |= game->under[root->card[i]] = BIT(root->card[i]);
    return game;
}

void loose_free(LooseGame *game) {
    if (game) free(game->met.slot);
    free(game);
}
