/* Choosing a plan from what has been seen.
 *
 * The network draws up a shortlist. Then layouts are sampled, by dealing the unseen cards into the unseen places, and
 * every candidate is tried in each of them in two ways. The solver says whether a win still exists, which finds the
 * plans that lose by force. And the network plays on for a while without looking, which says how easy the win is to
 * find. A candidate is judged by its first rating and by both of these, which count for more as samples come in. */
#include "../core/invariants.h"
#include "../core/play.h"
#include "../core/random.h"
#include "../search/detours.h"
#include "fair.h"

enum {
    PLAN_POSITIONS = 1500,
    CANDIDATES = 4,
    WIDEST_GAP_TO_BEST = LOG_ODDS_UNIT * 2 / 3, /* a plan that is rated lower than this is no candidate */

    MAX_SAMPLES = 1000,
    POSITIONS_PER_LAYOUT = 1000,
    PLANS_PER_PLAYOUT = 3,
    PLAYOUT_PERCENT = 60, /* of the positions; the solver gets the rest */

    /* The first rating counts as this many playouts, and losses count as if this many more layouts had shown none. */
    WEIGHT_OF_RATING = 6,
    WEIGHT_OF_DOUBT = 10,
    LOSS_PERCENT = 40, /* how much of a win it costs if the solver finds every layout lost */
};

/* Sampling layouts */

/* One shuffle serves for as many layouts as there are unseen cards, and is rotated by one card for each. So every card
 * comes to every place equally often, which tells far more than as many fresh shuffles would. */
typedef struct {
    Position layout;
    int places[MAX_CARDS]; /* indexes into layout.cards */
    uint8_t cards[MAX_CARDS];
    int count;
    int taken;
    uint64_t random_state;
} Sampler;

static void start_sampler(Sampler *sampler, const Rules *rules, const kabal_view *view, uint64_t seed) {
    *sampler = (Sampler){.layout = view->position, .random_state = mix(seed)};
    for (int index = 0; index < cards_in_play(rules, &view->position); index++) {
        if (view->unseen[index]) {
            sampler->places[sampler->count] = index;
            sampler->cards[sampler->count++] = view->position.cards[index];
        }
    }
    assert(sampler->count > 0);
}

static const Position *next_layout(Sampler *sampler) {
    const int rotation = sampler->taken++ % sampler->count;
    for (int last = sampler->count - 1; last > 0 && rotation == 0; last--) {
        const int other = random_below(&sampler->random_state, last + 1);
        const uint8_t card = sampler->cards[last];
        sampler->cards[last] = sampler->cards[other];
        sampler->cards[other] = card;
    }
    for (int index = 0; index < sampler->count; index++) {
        sampler->layout.cards[sampler->places[index]] = sampler->cards[(index + rotation) % sampler->count];
    }
    return &sampler->layout;
}

/* The shortlist */

static bool has_unseen_cards_to_draw(const Rules *rules, const kabal_view *view) {
    const int talon = talon_pile(rules);
    for (int index = view->position.start[talon]; index < view->position.start[talon + 1]; index++) {
        if (view->unseen[index]) {
            return rules->cards_per_draw > 0;
        }
    }
    return false;
}

static void add_single_move(Shortlist *shortlist, Move move) {
    shortlist->plans[shortlist->count++] = (RatedPlan){.plan = {.length = 1, .moves = {move}}};
}

/* Going through the stock shows all of it and changes nothing, so that comes before any choice. The exception is a
 * waste that is out of step with the draws: this pass then offers cards that the next will not, so it goes one draw at
 * a time, and playing the waste's top card is a candidate too. */
static void list_ways_through_stock(const Rules *rules, const Position *position, Shortlist *shortlist) {
    const int talon_size = pile_size(position, talon_pile(rules));
    shortlist->count = 0;
    if (canonical_waste_size(rules, position) == 0) {
        add_single_move(shortlist, draw_move(rules, talon_size));
        return;
    }
    Move moves[MAX_MOVES];
    MoveList list = start_move_list(rules, position, moves);
    skip_symmetric_moves(&list);
    const int waste_top = pile_cards(position, talon_pile(rules))[position->waste_size - 1];
    add_single_card_moves(&list, talon_move(rules, 0, position->waste_size), waste_top);
    for (int index = 0; index < list.count && index < MAX_CANDIDATES - 1; index++) {
        add_single_move(shortlist, moves[index]);
    }
    add_single_move(shortlist, draw_move(rules, at_most(position->waste_size + rules->cards_per_draw, talon_size + 1)));
}

