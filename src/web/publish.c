#include "web/publish.h"

#include <errno.h>

#include "base/error.h"
#include "base/file.h"
#include "play/terms.h"
#include "study/results.h"
#include "web/data.h"
#include "web/play-level.h"
#include "web/publish-words.h"

/* Every file that is published has it, so that no other is replaced. */
#define OWN_MARK "Statescape experiment"

static const char *const file_names[] = {"statescape.js", "jatos.html", "index.html"};

/* Each may use those before it. */
static const char *const scripts[] = {
    "common.js",
    "world.js",
    "board.js",
    "experiment-game.js",
    "experiment-record.js",
    "experiment-hosts.js",
    "experiment-play.js",
    "experiment-course.js",
    "experiment.js",
};

static const char *given_or_null(const char *text) {
    return text && *text ? text : NULL;
}

/* Participants' data must not travel unencrypted, and a link must not be a script. A relative address has the page's
 * own scheme. */
static gboolean check_address(const char *address, gboolean may_be_relative, GError **error) {
    if (!address)
        return TRUE;

    g_autofree char *scheme = NULL;
    g_autofree char *host = NULL;
    const gboolean is_uri = !strpbrk(address, " \t\n\\") && g_uri_split(address, G_URI_FLAGS_ENCODED, &scheme, NULL,
                                                                        &host, NULL, NULL, NULL, NULL, NULL);
    const gboolean is_relative =
        may_be_relative && !scheme && !host && (*address == '/' || g_str_has_prefix(address, "./"));
    const gboolean is_local = g_strcmp0(host, "localhost") == 0 || g_strcmp0(host, "127.0.0.1") == 0;
    const gboolean is_secure =
        host && (g_strcmp0(scheme, "https") == 0 || (is_local && g_strcmp0(scheme, "http") == 0));
    if (is_uri && (is_relative || is_secure))
        return TRUE;

    if (may_be_relative)
        return sc_fail(error, SC_ERROR_USAGE, N_("“%s” must begin with https://, or on the page’s own server with ./"),
                       address);
    return sc_fail(error, SC_ERROR_USAGE, N_("“%s” must begin with https://"), address);
}

static gboolean check_folder(const char *folder, GError **error) {
    for (guint i = 0; i < G_N_ELEMENTS(file_names); i++) {
        g_autofree char *path = g_build_filename(folder, file_names[i], NULL);
        g_autofree char *name = g_filename_display_name(path);
        g_autofree char *text = NULL;

        if (g_file_get_contents(path, &text, NULL, NULL) && !strstr(text, OWN_MARK))
            return sc_fail(error, SC_ERROR_INPUT, N_("%s is not of a published experiment; choose another folder"),
                           name);
    }
    return TRUE;
}

static const char *language(void) {
    /* Translators: the code of your language, as web pages name it. */
    return C_("language code", "en");
}

static void put_aids(GString *out, const char *name, const ScExperiment *experiment, ScCondition condition) {
    sc_web_open(out, name, '[');
    for (ScAid aid = 0; aid < SC_N_AIDS; aid++)
        if (experiment->conditions[aid] == condition)
            sc_web_put_text(out, NULL, sc_aid_names[aid]);
    sc_web_close(out, ']');
}

static void put_questions(GString *out, const GArray *questions) {
    sc_web_open(out, "questions", '[');

    for (guint i = 0; i < questions->len; i++) {
        const ScQuestion *question = &g_array_index(questions, ScQuestion, i);
        g_auto(GStrv) choices = sc_question_choices(question);

        sc_web_open(out, NULL, '{');
        sc_web_put_text(out, "name", question->name);
        sc_web_put_text(out, "prompt", question->prompt);
        sc_web_put_flag(out, "numeric", question->numeric);
        sc_web_open(out, "choices", '[');
        for (char **choice = choices; *choice; choice++)
            sc_web_put_text(out, NULL, *choice);
        sc_web_close(out, ']');
        sc_web_close(out, '}');
    }

    sc_web_close(out, ']');
}

/* The experiment was checked, so its levels are there. */
static ScLevel *level_named(const ScLevelSet *levels, const char *name) {
    guint index = 0;
    sc_level_set_find(levels, name, &index, NULL);
    return sc_level_set_get(levels, index);
}

static void put_level_id(GString *out, const char *member, const ScLevelSet *levels, const char *name) {
    g_autofree char *id = name ? sc_results_level_id(level_named(levels, name)) : NULL;
    sc_web_put_text(out, member, id);
}

static char *pack_design(const ScExperiment *experiment, const ScLevelSet *levels, const ScPublishing *publishing) {
    g_autoptr(GString) out = g_string_new("{");

    put_level_id(out, "practice", levels, experiment->practice);
    sc_web_open(out, "levels", '[');
    for (guint i = 0; i < experiment->levels->len; i++)
        put_level_id(out, NULL, levels, experiment->levels->pdata[i]);
    sc_web_close(out, ']');

    /* Whoever is under way goes on if the experiment is published again with other texts. */
    g_autofree char *id = g_compute_checksum_for_string(G_CHECKSUM_SHA256, out->str, -1);
    sc_web_put_text(out, "id", id);

    sc_web_put_text(out, "language", language());
    sc_web_put_experiment_words(out, experiment);
    sc_web_put_text(out, "consent", experiment->consent);
    sc_web_put_text(out, "instructions", experiment->instructions);
    put_questions(out, experiment->questions);

    sc_web_put_flag(out, "isRandom", experiment->order == SC_ORDER_RANDOM);
    sc_web_put_int(out, "leastLevels", experiment->least_levels);
    sc_web_put_real(out, "timeLimit", experiment->time_limit);
    sc_web_put_flag(out, "asksReasons", experiment->asks_reasons);
    put_aids(out, "given", experiment, SC_CONDITION_ON);
    put_aids(out, "balanced", experiment, SC_CONDITION_BALANCED);

    sc_web_put_text(out, "sendTo", given_or_null(publishing->send_to));
    sc_web_put_text(out, "completion", given_or_null(publishing->completion));
    sc_web_close(out, '}');
    return sc_web_pack(out);
}

