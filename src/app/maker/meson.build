app_sources += files(
  'edit-board-input.c', 'edit-board.c', 'editor-actions.c', 'editor.c', 'generating.c', 'generator-dialog.c',
  'keeping.c', 'level-cards.c', 'order-form.c', 'window-maker.c',
)
app_uses += libs['generate']