/* Takes the start of a line as a plan, up to the first move that shows a card. Returns false if that is too long. */
static bool cut_to_plan(const Rules *rules, const Position *start, const Line *line, Plan *plan) {
    Position position = *start;
    for (plan->length = 0; plan->length < line->length && plan->length < MAX_PLAN_MOVES;) {
        const Move move = line->moves[plan->length];
        plan->moves[plan->length++] = move;
        play_move(rules, &position, move);
        if (move.kind == MOVE_DEAL_ROW || has_turned_card_up(start, &position)) {
            return true;
        }
    }
    return false;
}

/* The next card may be buried too deeply for the planner. The solver digs far better, and the start of its win in any
 * layout is a plan in all of them. */
static void borrow_plan_from_solver(const FairPlayer *player, const kabal_view *view, uint64_t seed,
                                    Shortlist *shortlist) {
    enum { LAYOUTS = 12, POSITIONS = 2500 };
    Sampler sampler;
    start_sampler(&sampler, player->rules, view, seed);
    for (int tried = 0; tried < LAYOUTS && !budget_is_spent_now(player->budget); tried++) {
        const Position *layout = next_layout(&sampler);
        if (solve_layout(player, layout, POSITIONS) != VERDICT_WINNABLE || player->line->length > MAX_LINE) {
            continue;
        }
        remove_detours(player->rules, layout, player->line);
        shortlist->plans[0] = (RatedPlan){0};
        if (cut_to_plan(player->rules, layout, player->line, &shortlist->plans[0].plan)) {
            shortlist->count = 1;
            return;
        }
    }
}

static void draw_up_shortlist(const FairPlayer *player, const kabal_view *view, uint64_t seed, Shortlist *shortlist) {
    if (has_unseen_cards_to_draw(player->rules, view)) {
        list_ways_through_stock(player->rules, &view->position, shortlist);
        return;
    }
    find_plans(player->planner, &view->position, for_pack_size(player->rules, PLAN_POSITIONS), CANDIDATES, shortlist);
    if (shortlist->count == 0) {
        borrow_plan_from_solver(player, view, seed, shortlist);
        return;
    }
    const int lowest_rating = shortlist->plans[0].log_odds - WIDEST_GAP_TO_BEST;
    while (shortlist->plans[shortlist->count - 1].log_odds < lowest_rating) {
        shortlist->count--;
    }
}

/* Trying the candidates */

/* What has been found out about the candidates, which are in the order of the shortlist. */
typedef struct {
    int layouts_solved;
    int layouts_played;
    kabal_samples before_any_move;
    kabal_samples samples[MAX_CANDIDATES];
    int64_t playout_values[MAX_CANDIDATES]; /* their sums */
} Evidence;

static inline void count_verdict(kabal_samples *samples, kabal_verdict verdict) {
    samples->won += verdict == VERDICT_WINNABLE;
    samples->lost += verdict == VERDICT_UNWINNABLE;
    samples->undecided += verdict == VERDICT_UNKNOWN;
}

static void solve_candidates(const FairPlayer *player, const Shortlist *shortlist, const Position *layout,
                             Evidence *evidence) {
    kabal_verdict before = VERDICT_UNKNOWN;
    if (shortlist->count == 0) {
        before = solve_layout(player, layout, POSITIONS_PER_LAYOUT);
    }
    for (int index = 0; index < shortlist->count; index++) {
        kabal_verdict verdict = VERDICT_UNWINNABLE;
        if (before != VERDICT_UNWINNABLE) {
            Position after = *layout;
            play_plan(player->rules, &after, &shortlist->plans[index].plan);
            verdict = solve_layout(player, &after, POSITIONS_PER_LAYOUT);
        }
        /* A win after any plan is a win before it, and a loss before them is a loss after each. */
        if (verdict == VERDICT_WINNABLE) {
            before = VERDICT_WINNABLE;
        } else if (index == 0) {
            before = solve_layout(player, layout, POSITIONS_PER_LAYOUT);
            verdict = before == VERDICT_UNWINNABLE ? before : verdict;
        }
        count_verdict(&evidence->samples[index], verdict);
    }
    count_verdict(&evidence->before_any_move, before);
    evidence->layouts_solved++;
}

