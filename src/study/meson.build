sources = files(
  'attempts-store.c', 'attempts.c', 'captions.c', 'conflicts.c', 'erase.c', 'experiment-join.c', 'experiment.c', 'level-order.c', 'export.c',
  'facts.c', 'fields.c', 'figures.c', 'file.c', 'forgotten.c', 'layouts.c', 'levels.c', 'merge.c', 'move-names.c', 'notes.c',
  'outside.c', 'participants.c', 'pins.c', 'players.c', 'prepared-panel.c', 'pseudonymise.c', 'recorder.c', 'results.c', 'results-files.c',
  'recipes.c', 'schema.c', 'settings.c', 'spellings.c', 'sql.c', 'stored-attempt.c', 'study.c', 'trial-ratings.c', 'twins.c')
uses = [json_glib, libs['choice'], libs['inputs'], libs['models'], libs['play'], libs['render'], sqlite]
