/* The moves of the relaxed game.
 *
 * Sending a built card home and taking it back undo one another, so the positions that such moves join are all won or
 * all lost. They are the variants of one position, and the search chooses only among the lasting moves of any of them.
 *
 * In suit there are no variants. A card that is taken back lies on the next in its suit, and can then hold only cards
 * that are home. So that is never of use, and a built card that can go home has nothing to stay for. */
#include "../pruning.h"
#include "relaxed.h"

static inline void add_to_plan(RelaxedPlan *plan, RelaxedMove move) {
    if (plan->length < MAX_PLAN) {
        plan->moves[plan->length] = move;
    }
    plan->length++;
}

static inline RelaxedMove relaxed_move(int card, bool goes_home) {
    return (RelaxedMove){.card = (uint8_t)card, .goes_home = goes_home};
}

/* Sends home the safe cards and the built ones, so that most ways into a set of variants arrive at the same one. */
static inline RelaxedPosition play_costless_moves(const Layout *layout, RelaxedPosition position, RelaxedPlan *plan) {
    while (true) {
        const CardSet next_home = next_on_foundations(position);
        const CardSet from_talon = next_home & free_talon_cards(layout, position);
        CardSet ready = next_home & ~position.covered;
        if (ready) {
            ready &= room_in(layout, occupancy_of(layout, position)).may_leave;
        }
        CardSet costless = ready & ~position.unmoved;
        if (!costless) {
            costless = safe_cards(layout->rules, ~position.home, ready | from_talon);
        }
        if (!costless) {
            return position;
        }
        const RelaxedMove move = relaxed_move(first_card(costless), true);
        position = after_relaxed_move(layout, position, move);
        add_to_plan(plan, move);
    }
}

/* The foundations' top cards, except those that would go straight home again, and ghosts with only ghosts beneath. */
static inline CardSet cards_to_take_back(const Layout *layout, RelaxedPosition position) {
    if (layout->builds_in_suit) {
        return 0;
    }
    CardSet tops = position.home & ~previous_in_suit(position.home);
    for (CardSet rest = tops & layout->ghosts; rest; rest = without_first_card(rest)) {
        const int ghost = first_card(rest);
        if (!(layout->rules->lower_in_suit[ghost] & ~layout->ghosts)) {
            tops &= ~CARD(ghost);
        }
    }
    return tops & ~safe_cards(layout->rules, ~position.home, tops);
}

/* A talon card that stays in reach loses nothing by waiting. So it is built only as a place for a card that lacks one,
 * which may be another such talon card. */
static inline CardSet talon_cards_worth_building(CardSet in_talon, Room room, CardSet lack_place) {
    CardSet useful = 0;
    while (lack_place) {
        const CardSet newly_useful = places_of(lack_place) & in_talon & ~useful;
        useful |= newly_useful;
        lack_place = newly_useful & ~room.on_higher;
    }
    return useful;
}

/* And it goes home only to let an available card follow. */
static inline CardSet talon_cards_worth_sending_home(CardSet in_talon, CardSet available) {
    CardSet useful = 0;
    for (CardSet next = available; next; useful |= next) {
        next = previous_in_suit(next) & in_talon;
    }
    return useful;
}

static inline void add_choices(Choices *choices, int variant, CardSet cards, bool goes_home) {
    for (CardSet rest = cards; rest; rest = without_first_card(rest)) {
        if (choices->choice_count == MAX_CHOICES) {
            choices->is_complete = false;
            return;
        }
        const RelaxedMove move = relaxed_move(first_card(rest), goes_home);
        choices->choices[choices->choice_count++] = (Choice){.move = move, .variant = variant};
    }
}

static inline bool has_variant(const Choices *choices, CardSet home) {
    for (int index = 0; index < choices->variant_count; index++) {
        if (choices->variants[index].home == home) {
            return true;
        }
    }
    return false;
}

