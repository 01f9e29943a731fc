/* Pile symmetry. Precondition: `like_piles_are_interchangeable`.
 *
 * If all columns follow one rule, renumbering them turns a winning line into a winning line, and so it is with cells.
 * Positions that differ only in the order of their columns or cells therefore get one key. For the same reason only
 * the first empty column and the first free cell are tried, and neither a whole column nor a cell's card is moved to
 * an empty pile of its own kind.
 *
 * While rows remain to be dealt, each column has its own cards coming, so until then this holds for cells alone. */
#include "pruning.h"

enum { ANY_COLUMN_LABEL = MAX_PILES + 1, ANY_CELL_LABEL = MAX_PILES + 2 };

static inline PileSet only_first_pile(PileSet piles) {
    return piles & ~without_first_pile(piles);
}

static inline void treat_empty_columns_alike(MoveList *list) {
    list->empty_columns = only_first_pile(list->empty_columns);
    list->whole_column_to_empty = false;
}

static inline void skip_symmetric_moves(MoveList *list) {
    list->free_cells = only_first_pile(list->free_cells);
    list->cell_to_cell = false;
    if (!has_rows_to_deal(list->rules, list->position)) {
        treat_empty_columns_alike(list);
    }
}

static inline int symmetric_pile_label(const Rules *rules, const Position *position, int pile) {
    if (is_column(rules, pile)) {
        return has_rows_to_deal(rules, position) ? pile + 1 : ANY_COLUMN_LABEL;
    }
    return is_cell(rules, pile) ? ANY_CELL_LABEL : pile + 1;
}
