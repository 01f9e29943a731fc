/* The parts of the relaxed game. ../relaxation.c says what that is, and searches it. */
#pragma once
#include "../../core/position.h"

enum { BYTES_PER_CARD_SET = (DECK_SIZE + 7) / 8 };

/* layout.c */

/* Where the cards lay when the search began. Every relaxed position is read against this. */
typedef struct {
    const Rules *rules;
    bool builds_in_suit; /* a card's places are its neighbours in suit, and not a pair of twins */
    CardSet ghosts;      /* set by the search: cards that take up no place when built, and are still one when home */

    CardSet hidden;
    CardSet column_bottoms;
    CardSet beneath_own_place; /* the cards that could come to carry a card which they need, to be built */
    int card_above[DECK_SIZE];
    int hidden_beneath[DECK_SIZE];
    CardSet on_hidden; /* the cards that lie directly on a face-down one */

    CardSet talon;
    int talon_size;
    int talon_order[DECK_SIZE];
    CardSet drawn_before[DECK_SIZE];

    /* For each byte of a set of unmoved cards, what those cards cover. */
    CardSet covered_by[BYTES_PER_CARD_SET][256];
} Layout;

typedef struct {
    CardSet unmoved;
    CardSet covered; /* those with an unmoved card on them, and those in the talon; it follows from `unmoved` */
    CardSet home;

    /* The first cards of the talon, which can be reached only as drawing allows. Any others are always in reach. */
    CardSet in_order;
    int waste_size; /* among those, as canonical_waste_size gives it */
} RelaxedPosition;

typedef struct {
    uint8_t card;
    bool goes_home; /* or else it is built */
} RelaxedMove;

static void note_layout(Layout *layout, const Rules *rules, const Position *root);
static RelaxedPosition relax(const Layout *layout, const Position *position);
static inline CardSet cards_covered_by(const Layout *layout, CardSet unmoved);
/* Of those that are in order. */
static inline CardSet talon_cards_in_reach(const Layout *layout, RelaxedPosition position);
/* The position with so many cards at the end of the talon always in reach. */
static inline RelaxedPosition with_talon_freed(const Layout *layout, RelaxedPosition position, int count);
static inline RelaxedPosition after_relaxed_move(const Layout *layout, RelaxedPosition position, RelaxedMove move);

static inline CardSet built_cards(RelaxedPosition position) {
    return ALL_CARDS & ~position.unmoved & ~position.home;
}

/* The cards that a built card may be lying on. */
static inline CardSet available_cards(RelaxedPosition position) {
    return ALL_CARDS & ~position.covered & ~position.home;
}

/* The unmoved cards of the columns that are face up. */
static inline CardSet movable_cards(const Layout *layout, RelaxedPosition position) {
    const CardSet face_down = layout->hidden & position.covered;
    return position.unmoved & ~face_down & ~layout->talon;
}

static inline CardSet free_talon_cards(const Layout *layout, RelaxedPosition position) {
    return position.unmoved & layout->talon & ~position.in_order;
}

static inline CardSet next_on_foundations(RelaxedPosition position) {
    return (next_in_suit(position.home) | ACES) & ~position.home;
}

/* places.c */

/* Who needs a place, and what there is to lie on. */
typedef struct {
    CardSet built;
    CardSet available;
    int emptied_columns; /* those whose first bottom card has moved, whether or not a king has filled them since */
} Occupancy;

/* What can be done so that every built card still has a place. */
typedef struct {
    CardSet on_higher; /* cards that can be built on a higher one, and kings that can have a column */
    CardSet on_lower;  /* cards that can be built on a lower one */
    CardSet may_leave; /* cards that can stop being a place, given that they are next on their foundations */
} Room;

static inline Occupancy occupancy_of(const Layout *layout, RelaxedPosition position);
static inline Room room_in(const Layout *layout, Occupancy occupancy);
/* Those of the `movers` that have room somewhere other than on the cards that they carry. */
static inline CardSet with_place(const Layout *layout, RelaxedPosition position, Occupancy occupancy, Room room,
                                 CardSet movers);
/* A stricter test, for those that have passed that one. It adds the built cards that are to blame to `carried`. */
static inline CardSet with_place_beyond_riders(const Layout *layout, RelaxedPosition position, Occupancy occupancy,
                                               Room room, CardSet movers, CardSet *carried);
/* The built and home cards that keep these from a place. */
static inline CardSet obstacles_for(const Layout *layout, RelaxedPosition position, Occupancy occupancy, CardSet cards);
/* The conflict that explains why the first cards cannot be built, and why the second cannot go home. */
static inline CardSet conflict_behind(const Layout *layout, RelaxedPosition position, Occupancy occupancy,
                                      CardSet cannot_build, CardSet cannot_leave);

/* deadlock.c */

/* Whether cards block one another for good. If so, it writes the conflict that the proof rests on. */
static bool is_relaxed_deadlock(const Layout *layout, RelaxedPosition position, CardSet *conflict);

/* moves.c */

enum { MAX_PLAN = 1024, MAX_VARIANTS = 128, MAX_CHOICES = 128 };

typedef struct {
    int length; /* keeps counting past MAX_PLAN, so that the caller can tell */
    RelaxedMove moves[MAX_PLAN];
} RelaxedPlan;

/* A position that differs from the one being expanded only by moves that can be taken back. */
typedef struct {
    CardSet home;
    CardSet builds; /* the lasting moves that it allows */
    CardSet goes_home;
    int parent;
    RelaxedMove move; /* from its parent */
} Variant;

/* A lasting move: one that takes a card out of `unmoved`. */
typedef struct {
    RelaxedMove move;
    int variant;
    int priority;
    CardSet hinders;
} Choice;

typedef struct {
    Variant variants[MAX_VARIANTS];
    Choice choices[MAX_CHOICES];
    int variant_count;
    int choice_count;
    CardSet conflict; /* explains every move that is not among the choices */
    bool is_complete; /* false if there was no room for all the variants or choices */
} Choices;

static inline void list_choices(const Layout *layout, RelaxedPosition position, Choices *choices);
/* These play moves, and add them to the plan. */
static inline RelaxedPosition play_choice(const Layout *layout, RelaxedPosition position, const Choices *choices,
                                          Choice choice, RelaxedPlan *plan);
static inline RelaxedPosition play_costless_moves(const Layout *layout, RelaxedPosition position, RelaxedPlan *plan);

/* realise.c */

/* Plays a plan in the real game, and appends the moves to `line`. Returns how many of its moves could be made. */
static int realise_plan(const Rules *rules, const Position *start, const RelaxedPlan *plan, Line *line);
