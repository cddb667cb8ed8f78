# Explores the rules of a puzzle, and writes its graph for `statescape-cli --puzzle graph`.
# Copy this file next to your own, and source() it. It needs only base R.

# Gives list(3, 3, "left") as 3_3_left.
plain_name <- function(state) {
  paste(unlist(state), collapse = "_")
}

.board_text <- function(board) {
  rows <- if (is.matrix(board)) split(board, row(board)) else if (is.list(board)) board else strsplit(board, "")

  texts <- vapply(rows, function(row) {
    cells <- trimws(as.character(row))
    cells[is.na(cells) | cells == ""] <- "."
    if (any(grepl("[[:space:]/,;]", cells))) {
      stop("a cell of a board cannot hold a space, a slash, a comma or a semicolon: ", toString(cells))
    }

    # Without a space in the row, each character would be a cell.
    if (length(cells) == 1 && nchar(cells) > 1) cells <- c(cells, ".")
    paste(cells, collapse = " ")
  }, "")

  paste(texts, collapse = "/")
}

.colors_text <- function(colors) {
  codes <- grDevices::rgb(t(grDevices::col2rgb(unlist(colors))), maxColorValue = 255)
  paste0(names(colors), "=", codes, collapse = " ")
}

# Each row is a named vector of texts. The bytes are UTF-8 whatever the locale.
.write_rows <- function(rows, path) {
  columns <- c("source", "target", "move", "key", "directed", "start", "final", "board", "colors")
  columns <- union(columns, unlist(lapply(rows, names)))

  line <- function(cells) {
    cells[is.na(cells)] <- ""
    paste0('"', gsub('"', '""', enc2utf8(cells), fixed = TRUE), '"', collapse = ",")
  }
  writeLines(c(line(columns), vapply(rows, function(row) line(row[columns]), "")), path, useBytes = TRUE)
}

# Writes every state that can be reached from `start` or from those in the list `also`, and returns their number.
#
# moves   gives the legal moves of a state, as list(name of the move = next state).
# name    gives the text by which logs and tables know a state.
# facts   gives list(name = number or category) for a state.
# board   gives a state's picture: a matrix of cells, a text for each row, or a list of rows of cells.
# colors  is c(text of a cell = any colour of R).
# keys    is c(name of a move = one character, "up", "down", "left" or "right").
write_graph <- function(path, start, moves, is_goal, name = plain_name, facts = NULL, board = NULL, colors = NULL,
                        keys = NULL, also = list(), max_states = 100000) {
  states <- list()
  places <- new.env()

  visit <- function(state) {
    text <- trimws(name(state))
    if (length(text) != 1 || is.na(text) || text == "") stop("a state needs one name: ", deparse(state))

    place <- places[[text]]
    if (is.null(place)) {
      if (length(states) == max_states) stop("the puzzle has more than max_states = ", length(states), " states")
      states[[length(states) + 1]] <<- state
      places[[text]] <- length(states)
    } else if (!identical(states[[place]], state) &&
               !isTRUE(all.equal(states[[place]], state, check.attributes = FALSE))) {
      stop("the states ", deparse(states[[place]]), " and ", deparse(state), " are both called ", text)
    }
    text
  }

  for (state in c(list(start), also)) visit(state)

  state_rows <- list()
  move_rows <- list()

  while (length(state_rows) < length(states)) {
    state <- states[[length(state_rows) + 1]]
    source <- visit(state)

    row <- c(source = source, final = as.integer(is_goal(state)))
    if (!is.null(board)) row[["board"]] <- .board_text(board(state))
    known <- if (!is.null(facts)) Filter(Negate(is.null), as.list(facts(state)))
    for (fact in names(known)) row[[paste0("fact_", fact)]] <- as.character(known[[fact]])
    state_rows[[length(state_rows) + 1]] <- row

    after <- Filter(Negate(is.null), moves(state))
    if (length(after) > 0 && is.null(names(after))) stop("the moves of ", source, " have no names")

    for (i in seq_along(after)) {
      move <- names(after)[[i]]
      key <- if (move %in% names(keys)) keys[[move]] else ""
      move_rows[[length(move_rows) + 1]] <-
        c(source = source, target = visit(after[[i]]), move = move, key = key, directed = 1)
    }
  }

  state_rows[[1]][["start"]] <- 1
  if (length(colors) > 0) state_rows[[1]][["colors"]] <- .colors_text(colors)

  .write_rows(c(state_rows, move_rows), path)
  invisible(length(states))
}
