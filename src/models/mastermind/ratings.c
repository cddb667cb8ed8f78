/* The ratings of items and players, from a log of answers. */
#include "models/mastermind/answers.h"
#include "stats/rating.h"
#include "table/number.h"
#include "table/query.h"

enum { STEP, PLAYER_STEP, ITEM_STEP, TIME_LIMIT, DISCRIMINATION, START_COLUMN };

static double number_of(const char *value) {
    return sc_number_parse(value, SC_DECIMAL_POINT);
}

static gboolean check_positive(const char *value, GError **error) {
    const double number = number_of(value);
    if (number > 0 && number < 1e6)
        return TRUE;

    return sc_fail(error, SC_ERROR_USAGE, N_("“%s” is not a number above 0 and below a million"), value);
}

static gboolean check_step(const char *value, GError **error) {
    return number_of(value) == 0 || check_positive(value, error);
}

static const ScSetting settings[] = {
    [STEP] = {.name = "k",
              .default_value = "0.1",
              .description = N_("K: how far one answer moves both ratings"),
              .form = "K",
              .check = check_positive},
    [PLAYER_STEP] = {.name = "player-k",
                     .default_value = "K",
                     .description = N_("K for the players alone; 0 holds their ratings still"),
                     .form = "K",
                     .check = check_step},
    [ITEM_STEP] = {.name = "item-k",
                   .default_value = "K",
                   .description = N_("K for the items alone; 0 holds their ratings still"),
                   .form = "K",
                   .check = check_step},
    [TIME_LIMIT] = {.name = "time-limit",
                    .default_value = G_STRINGIFY(SC_RATING_DEFAULT_SECONDS),
                    .description = N_("d: the seconds after which an answer scores nothing"),
                    .form = "D",
                    .check = check_positive},
    [DISCRIMINATION] = {.name = "discrimination",
                        .default_value = "1/d",
                        .description = N_("a: the score for each second that is left"),
                        .form = "A",
                        .check = check_positive},
    [START_COLUMN] = {.name = "start-ratings",
                      .default_value = "start_rating",
                      .description = N_("The column of LEVELS that holds the ratings to start from"),
                      .form = "COLUMN",
                      .check = mm_accept_any},
    {NULL},
};

/* Of an item or a player. */
typedef struct {
    const char *name;
    double start;
    double rating;
    double k; /* A player's is that of their last answer. */
    double a; /* Only an item has this and the next. */
    double d;
    double seconds;
    guint answers;
    guint correct;
} Rating;

typedef struct {
    GPtrArray *all; /* Rating */
    GHashTable *by_name;
} Ratings;

static Ratings ratings_new(void) {
    return (Ratings){
        .all = g_ptr_array_new_with_free_func(g_free),
        .by_name = g_hash_table_new(g_str_hash, g_str_equal),
    };
}

