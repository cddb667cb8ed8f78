#include "inputs/options.h"

#include "base/error.h"
#include "inputs/fields.h"
#include "puzzles/registry.h"

static gboolean set_option(const char *option, const char *value, gpointer inputs, GError **error) {
    return sc_inputs_set(inputs, option + strlen("--"), value ? value : "1", error);
}

static GOptionEntry entry_for(const ScInputField *input) {
    GOptionEntry entry = {
        .long_name = input->field.name,
        .arg = G_OPTION_ARG_CALLBACK,
        .arg_data = set_option,
        .description = input->field.help,
        .arg_description = input->field.form,
    };

    if (input->field.type == SC_FIELD_FLAG)
        entry.flags |= G_OPTION_FLAG_NO_ARG;
    if (input->adds_up)
        entry.flags |= SC_OPTION_FLAG_ADDS_UP;
    return entry;
}

static void add_subject(ScCommandLine *line, ScInputs *inputs, ScSubject subject, const char *heading,
                        const char *names) {
    g_autoptr(GArray) entries = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));
    for (const ScInputField *input = sc_input_fields; input->field.name; input++) {
        const GOptionEntry entry = entry_for(input);
        if (input->subject == subject)
            g_array_append_val(entries, entry);
    }

    sc_command_line_add(line, heading, (const GOptionEntry *)entries->data, names, inputs);
}

static gboolean is_listed(const char *name, const char *names) {
    return !names || sc_key_position(name, names) >= 0;
}

static gboolean is_obeyed(const ScPuzzle *puzzle, const ScSetting *setting, const char *names) {
    static const char *const kind_names[] = {
        [SC_SETTING_OTHER] = SC_OTHER_SETTINGS,
        [SC_SETTING_METRIC] = SC_METRIC_SETTINGS,
        [SC_SETTING_GOAL] = SC_GOAL_SETTINGS,
        [SC_SETTING_READING] = SC_READING_SETTINGS,
    };

    if (names && !puzzle->design && is_listed(SC_ONLY_DESIGNS, names))
        return FALSE;
    return is_listed(kind_names[setting->kind], names) || is_listed(puzzle->name, names);
}

static void add_puzzle(ScCommandLine *line, ScInputs *inputs, const ScPuzzle *puzzle, const char *names) {
    const ScSetting *const lists[] = {puzzle->settings, puzzle->formats.settings};
    g_autoptr(GArray) entries = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));

    for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
        for (const ScSetting *setting = lists[i]; setting && setting->name; setting++) {
            const GOptionEntry entry = sc_setting_option(setting, set_option);
            if (is_obeyed(puzzle, setting, names))
                g_array_append_val(entries, entry);
        }
    }

    if (entries->len > 0)
        sc_command_line_add(line, _(puzzle->title), (const GOptionEntry *)entries->data, NULL, inputs);
}

void sc_inputs_add_options(ScInputs *inputs, ScCommandLine *line, const char *names) {
    g_return_if_fail(inputs != NULL && line != NULL);

    add_subject(line, inputs, SC_SUBJECT_LEVELS, _("Levels"), names);
    add_subject(line, inputs, SC_SUBJECT_CONVENTIONS, _("Conventions"), names);
    for (const ScPuzzle *const *puzzle = sc_puzzles; *puzzle; puzzle++)
        add_puzzle(line, inputs, *puzzle, names);
    add_subject(line, inputs, SC_SUBJECT_FILES, _("Reading files"), names);
    add_subject(line, inputs, SC_SUBJECT_PLAYERS, _("Players"), names);
    add_subject(line, inputs, SC_SUBJECT_RUNNING, _("Running"), NULL);
}

void sc_inputs_follow_endings(ScInputs *inputs, const ScCommandLine *line, const char *const *paths) {
    g_return_if_fail(inputs != NULL && line != NULL && paths != NULL);

    if (sc_command_line_has(line, "puzzle"))
        return;

    for (const char *const *path = paths; *path; path++) {
        const ScPuzzle *puzzle = sc_puzzle_of_file(*path);
        if (puzzle)
            inputs->puzzle = puzzle;
    }
}

gboolean sc_inputs_check_options(const ScInputs *inputs, const ScCommandLine *line, GError **error) {
    g_return_val_if_fail(inputs != NULL && line != NULL, FALSE);

    if (!sc_inputs_check_settings(inputs, error))
        return FALSE;

    const ScPuzzle *puzzle = inputs->puzzle;
    g_autofree char *wrong_puzzle = g_strdup_printf(_("does not apply to the puzzle “%s”"), puzzle->name);
    if (!puzzle->rules.moves_to_goal && !sc_command_line_refuse(line, "expand", wrong_puzzle, error))
        return FALSE;

    if (!puzzle->rules.can_lose && !sc_command_line_refuse(line, "fold-dead", wrong_puzzle, error))
        return FALSE;

    if (sc_command_line_has(line, "fold-dead") &&
        !sc_command_line_refuse(line, "keep-dead", _("contradicts --fold-dead"), error))
        return FALSE;
    if (sc_command_line_has(line, "through-finals") &&
        !sc_command_line_refuse(line, "stop-at-finals", _("contradicts --through-finals"), error))
        return FALSE;
    return inputs->playing.pseudonyms || sc_command_line_refuse(line, "keep-columns", _("needs --pseudonyms"), error);
}

gboolean sc_inputs_refuse_settings(const ScCommandLine *line, const char *reason, GError **error) {
    g_return_val_if_fail(line != NULL && reason != NULL, FALSE);

    for (const ScPuzzle *const *puzzle = sc_puzzles; *puzzle; puzzle++)
        for (const ScSetting *setting = (*puzzle)->settings; setting && setting->name; setting++)
            if (!sc_command_line_refuse(line, setting->name, reason, error))
                return FALSE;
    return TRUE;
}
