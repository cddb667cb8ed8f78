# Missionaries and cannibals: all must cross a river, and the missionaries must nowhere be outnumbered.
# A state tells who is on the left bank, and where the boat is.
source("statescape.R")

is_safe <- function(m, c) m == 0 | m >= c

write_puzzle <- function(path, missionaries, cannibals, seats) {
  loads <- subset(expand.grid(c = 0:seats, m = 0:seats), m + c > 0 & m + c <= seats & is_safe(m, c))
  loads$name <- paste0(strrep("M", loads$m), strrep("C", loads$c))

  is_legal <- function(state) {
    state$m %in% 0:missionaries && state$c %in% 0:cannibals &&
      is_safe(state$m, state$c) && is_safe(missionaries - state$m, cannibals - state$c)
  }

  moves <- function(state) {
    sign <- if (state$boat == "left") -1 else 1
    bank <- if (state$boat == "left") "right" else "left"
    crossings <- Map(function(m, c) list(m = state$m + sign * m, c = state$c + sign * c, boat = bank), loads$m, loads$c)
    Filter(is_legal, setNames(crossings, loads$name))
  }

  board <- function(state) {
    width <- max(missionaries, cannibals)
    row <- function(letter, on_left, total, river) {
      sprintf("%*s%s%-*s", width, strrep(letter, on_left), river, width, strrep(letter, total - on_left))
    }
    c(row("M", state$m, missionaries, "~~"), row("C", state$c, cannibals, if (state$boat == "left") "=~" else "~="))
  }

  facts <- function(state) {
    list("missionaries across" = missionaries - state$m, "cannibals across" = cannibals - state$c, boat = state$boat)
  }

  write_graph(
    path,
    start = list(m = missionaries, c = cannibals, boat = "left"),
    moves = moves,
    is_goal = function(state) state$m == 0 && state$c == 0,
    facts = facts,
    board = board,
    colors = c(M = "#0072b2", C = "#e69f00", "~" = "#a6d8f0", "=" = "#6b4423"),
    keys = head(setNames(seq_along(loads$name), loads$name), 9)
  )
}

# Only when this file is run, and not when it is sourced.
if (sys.nframe() == 0) {
  arguments <- commandArgs(trailingOnly = TRUE)
  numbers <- strtoi(arguments[1:3])
  if (length(arguments) != 4 || anyNA(numbers)) stop("usage: Rscript missionaries.R MISSIONARIES CANNIBALS SEATS FILE")

  write_puzzle(arguments[[4]], numbers[[1]], numbers[[2]], numbers[[3]])
}
