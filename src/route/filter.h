/* Picks some of a level's attempts. */
#pragma once

#include "base/error.h"
#include "option/field.h"
#include "route/routes.h"

typedef enum {
    SC_OUTCOME_ANY,
    SC_OUTCOME_SOLVED,
    SC_OUTCOME_OPTIMAL,
    SC_OUTCOME_UNSOLVED,
    SC_OUTCOME_GIVEN_UP,
} ScOutcome;

/* In the order of the enum; NULL-terminated. */
extern const char *const sc_outcome_names[];

/* An attempt must meet all conditions. A plain value, whose texts are interned or NULL. All zero picks every attempt.
 */
typedef struct {
    ScOutcome outcome;
    const char *group;          /* COLUMN=VALUE */
    const char *player;         /* An id or a pseudonym. */
    const char *passing;        /* The text of a state. */
    const char *passing_region; /* The number of a region. */
    const char *strategy;       /* The number of a strategy. */
} ScFilter;

/* The options of a filter that lies `at` so many bytes into a struct. */
#define SC_FILTER_FIELDS(at)                                                                                           \
    {.name = "outcome",                                                                                                \
     .type = SC_FIELD_CHOICE,                                                                                          \
     .offset = (at) + G_STRUCT_OFFSET(ScFilter, outcome),                                                              \
     .names = sc_outcome_names,                                                                                        \
     .help = N_("Only attempts that ended so")},                                                                       \
        {.name = "group",                                                                                              \
         .type = SC_FIELD_TEXT,                                                                                        \
         .offset = (at) + G_STRUCT_OFFSET(ScFilter, group),                                                            \
         .help = N_("Only attempts of this group"),                                                                    \
         .form = N_("COLUMN=VALUE")},                                                                                  \
        {.name = "player",                                                                                             \
         .type = SC_FIELD_TEXT,                                                                                        \
         .offset = (at) + G_STRUCT_OFFSET(ScFilter, player),                                                           \
         .help = N_("Only this player’s attempts"),                                                                    \
         .form = N_("NAME")},                                                                                          \
        {.name = "passing",                                                                                            \
         .type = SC_FIELD_TEXT,                                                                                        \
         .offset = (at) + G_STRUCT_OFFSET(ScFilter, passing),                                                          \
         .help = N_("Only attempts that pass this state"),                                                             \
         .form = N_("BOARD")},                                                                                         \
        {.name = "strategy",                                                                                           \
         .type = SC_FIELD_TEXT,                                                                                        \
         .offset = (at) + G_STRUCT_OFFSET(ScFilter, strategy),                                                         \
         .help = N_("Only attempts that follow this strategy"),                                                        \
         .form = "N"},                                                                                                 \
    {                                                                                                                  \
        .name = "passing_region", .type = SC_FIELD_TEXT, .offset = (at) + G_STRUCT_OFFSET(ScFilter, passing_region),   \
        .help = N_("Only attempts that pass this region"), .form = "N"                                                 \
    }

static inline gboolean sc_filter_is_set(const ScFilter *filter) {
    return filter->outcome != SC_OUTCOME_ANY || filter->group || filter->player || filter->passing ||
           filter->passing_region || filter->strategy;
}

/* A flag for each route, which the caller frees; none may be set. `region_of` gives each node's region, and is needed
 * only for `passing_region`. Fails if the log has no such column, value or player, or the level no such state or
 * region. The condition `strategy` is left to sc_strategies_keep. Time O(attempts of the log + moves). */
guint8 *sc_filter_apply(const ScFilter *filter, const ScRoutes *routes, const guint32 *region_of, guint n_regions,
                        GError **error);

/* Its conditions in translated words, such as "solved, passing “B down”", with the player as the plays show them.
 * `region_name` is that of `passing_region`, or NULL. The caller frees the text. */
char *sc_filter_describe(const ScFilter *filter, const ScPlays *plays, const char *region_name);

/* The same filter, with any player named as the plays show them. `plays` may be NULL. */
ScFilter sc_filter_as_shown(const ScFilter *filter, const ScPlays *plays);