/* Adds a variant for each of these cards, which changes between home and built. */
static inline void add_variants(Choices *choices, int parent, CardSet cards) {
    for (CardSet rest = cards; rest; rest = without_first_card(rest)) {
        const int card = first_card(rest);
        const CardSet home = choices->variants[parent].home ^ CARD(card);
        if (has_variant(choices, home)) {
            continue;
        }
        if (choices->variant_count == MAX_VARIANTS) {
            choices->is_complete = false;
            return;
        }
        const RelaxedMove move = relaxed_move(card, has_card(home, card));
        choices->variants[choices->variant_count++] = (Variant){.home = home, .parent = parent, .move = move};
    }
}

static inline void expand_variant(const Layout *layout, RelaxedPosition position, CardSet in_reach, Choices *choices,
                                  int index) {
    Variant *variant = &choices->variants[index];
    position.home = variant->home;
    const Occupancy occupancy = occupancy_of(layout, position);
    const Room room = room_in(layout, occupancy);

    const CardSet movers = movable_cards(layout, position) | cards_to_take_back(layout, position);
    CardSet can_build = with_place(layout, position, occupancy, room, movers);
    /* A talon card could give a rider somewhere else to lie, which talon_cards_worth_building does not foresee. */
    if (!layout->talon) {
        CardSet carried = 0;
        can_build = with_place_beyond_riders(layout, position, occupancy, room, can_build, &carried);
        choices->conflict |= carried ? obstacles_for(layout, position, occupancy, carried) : 0;
    }
    const CardSet next_home = next_on_foundations(position);
    const CardSet can_leave = next_home & occupancy.available & room.may_leave;
    const CardSet cannot_leave = next_home & occupancy.available & ~room.may_leave;
    CardSet cannot_build = movers & ~can_build;

    CardSet talon_builders = in_reach;
    CardSet talon_leavers = in_reach;
    const CardSet free_cards = free_talon_cards(layout, position);
    if (free_cards) {
        const CardSet lack_place = cannot_build | riders_of(cannot_leave) | (in_reach & ~room.on_higher);
        talon_builders |= talon_cards_worth_building(free_cards, room, lack_place);
        talon_leavers |= talon_cards_worth_sending_home(free_cards, occupancy.available | in_reach);
    }
    cannot_build |= talon_builders & ~room.on_higher;
    choices->conflict |= conflict_behind(layout, position, occupancy, cannot_build, cannot_leave);

    variant->builds = (can_build & position.unmoved) | (talon_builders & room.on_higher);
    variant->goes_home = (can_leave & position.unmoved) | (talon_leavers & next_home);
    /* A move that the parent allows too leads to a variant of where it leads from there. */
    const Variant parent = index > 0 ? choices->variants[variant->parent] : (Variant){0};
    add_choices(choices, index, variant->builds & ~parent.builds, false);
    add_choices(choices, index, variant->goes_home & ~parent.goes_home, true);
    add_variants(choices, index, (can_build | can_leave) & ~position.unmoved);
}

static inline void list_choices(const Layout *layout, RelaxedPosition position, Choices *choices) {
    choices->variants[0] = (Variant){.home = position.home};
    choices->variant_count = 1;
    choices->choice_count = 0;
    choices->conflict = 0;
    choices->is_complete = true;
    const CardSet in_reach = talon_cards_in_reach(layout, position);
    for (int index = 0; index < choices->variant_count; index++) {
        expand_variant(layout, position, in_reach, choices, index);
    }
}

static void add_path_to_plan(const Choices *choices, int variant, RelaxedPlan *plan) {
    if (variant > 0) {
        add_path_to_plan(choices, choices->variants[variant].parent, plan);
        add_to_plan(plan, choices->variants[variant].move);
    }
}

static inline RelaxedPosition play_choice(const Layout *layout, RelaxedPosition position, const Choices *choices,
                                          Choice choice, RelaxedPlan *plan) {
    add_path_to_plan(choices, choice.variant, plan);
    add_to_plan(plan, choice.move);
    position.home = choices->variants[choice.variant].home;
    return play_costless_moves(layout, after_relaxed_move(layout, position, choice.move), plan);
}