static void clear_ratings(Ratings *ratings) {
    g_ptr_array_unref(ratings->all);
    g_hash_table_unref(ratings->by_name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ratings, clear_ratings)

static Rating *add_rating(Ratings *ratings, const char *name) {
    Rating *rating = g_new0(Rating, 1);
    rating->name = name;
    g_ptr_array_add(ratings->all, rating);
    g_hash_table_insert(ratings->by_name, (gpointer)name, rating);
    return rating;
}

static double or_else(double number, double fallback) {
    return isnan(number) ? fallback : number;
}

/* NAN if the default is a formula. */
static double setting_of(ScSettings chosen, guint setting) {
    if (setting != STEP && setting != TIME_LIMIT && !sc_settings_has(chosen, &settings[setting]))
        return NAN;

    return number_of(sc_settings_get(chosen, &settings[setting]));
}

/* Replaces `number` by the level's own, if it has one. */
static gboolean read_fact(const ScLevelSet *levels, guint level, const char *name, double least, double *number,
                          GError **error) {
    guint column = 0;
    if (!levels->facts || !sc_table_lookup(levels->facts, name, &column, NULL))
        return TRUE;

    double own = NAN;
    if (!mm_optional_number(sc_table_get(levels->facts, level, column), &own) || own < least)
        return sc_fail(error, SC_ERROR_INPUT, N_("level %s: column “%s” has no usable value"),
                       sc_level_set_get(levels, level)->name, name);

    *number = or_else(own, *number);
    return TRUE;
}

static gboolean check_start_column(const ScToolInput *input, const char *name, GError **error) {
    if (!sc_settings_has(input->settings, &settings[START_COLUMN]))
        return TRUE;
    if (!input->levels->facts)
        return sc_fail(error, SC_ERROR_INPUT, N_("the levels must be a table with a column “%s”"), name);

    guint column = 0;
    return sc_table_lookup(input->levels->facts, name, &column, error);
}

static gboolean start_items(const ScToolInput *input, Ratings *items, GError **error) {
    const ScLevelSet *levels = input->levels;
    const char *start = sc_settings_get(input->settings, &settings[START_COLUMN]);
    if (!check_start_column(input, start, error))
        return FALSE;

    for (guint i = 0; i < levels->levels->len; i++) {
        Rating *item = add_rating(items, sc_level_set_get(levels, i)->name);
        item->start = NAN;
        item->k = or_else(setting_of(input->settings, ITEM_STEP), setting_of(input->settings, STEP));
        item->a = setting_of(input->settings, DISCRIMINATION);
        item->d = setting_of(input->settings, TIME_LIMIT);

        if (!read_fact(levels, i, start, -INFINITY, &item->start, error) ||
            !read_fact(levels, i, "item_k", 0, &item->k, error) ||
            !read_fact(levels, i, "discrimination", G_MINDOUBLE, &item->a, error) ||
            !read_fact(levels, i, "time_limit_s", G_MINDOUBLE, &item->d, error))
            return FALSE;

        item->a = or_else(item->a, 1 / item->d);
        item->rating = or_else(item->start, 0);
    }

    return TRUE;
}

static Rating *player_of(Ratings *players, const MmAnswer *answer, double usual_k) {
    Rating *player = g_hash_table_lookup(players->by_name, answer->player);
    if (!player) {
        player = add_rating(players, answer->player);
        player->start = answer->player_start;
        player->rating = or_else(player->start, 0);
        player->k = usual_k;
    }

    player->k = or_else(answer->player_k, player->k);
    return player;
}

static void update(Rating *rating, const MmAnswer *answer, double after) {
    rating->rating = after;
    rating->seconds += answer->seconds;
    rating->answers++;
    if (answer->correct)
        rating->correct++;
}

static void play(const MmAnswer *answer, Rating *player, Rating *item) {
    const ScRatingRule rule = {.player_k = player->k, .item_k = item->k, .a = item->a, .d = item->d};
    const ScRatingPair before = {.player = player->rating, .item = item->rating};
    const ScRatingPair after = sc_rating_update(&rule, before, answer->correct, answer->seconds);

    update(player, answer, after.player);
    update(item, answer, after.item);
}

static void add_rating_columns(ScTable *table) {
    sc_table_add_column(table, "rating", SC_TYPE_REAL);
    sc_table_add_column(table, "responses", SC_TYPE_INT);
    sc_table_add_column(table, "correct_share", SC_TYPE_REAL);
    sc_table_add_column(table, "mean_time_s", SC_TYPE_REAL);
    sc_table_add_column(table, "initial", SC_TYPE_REAL);
    sc_table_add_column(table, "k", SC_TYPE_REAL);
    sc_table_add_column(table, "a", SC_TYPE_REAL);
    sc_table_add_column(table, "d", SC_TYPE_REAL);
}

static void put_rating(ScTable *table, const Rating *rating) {
    const gboolean is_known = rating->answers > 0 || !isnan(rating->start);
    SC_TABLE_PUT(table, sc_known_if(is_known, sc_real(rating->rating)), sc_int(rating->answers),
                 sc_real((double)rating->correct / rating->answers), sc_real(rating->seconds / rating->answers));
    SC_TABLE_PUT(table, sc_real(or_else(rating->start, 0)), sc_real(rating->k), sc_real(rating->a), sc_real(rating->d));
}

/* A parameter that is the same for all is a footnote. */
static const char *const parameters[] = {"initial", "k", "a", "d", NULL};

static ScTable *tabulate_items(const ScLevelSet *levels, const Ratings *items) {
    g_autoptr(ScTable) table = sc_table_new(&(ScColumn){"level", SC_TYPE_TEXT}, 1);
    sc_table_add_column(table, "board", SC_TYPE_TEXT);
    add_rating_columns(table);

    for (guint i = 0; i < levels->levels->len; i++) {
        const ScLevel *level = sc_level_set_get(levels, i);
        g_autofree char *text = sc_level_text(level);
        SC_TABLE_PUT(table, sc_text(level->name), sc_text(text));
        put_rating(table, items->all->pdata[i]);
    }

    return sc_table_fold_constants(table, parameters);
}

/* The players' table has a and d where all items share them. */
static ScTable *tabulate_players(const Ratings *players, const Ratings *items) {
    const Rating *first = items->all->pdata[0];
    Rating shared = *first;
    for (guint i = 1; i < items->all->len; i++) {
        const Rating *item = items->all->pdata[i];
        if (item->a != first->a)
            shared.a = NAN;
        if (item->d != first->d)
            shared.d = NAN;
    }

    g_autoptr(ScTable) table = sc_table_new(&(ScColumn){"player", SC_TYPE_TEXT}, 1);
    add_rating_columns(table);
    for (guint i = 0; i < players->all->len; i++) {
        Rating player = *(const Rating *)players->all->pdata[i];
        player.a = shared.a;
        player.d = shared.d;
        sc_table_put(table, sc_text(player.name));
        put_rating(table, &player);
    }

    return sc_table_fold_constants(table, parameters);
}

static void tabulate(const ScToolInput *input, const Ratings *items, const Ratings *players, ScFindings *findings) {
    /* Among the tables of a whole analysis, the short names would not say enough. */
    const char *items_name = input->path ? "items" : "item-ratings";
    const char *players_name = input->path ? "players" : "player-ratings";

    ScTable *of_items = tabulate_items(input->levels, items);
    sc_findings_add_table(findings, items_name, N_("Ratings of the items"), of_items);
    sc_findings_add_table(findings, players_name, N_("Ratings of the players"), tabulate_players(players, items));
    sc_findings_add_plot(
        findings, input->path ? "ratings" : items_name, N_("Ratings of the items"), of_items,
        &(ScPlotSpec){.kind = SC_PLOT_HISTOGRAM, .x = "rating", .x_title = "Rating", .y_title = "Items"});
}

static gboolean rate(const ScToolInput *input, ScFindings *findings, GError **error) {
    g_auto(Ratings) items = ratings_new();
    if (!start_items(input, &items, error))
        return FALSE;

    g_autoptr(ScPlays) names = sc_plays_new();
    g_autoptr(GArray) answers = mm_answers_read(input, TRUE, names, findings->notes, error);
    if (!answers)
        return FALSE;

    const double player_k = or_else(setting_of(input->settings, PLAYER_STEP), setting_of(input->settings, STEP));
    g_auto(Ratings) players = ratings_new();
    guint n_late = 0;
    for (guint i = 0; i < answers->len; i++) {
        const MmAnswer *answer = &g_array_index(answers, MmAnswer, i);
        Rating *item = g_hash_table_lookup(items.by_name, answer->level->name);
        if (!item)
            continue;

        play(answer, player_of(&players, answer, player_k), item);
        if (answer->seconds > item->d)
            n_late++;
    }

    if (n_late > 0)
        sc_note(findings->notes, N_("answers that took longer than --time-limit, and score 0: %u"), n_late);
    tabulate(input, &items, &players, findings);
    return TRUE;
}

const ScTool mm_ratings_tool = {
    .name = "ratings",
    .usage = "LEVELS ANSWERS",
    .summary = N_("Mastermind: rate items and players from answers and times"),
    .needs = SC_TAKES_TABLE,
    .settings = settings,
    .run = rate,
    .suits = mm_has_answers,
};
