#include "web/publish-words.h"

#include "base/error.h"
#include "play/terms.h"
#include "web/data.h"

/* Most are the window's, and so have its marks for keys. */
static const struct {
    const char *name;
    const char *text;
} words[] = {
    {"welcome", N_("Welcome")},
    {"agree", N_("I _Agree")},
    {"refuse", N_("I Do _Not Agree")},
    {"aboutYou", N_("About You")},
    {"optional", N_("You can leave any question unanswered.")},
    {"noChoice", N_("no answer")},
    {"number", N_("a number")},
    {"goOn", N_("_Continue")},
    {"howToPlay", N_("How to Play")},
    {"begin", N_("_Begin")},
    {"wait", N_("One Moment…")},
    {"practice", N_("Practice")},
    {"puzzle", N_("Puzzle %d")},
    {"puzzleOf", N_("Puzzle %d of %u")},
    {"left", N_("%d:%02d left")},
    {"cancel", N_("_Cancel")},
    {"skip", N_("S_kip This Puzzle…")},
    {"skipTitle", N_("Skip This Puzzle?")},
    {"skipBody", N_("You cannot come back to it.")},
    {"skipYes", N_("_Skip")},
    {"stop", N_("_Stop Taking Part…")},
    {"stopTitle", N_("Stop Taking Part?")},
    {"stopBody", N_("You will not be shown any more puzzles.")},
    {"stopYes", N_("_Stop")},
    {"board", N_("Board")},
    {"legend", N_("Legend of the board")},
    {"undo", N_("_Undo")},
    {"restart", N_("_Restart")},
    {"hint", N_("_Hint")},
    {"erase", N_("Erase")},
    {"hintIs", N_("Hint: %s")},
    {"noHint", N_("No way to the goal is known from here.")},
    {"tried", N_("Already tried from here: %s")},
    {"typeAnswer", N_("Type your answer")},
    {"answer", N_("Answer")},
    {"noAnswer", N_("That is no answer.")},
    {"reason", N_("Reason")},
    {"why", N_("Why did you make this move? Write it down, and press Enter.")},
    {"right", N_("Right")},
    {"wrong", N_("Wrong")},
    {"howToDrag", N_("Drag a piece, or type its letter, slide it with the arrow keys and press Enter.")},
    {"howToWalk", N_("Walk and push with the arrow keys, or click a free cell or a box next to the man.")},
    {"howToType", N_("Choose a place with the pointer or the arrow keys, and type.")},
    {"howToChoose", N_("Choose with the pointer, or with the arrow keys and Enter.")},
    {"ended_solved", N_("Solved")},
    {"ended_skip", N_("Puzzle Skipped")},
    {"ended_timeout", N_("Time Is Up")},
    {"ended_wrongAnswer", N_("That Was Not the Answer")},
    {"practiceSolved", N_("Solved. That Was the Practice.")},
    {"howHard", N_("How difficult was this puzzle?")},
    {"easy", N_("very easy")},
    {"hard", N_("very hard")},
    {"finish", N_("_Finish")},
    {"next", N_("_Next Puzzle")},
    {"thanks", N_("Thank You")},
    {"nothingRecorded", N_("Nothing has been recorded.")},
    {"yourCode", N_("To have your data deleted, now or later, give the researchers this code:")},
    {"sending", N_("Your results are being sent. Please keep this page open.")},
    {"delivered", N_("Your results are saved.")},
    {"notDelivered", N_("Your results could not be sent yet. This page keeps trying. You can also save them, and give "
                        "the file to the researchers.")},
    {"pleaseSave", N_("Please save your results, and give the file to the researchers.")},
    {"save", N_("Save the Results")},
    {"complete", N_("Complete the Study")},
    {"elsewhere", N_("This Study Goes On in Another Tab")},
};

static void put_word(GString *out, const char *name, const char *text) {
    g_autoptr(GString) plain = g_string_new(text);
    g_string_replace(plain, "_", "", 0);
    sc_web_put_text(out, name, plain->str);
}

static void put_terms(GString *out, const ScExperiment *experiment) {
    g_autofree char *terms = sc_describe_terms(experiment->levels->len, experiment->least_levels,
                                               experiment->time_limit, experiment->practice != NULL);
    put_word(out, "terms", terms);
    put_word(out, "reasons", sc_describe_reasons());

    for (ScAid aid = 0; aid < SC_N_AIDS; aid++) {
        g_autofree char *name = g_strconcat("may_", sc_aid_names[aid], NULL);
        put_word(out, name, sc_describe_aid(aid));
    }
}

void sc_web_put_experiment_words(GString *out, const ScExperiment *experiment) {
    g_return_if_fail(out != NULL && experiment != NULL);

    sc_web_open(out, "words", '{');
    for (guint i = 0; i < G_N_ELEMENTS(words); i++)
        put_word(out, words[i].name, _(words[i].text));
    put_terms(out, experiment);

    for (guint count = 1; count <= 2; count++) {
        put_word(out, count == 1 ? "oneMove" : "moves", SC_PLURAL("%u move", "%u moves", count));
        put_word(out, count == 1 ? "seenOnce" : "seenOften",
                 SC_PLURAL("You have been in this position %u time before.",
                           "You have been in this position %u times before.", count));
    }
    sc_web_close(out, '}');
}
