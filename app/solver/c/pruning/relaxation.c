/* The relaxed game. Precondition: `built_cards_have_two_places`.
 *
 * With one deck built down in alternate colours, or up and down in suit, a card can be built on just two others. The
 * relaxed game forgets which of the two it lies on. Each card is in one of three states:
 *
 * - unmoved: it lies in the talon, or on the card that it lay on at the root and is not built on it;
 * - built: it lies on one of its two places, or at the bottom of a column if it is a king;
 * - home.
 *
 * A move is allowed if every built card can still have a place. Every real move is then a move of the relaxed game, or
 * changes nothing in it, so a position that is lost there is lost. A relaxed win counts only once it has been played in
 * the real game. There are far fewer relaxed positions, and each is a few sets of cards, so a depth-first search often
 * decides long before the real search could. relaxed/ has that search, and this file decides what to run it on.
 *
 * A deal that takes long to prove lost is mostly lost for a small reason, such as a shortage of places in one suit, or
 * the order of the first cards in the talon. So the search is also run on easier games that keep only a part of the
 * difficulty. They have very few positions, and a loss in any of them is a real one. */
#include "../core/random.h"
#include "pruning.h"
#include "relaxed/search.h"

struct Relaxation {
    uint64_t easier_games_delay;
    RelaxedSearch search;
};

/* A depth-first search can spend all its time beneath one early mistake. So it starts afresh now and then, in another
 * order. A descent gets a fixed number of positions, and a share of those that have been used so far. */
enum { DESCENT_POSITIONS = 500, DESCENT_SHARE = 32, FIRST_NOISE = 4, LATER_NOISE = 30 };

/* Once the easier games have joined in, they get half of the effort. */
enum { EASIER_GAME_POSITIONS = 2500, EASIER_GAME_SHARE = 4 };

static Finding descend_afresh(RelaxedSearch *search, const Position *start, Line *line, bool is_first) {
    const Descent descent = {
        .start = start,
        .line = line,
        .positions = DESCENT_POSITIONS + search->budget->positions / DESCENT_SHARE,
        .noise = is_first ? FIRST_NOISE : LATER_NOISE,
    };
    return descend(search, descent);
}

/* Splits the deck into the groups that become ghosts together: suits where building is in suit, and otherwise ranks. */
static int list_groups(const Layout *layout, CardSet *groups) {
    int count = 0;
    for (CardSet rest = ALL_CARDS; rest; rest &= ~groups[count++]) {
        const int card = first_card(rest);
        groups[count] = layout->builds_in_suit ? suit_of(card) : ACES << rank_of(card);
    }
    return count;
}

/* Makes ghosts of one group after another, in a random order. A group is spared if that lets a win be found quickly,
 * for then it is part of the difficulty. What remains gets a longer search. */
static bool is_lost_with_ghosts(RelaxedSearch *search, Descent descent) {
    CardSet groups[RANKS];
    int count = list_groups(&search->layout, groups);
    Descent trial = descent;
    trial.positions /= (uint64_t)count;
    while (count > 0) {
        const int index = random_below(&search->random_state, count);
        trial.ghosts = descent.ghosts | groups[index];
        groups[index] = groups[--count];
        const Finding finding = descend(search, trial);
        if (finding == RELAXED_LOSS) {
            return true;
        }
        if (finding == GAVE_UP) {
            descent.ghosts = trial.ghosts;
        }
    }
    return descent.ghosts && descend(search, descent) == RELAXED_LOSS;
}

/* Keeps more and more of the talon in order, until that is too hard to decide. */
static bool is_lost_by_start_of_talon(RelaxedSearch *search, Descent descent) {
    const int draw = search->layout.rules->cards_per_draw;
    for (int freed = search->layout.talon_size - 2 * draw; freed > draw; freed -= draw) {
        descent.freed_in_talon = freed;
        const Finding finding = descend(search, descent);
        if (finding != RELAXED_WIN) {
            return finding == RELAXED_LOSS;
        }
    }
    return false;
}

static bool is_lost_in_easier_game(RelaxedSearch *search, const Position *start) {
    const Descent descent = {
        .start = start,
        .positions = EASIER_GAME_POSITIONS + search->budget->positions / EASIER_GAME_SHARE,
        .noise = FIRST_NOISE,
        .freed_in_talon = DECK_SIZE,
    };
    if (search->layout.rules->cards_per_draw > 1) {
        Descent glance = descent;
        glance.positions /= 8;
        const Finding in_any_order = descend(search, glance);
        if (in_any_order == RELAXED_WIN) {
            return is_lost_by_start_of_talon(search, descent);
        }
        if (in_any_order == RELAXED_LOSS) {
            return true;
        }
    }
    return is_lost_with_ghosts(search, descent);
}

static kabal_verdict relaxation_solve(Relaxation *relaxation, const Position *position, Line *line) {
    RelaxedSearch *search = &relaxation->search;
    const Budget *budget = search->budget;
    /* A later call follows a relaxed win, and then the easier games are won too. */
    const bool is_first_call = search->descents == 0;
    uint64_t easier_games_due = is_first_call ? budget->positions + relaxation->easier_games_delay : UINT64_MAX;

    search->failed_move = NO_FAILED_MOVE;
    while (search->failed_move == NO_FAILED_MOVE && !budget->spent) {
        if (budget->positions >= easier_games_due) {
            const uint64_t positions_before = budget->positions;
            if (is_lost_in_easier_game(search, position)) {
                return VERDICT_UNWINNABLE;
            }
            easier_games_due = budget->positions + (budget->positions - positions_before);
        }
        const Finding finding = descend_afresh(search, position, line, search->descents == 0);
        if (finding == RELAXED_WIN) {
            return VERDICT_WINNABLE;
        }
        if (finding != GAVE_UP) {
            return finding == RELAXED_LOSS ? VERDICT_UNWINNABLE : VERDICT_UNKNOWN;
        }
    }
    return VERDICT_UNKNOWN;
}

static bool relaxation_proves_loss(Relaxation *relaxation, const Position *position) {
    RelaxedSearch *search = &relaxation->search;
    Finding finding = descend_afresh(search, position, NULL, true);
    while (finding == GAVE_UP && !search->budget->spent) {
        finding = descend_afresh(search, position, NULL, false);
    }
    return finding == RELAXED_LOSS;
}

static Relaxation *relaxation_new(const Rules *rules, const kabal_pruning *pruning, const Position *root,
                                  Budget *budget) {
    if (!reserve_bytes(&budget->bytes_left, sizeof(Relaxation))) {
        return NULL;
    }
    Relaxation *relaxation = malloc(sizeof(Relaxation));
    if (!relaxation) {
        return NULL;
    }
    relaxation->easier_games_delay = pruning->easier_games_delay;
    /* The rest is large, and is written before it is read. */
    RelaxedSearch *search = &relaxation->search;
    memset(search, 0, offsetof(RelaxedSearch, plan));
    search->budget = budget;
    search->table.has_values = true;
    note_layout(&search->layout, rules, root);
    if (!table_reserve(&search->table, 1, &budget->bytes_left)) {
        relaxation_free(relaxation);
        return NULL;
    }
    return relaxation;
}

static void relaxation_free(Relaxation *relaxation) {
    if (relaxation) {
        table_free(&relaxation->search.table);
        free(relaxation);
    }
}
