# Only a build that tests/fuzz/run has set up can link it. Others compile it, so that the linter knows its flags.
if fuzzing
  executable('fuzz', 'fuzz.c', dependencies: [support, libs['shard']], link_args: '-fsanitize=fuzzer')
else
  static_library('fuzz', 'fuzz.c', dependencies: [support, libs['shard']])
endif