static gboolean put_levels(GString *out, const ScExperiment *experiment, const ScLevelSet *levels,
                           const ScExploreOptions *explore, const ScJob *job, GError **error) {
    const gboolean has_hints = experiment->conditions[SC_AID_HINTS] != SC_CONDITION_OFF;
    g_autoptr(GPtrArray) names = g_ptr_array_copy(experiment->levels, NULL, NULL);
    if (experiment->practice)
        g_ptr_array_add(names, (gpointer)experiment->practice);

    sc_web_open(out, "levels", '{');
    for (guint i = 0; i < names->len; i++) {
        ScLevel *level = level_named(levels, names->pdata[i]);
        g_autofree char *id = sc_results_level_id(level);
        g_autofree char *packed = sc_web_pack_level(level, has_hints, explore, job, error);
        if (!packed)
            return FALSE;

        sc_web_put_text(out, id, packed);
        if (out->len > (gsize)SC_MAX_PUBLISHED_MB * 1000 * 1000)
            return sc_fail(error, SC_ERROR_LIMIT, N_("the levels up to %s take %.1f MB, and an experiment may have %d"),
                           level->name, (double)out->len / 1e6, SC_MAX_PUBLISHED_MB);
    }
    sc_web_close(out, '}');
    return TRUE;
}

/* One function holds all, so that no name meets those of a lab's own scripts. */
static char *write_script(const ScExperiment *experiment, const ScLevelSet *levels, const ScPublishing *publishing,
                          const ScJob *job, GError **error) {
    g_autoptr(GString) out = g_string_new("// " OWN_MARK "\n(() => {\n\"use strict\";\nconst PUBLISHED = {");
    g_autofree char *design = pack_design(experiment, levels, publishing);
    g_autofree char *style = g_strconcat(sc_web_resource("common.css"), sc_web_resource("experiment.css"), NULL);

    sc_web_put_text(out, "design", design);
    sc_web_put_text(out, "style", style);
    if (!put_levels(out, experiment, levels, &publishing->explore, job, error))
        return NULL;
    g_string_append(out, "};\n");

    for (guint i = 0; i < G_N_ELEMENTS(scripts); i++)
        g_string_append(out, sc_web_resource(scripts[i]));
    g_string_append(out, "})();\n");
    return g_string_free(g_steal_pointer(&out), FALSE);
}

static char *write_page(gboolean is_for_jatos) {
    g_autofree char *title = g_markup_escape_text(_("Puzzles"), -1);
    g_autofree char *no_script = g_markup_escape_text(_("This study needs JavaScript."), -1);
    GString *page = g_string_new(sc_web_resource("experiment.html"));

    g_string_replace(page, "@LANGUAGE@", language(), 1);
    g_string_replace(page, "@TITLE@", title, 1);
    g_string_replace(page, "@NO_SCRIPT@", no_script, 1);
    g_string_replace(page, "@HOST_SCRIPT@", is_for_jatos ? "<script src=\"jatos.js\"></script>\n" : "", 1);
    g_string_replace(page, "@RUN@", is_for_jatos ? "runInJatos" : "runAlone", 1);
    return g_string_free(page, FALSE);
}

static gboolean write_files(const char *folder, const char *script, GError **error) {
    g_autofree char *jatos = write_page(TRUE);
    g_autofree char *alone = write_page(FALSE);
    const char *const texts[G_N_ELEMENTS(file_names)] = {script, jatos, alone};

    if (g_mkdir_with_parents(folder, 0777) != 0) {
        const char *cause = g_strerror(errno);
        g_autofree char *name = g_filename_display_name(folder);
        return sc_fail(error, SC_ERROR_FAILED, "%s: %s", name, cause);
    }

    for (guint i = 0; i < G_N_ELEMENTS(file_names); i++) {
        g_autofree char *path = g_build_filename(folder, file_names[i], NULL);
        if (!sc_file_write(path, texts[i], strlen(texts[i]), error))
            return FALSE;
    }
    return TRUE;
}

gboolean sc_publish(ScStudy *study, const ScLevelSet *levels, const ScPublishing *publishing, const ScJob *job,
                    GError **error) {
    g_return_val_if_fail(study != NULL && levels != NULL && publishing != NULL && publishing->folder != NULL, FALSE);

    if (!check_address(given_or_null(publishing->send_to), TRUE, error) ||
        !check_address(given_or_null(publishing->completion), FALSE, error) || !check_folder(publishing->folder, error))
        return FALSE;

    g_auto(ScExperiment) experiment = {0};
    if (!sc_study_experiment(study, levels, &experiment, error) ||
        !sc_experiment_prepare(&experiment, levels, &publishing->explore, job, error))
        return FALSE;

    if (experiment.order == SC_ORDER_RATING)
        return sc_fail(error, SC_ERROR_INPUT,
                       N_("the order by rating needs the earlier participants’ results, which a published page does "
                          "not have; choose another order, or run the experiment in the window"));

    g_autofree char *script = write_script(&experiment, levels, publishing, job, error);
    return script && write_files(publishing->folder, script, error);
}
