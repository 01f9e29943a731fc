/* What the solver's files share. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "kabal.h"

typedef kabal_rules Rules;
typedef kabal_position Position;
typedef kabal_move Move;
typedef uint64_t Faces;
typedef uint32_t Piles;

#define BIT(face) ((Faces)1 << (face))
#define PILE(pile) ((Piles)1 << (pile))
#define ALL_FACES (BIT(FACES) - 1)
#define KINGS (BIT(12) | BIT(25) | BIT(38) | BIT(51))

static inline int talon_of(const Rules *rules) { return rules->columns + rules->cells; }
static inline int size_of(const Position *at, int pile) { return at->start[pile + 1] - at->start[pile]; }
static inline const uint8_t *cards_of(const Position *at, int pile) { return at->card + at->start[pile]; }
static inline int top_of(const Position *at, int pile) { return at->card[at->start[pile + 1] - 1]; }
static inline int cards_left(const Rules *rules, const Position *at) { return at->start[talon_of(rules) + 1]; }

/* While rows remain to be dealt, it matters which column is which. */
static inline bool order_matters(const Rules *rules, const Position *at) {
    return rules->deals_rows && size_of(at, talon_of(rules));
}

/* Whether a column's card number `i` lies where it could have been played. */
static inline bool is_built(const Rules *rules, const Position *at, int column, int i) {
    const uint8_t *card = cards_of(at, column);
    if (i == 0) return !at->hidden[column] && (rules->fills_gap & BIT(card[0]));
    return i > at->hidden[column] && (rules->lands_on[card[i]] & BIT(card[i - 1]));
}

/* Where suits matter little in building, many positions differ only in which of its kin each built card is.
 * BLUR_KEYS treats those as one, which finds wins sooner but proves nothing. BLUR_SUITS also lets such a card go home
 * as any of its built kin: an easier game, so its losses are real and its wins are not. */
enum { SHARP, BLUR_KEYS, BLUR_SUITS };
enum { AS_FACE = 128 }; /* added to a face, the `count` of a move home under BLUR_SUITS */

/* The index from which a column's cards are all built. A cell's card counts too, since it may have been one. */
static inline int first_blurred(const Rules *rules, const Position *at, int column) {
    int first = column < rules->columns ? size_of(at, column) : 0;
    while (first && is_built(rules, at, column, first - 1)) first--;
    return first;
}

/* The faces that a foundation would take now. */
static inline Faces wanted_home(const Rules *rules, const Position *at) {
    Faces wanted = 0;
    for (int f = 0; f < rules->foundations && !rules->whole_runs; f++)
        if (at->height[f] < RANKS) wanted |= BIT(rules->first_face[f] + at->height[f]);
    return wanted;
}

/* Those of the candidates that can go home without harm while the faces in `out` are not all home. */
static inline Faces safe_faces(const Rules *rules, Faces out, Faces candidates) {
    Faces safe = 0;
    for (; candidates; candidates &= candidates - 1) {
        const int face = __builtin_ctzll(candidates);
        if (!(rules->safe_after[0][face] & out) || !(rules->safe_after[1][face] & out)) safe |= BIT(face);
    }
    return safe;
}

static inline uint64_t mix(uint64_t value) {
    value = (value ^ (value >> 32)) * 0xd6e8feb86659fd93u;
    value = (value ^ (value >> 32)) * 0xd6e8feb86659fd93u;
    return value ^ (value >> 32);
}

/* moves.c */
static int list_moves(const Rules *, const Position *, bool prune, Move *moves);

/* play.c. A step is a move and the safe moves after it. It returns the piles changed, and adds its moves to `log`. */
static Piles play(const Rules *, Position *, Move);
static Piles play_step(const Rules *, Position *, Move, bool prune, kabal_result *log);
static Piles play_safe_moves(const Rules *, Position *, kabal_result *log);

/* jam.c */
static bool is_jammed(const Rules *, const Position *);

/* key.c */
static uint64_t pile_key(const Rules *, const Position *, int pile, bool prune);
static uint64_t home_key(const Position *);

/* score.c */
typedef struct {
    int of[VIEWS];
} Score;
static Score pile_score(const Rules *, const kabal_strategy *, const Position *, int pile);
static Score whole_score(const Rules *, const kabal_strategy *, const Position *, int depth);
static int stage_of(const Rules *, const Position *);

/* shorten.c */
static void shorten(const Rules *, const Position *, kabal_result *);
