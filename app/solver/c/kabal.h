/* The solver's interface. cffi reads this file too, so it holds plain declarations only.
 *
 * A card is a face from 0 to 51, in which a card's successor on a foundation is the next number. A set of faces is
 * a mask. Piles are numbered columns first, then cells, then the talon: the waste and the stock in drawing order. */
#include <stdint.h>

enum { FACES = 52, RANKS = 13, MAX_CARDS = 104, MAX_COLUMNS = 13, MAX_PILES = 22, MAX_FOUNDATIONS = 8 };
enum { MAX_MOVES = 1024, MAX_LINE = 4096, FEATURES = 20, VIEWS = 2 };
enum { HOME = 32, DEAL = 64 };
enum { UNKNOWN, WINNABLE, UNWINNABLE };

typedef struct {
    uint64_t lands_on[FACES];  /* the faces that this one may be put on */
    uint64_t carries[FACES];   /* the faces that come along when they lie on this one */
    uint64_t safe_after[2][FACES]; /* once all of either set is home, this face can go home without harm */
    uint64_t lower[FACES];     /* faces of lower rank */
    uint64_t before[FACES];    /* faces that precede this one on its foundation */
    uint64_t fills_gap;
    uint8_t first_face[MAX_FOUNDATIONS];
    uint8_t columns, cells, foundations;
    uint8_t draw;              /* cards drawn at a time; 0 if there is no waste */
    uint8_t deals_rows, whole_runs, take_back;
    uint8_t limited, gaps_double; /* free cells limit a move, and each empty column doubles the limit */
    uint8_t twins_swap;        /* a run may always shift between two cards that take the same faces */
    uint8_t can_jam;           /* it is worth looking for cards that block one another for good */
    uint8_t has_loose_game;    /* see loose.h */
    uint8_t has_blurs;         /* see `blur` in internal.h */
    uint8_t blur;              /* set by the search */
    uint8_t kin[FACES];        /* one face for all those that build and are built on alike */
} kabal_rules;

typedef struct {
    uint8_t start[MAX_PILES + 1]; /* pile p is card[start[p]] up to card[start[p + 1]], from its bottom */
    uint8_t hidden[MAX_COLUMNS];
    uint8_t height[MAX_FOUNDATIONS];
    uint8_t drawn;                /* how many of the talon's cards are in the waste */
    uint8_t card[MAX_CARDS];
} kabal_position;

/* `from` is a pile, HOME + a foundation, or DEAL; `to` is a pile or HOME.
 * `count` is the number of cards, but from the talon it is the card's place there, counted from 1. */
typedef struct {
    uint8_t from, to, count;
} kabal_move;

typedef struct {
    int16_t weight[VIEWS][FEATURES]; /* each view ranks positions in its own way; lower is better */
    uint8_t by_stage, at_random;     /* of 16 expansions, how many go round the stages and how many go anywhere */
} kabal_strategy;

typedef struct {
    double seconds;      /* of this thread's CPU; 0 for no limit */
    uint64_t positions;  /* 0 for no limit */
    uint64_t bytes;
    uint64_t loose_game_turn; /* expansions before the loose game joins in */
    int prune;
    int until_progress;  /* any card turned up, dealt or gained for the foundations counts as a win */
    const int *cancelled;
} kabal_budget;

typedef struct {
    uint64_t positions;
    int work_left; /* where the simple player stopped: cards not home, and those face down once more */
    int length;
    kabal_move line[MAX_LINE];
} kabal_result;

int kabal_solve(const kabal_rules *, const kabal_strategy *, const kabal_position *, const kabal_budget *,
                kabal_result *);

/* Every legal move, with drawing folded into the moves from the talon. Returns how many. */
int kabal_moves(const kabal_rules *, const kabal_position *, kabal_move *moves);
void kabal_play(const kabal_rules *, kabal_position *, kabal_move);

/* One game by the simple player, who follows the strategy's first view. Returns whether it won. */
int kabal_play_simply(const kabal_rules *, const kabal_strategy *, const kabal_position *, uint64_t seed,
                      kabal_result *);