static void play_out_candidates(const FairPlayer *player, const Shortlist *shortlist, const Position *layout,
                                Evidence *evidence) {
    for (int index = 0; index < shortlist->count; index++) {
        Position after = *layout;
        play_plan(player->rules, &after, &shortlist->plans[index].plan);
        evidence->playout_values[index] += play_out(player, after, PLANS_PER_PLAYOUT, NULL);
    }
    evidence->layouts_played++;
}

static Evidence gather_evidence(const FairPlayer *player, const kabal_view *view, uint64_t seed,
                                const Shortlist *shortlist) {
    Budget *budget = player->budget;
    const bool can_play_out = shortlist->count > 1 && !has_unseen_cards_to_draw(player->rules, view);
    Sampler for_solver;
    start_sampler(&for_solver, player->rules, view, seed);
    Sampler for_playouts = for_solver;
    uint64_t playout_positions = 0;
    uint64_t all_positions = 0;

    Evidence evidence = {0};
    while (evidence.layouts_solved < MAX_SAMPLES && !budget_is_spent_now(budget)) {
        const uint64_t positions_before = budget->positions;
        Evidence more = evidence;
        if (can_play_out && playout_positions * 100 < all_positions * PLAYOUT_PERCENT) {
            play_out_candidates(player, shortlist, next_layout(&for_playouts), &more);
            playout_positions += budget->positions - positions_before;
        } else {
            solve_candidates(player, shortlist, next_layout(&for_solver), &more);
        }
        all_positions += budget->positions - positions_before;
        /* A layout in which the budget ran out would be unfair to the later candidates. */
        if (!budget_is_spent_now(budget)) {
            evidence = more;
        }
    }
    return evidence;
}

static int64_t merit_of(const Shortlist *shortlist, const Evidence *evidence, int index) {
    const int64_t ratings = (int64_t)WEIGHT_OF_RATING * value_of(shortlist->plans[index].log_odds);
    const int64_t value = (ratings + evidence->playout_values[index]) / (WEIGHT_OF_RATING + evidence->layouts_played);

    /* An undecided layout is a hard one, and counts as half a loss. */
    const kabal_samples *samples = &evidence->samples[index];
    const int64_t losses = (int64_t)CERTAIN * (2 * samples->lost + samples->undecided) / 2;
    return value - losses / (WEIGHT_OF_DOUBT + evidence->layouts_solved) * LOSS_PERCENT / 100;
}

static void rank_candidates(const Shortlist *shortlist, const Evidence *evidence, kabal_advice *advice) {
    int64_t merits[MAX_CANDIDATES];
    for (int index = 0; index < shortlist->count; index++) {
        const int64_t merit = merit_of(shortlist, evidence, index);
        int place = index;
        for (; place > 0 && merits[place - 1] < merit; place--) {
            merits[place] = merits[place - 1];
            advice->candidates[place] = advice->candidates[place - 1];
        }
        merits[place] = merit;
        advice->candidates[place] = (kabal_candidate){shortlist->plans[index].plan, evidence->samples[index]};
    }
    advice->count = shortlist->count;
    advice->samples = evidence->before_any_move;
}

void kabal_advise(const Rules *rules, const kabal_pruning *pruning, const kabal_fair_strategy *strategy,
                  const kabal_view *view, uint64_t seed, bool wants_odds, const kabal_budget *limits,
                  kabal_advice *advice) {
    assert(is_well_formed(rules, &view->position));
    *advice = (kabal_advice){0};
    Budget budget = start_budget(limits);
    FairPlayer player;
    if (start_fair_player(&player, rules, pruning, strategy, &budget) && can_generate_moves(rules, pruning)) {
        Shortlist shortlist;
        draw_up_shortlist(&player, view, seed, &shortlist);
        Evidence evidence = {0};
        if (wants_odds || shortlist.count > 1) {
            evidence = gather_evidence(&player, view, seed, &shortlist);
        }
        rank_candidates(&shortlist, &evidence, advice);
    }
    free_fair_player(&player);
    advice->positions = budget.positions;
}
