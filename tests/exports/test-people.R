# Plays the Tower of London with planted skill, learning and hesitation. Compares `learning`, `skill` and `hesitation`
# with what was planted, and with R's lm on moves that this script has described by itself.
if (!requireNamespace("sandwich", quietly = TRUE)) quit(status = 77)
set.seed(1)

# The puzzle

pegs_of <- function(state) strsplit(paste0(state, "|"), "|", fixed = TRUE)[[1]]

successors <- function(state) {
  found <- character()
  for (from in 1:3) for (to in setdiff(1:3, from)) {
    pegs <- pegs_of(state)
    height <- nchar(pegs[from])
    if (height == 0 || nchar(pegs[to]) == 4 - to) next
    pegs[to] <- paste0(pegs[to], substring(pegs[from], height))
    pegs[from] <- substring(pegs[from], 1, height - 1)
    found[paste0(LETTERS[from], LETTERS[to])] <- paste(pegs, collapse = "|")
  }
  found
}

distances_from <- function(state, arcs) {
  distances <- setNames(0, state)
  while (length(distances) < 36) {
    new <- setdiff(unlist(lapply(names(distances), arcs)), names(distances))
    distances[new] <- max(distances) + 1
  }
  distances
}

start <- "rg|b|"
from_start <- distances_from(start, successors)
arcs <- sapply(names(from_start), successors, simplify = FALSE)

places <- function(state) {
  padded <- paste(formatC(pegs_of(state), width = -3), collapse = "")
  vapply(c("r", "g", "b"), function(ball) as.integer(regexpr(ball, padded)), 0L)
}

make_level <- function(goal) {
  to_goal <- distances_from(goal, function(state) arcs[[state]])
  misplaced <- vapply(names(arcs), function(state) sum(places(state) != places(goal)), 0)
  needed <- setNames(0, goal)
  for (state in names(to_goal)[-1]) {
    closer <- arcs[[state]][to_goal[arcs[[state]]] < to_goal[state]]
    needed[state] <- min(needed[closer] + (misplaced[closer] > misplaced[state]))
  }
  list(goal = goal, to_goal = to_goal, misplaced = misplaced, needed = needed)
}

goals <- names(sort(from_start))[round(seq(8, 36, length.out = 16))]
levels <- lapply(goals, make_level)

# The players

planted_learning <- -0.15
planted_hesitation <- 0.3
n_players <- 60
slowness <- rnorm(n_players, sd = 0.4)

play <- function(level, pace) {
  state <- start
  visited <- character()
  moves <- list()
  while (state != level$goal && (length(moves) == 0 || runif(1) > 0.03)) {
    open <- arcs[[state]]
    closer <- level$to_goal[open] < level$to_goal[state]
    odd <- level$misplaced[open] > level$misplaced[state]
    best <- closer & level$needed[open] + odd == level$needed[state]
    i <- sample(length(open), 1, prob = ifelse(closer, 12, 1) * ifelse(odd, 0.4, 1))
    first <- length(moves) == 0
    moves[[length(moves) + 1]] <- list(
      move = names(open)[i], time_ms = round(2000 * exp(pace + first + planted_hesitation * odd[[i]] + rnorm(1, sd = 0.2))),
      to_goal = level$to_goal[[state]], open = length(open), chance = mean(closer), first = first,
      revisit = state %in% visited, undoes = !first && open[[i]] == visited[length(visited)], closer = closer[[i]],
      odd = odd[[i]], due = all(odd[closer]), best_share = if (best[i]) mean(odd[best]) else NA,
      solves = open[[i]] == level$goal)
    visited <- c(visited, state)
    state <- open[[i]]
  }
  as.data.frame(lapply(setNames(nm = names(moves[[1]])), function(name) unlist(lapply(moves, `[[`, name))))
}

# Levels get harder as a player goes on, and the quick players get the hard ones. So raw means hide both.
moves <- list()
trials <- list()
for (player in seq_len(n_players)) {
  got <- sample(16, sample(5:10, 1), prob = exp(-slowness[player] * (1:16)))
  got <- got[order(got + rnorm(length(got), sd = 4))]
  for (position in seq_along(got)) {
    ids <- data.frame(player = sprintf("p%02d", player), level = paste0("l", got[position]))
    level <- levels[[got[position]]]
    pace <- slowness[player] + planted_learning * log2(position) + 0.1 * got[position]
    first <- cbind(ids, attempt = 1, play(level, pace))
    all <- if (any(first$solves)) first else rbind(first, cbind(ids, attempt = 2, play(level, pace)))
    cost <- function(sum) if (any(all$solves)) log(sum) else NA

    moves[[length(moves) + 1]] <- all
    trials[[length(trials) + 1]] <- cbind(ids, position, solved = any(first$solves) + 0,
      optimal = (any(first$solves) && nrow(first) == level$to_goal[[start]]) + 0,
      log_moves = cost(nrow(all)), log_time = cost(sum(all$time_ms) / 1000))
  }
}
moves <- do.call(rbind, moves)
trials <- do.call(rbind, trials)

paths <- c(tempfile(fileext = ".csv"), tempfile(fileext = ".csv"))
write.csv(data.frame(level = paste0("l", 1:16), board = paste0("london:", start, ">", goals)), paths[1], row.names = FALSE)
write.csv(data.frame(moves[c("player", "level", "attempt", "move")], rt_ms = moves$time_ms), paths[2], row.names = FALSE)

# The comparison

statescape <- function(command, ...) {
  arguments <- c(command, paths, "--puzzle=towers", "--format=csv", ...)
  read.csv(text = system2(Sys.getenv("STATESCAPE_CLI"), arguments, stdout = TRUE))
}

expect <- function(ours, theirs) {
  theirs <- as.vector(theirs)
  agrees <- length(ours) == length(theirs) && all(abs(ours - theirs) <= 1e-6 * abs(theirs) + 1e-10)
  if (!isTRUE(agrees)) stop(deparse(sys.call()), ": ", toString(ours), " is not ", toString(theirs))
}

# The estimates are those of the whole model. The jackknife is of what the effects leave.
expect_terms <- function(estimates, lows, y, terms, data, tested) {
  whole <- tail(coef(lm(y ~ player + level + terms, data)), ncol(terms))
  rest <- lm(resid(lm(y ~ player + level, data)) ~ 0 + resid(lm(terms ~ player + level, data)))
  se <- sqrt(diag(sandwich::vcovCL(rest, cluster = data$player, type = "HC3", cadjust = FALSE)))
  expect(estimates, whole[tested])
  expect(lows, (whole - qt(0.975, length(unique(data$player)) - 1) * se)[tested])
}

curves <- statescape("learning")
trends <- statescape("learning", "--per=measure")
skills <- statescape("skill")

for (measure in c("solved", "optimal", "log_moves", "log_time")) {
  data <- trials[!is.na(trials[[measure]]), ]
  y <- data[[measure]]

  trend <- trends[trends$measure == measure, ]
  expect_terms(trend$per_doubling, trend$per_doubling_low, y, cbind(log2(data$position)), data, 1)

  stage <- factor(ceiling(log2(data$position)))
  curve <- curves[curves$measure == measure, ]
  expect(curve$raw_mean, tapply(y, stage, mean))
  expect_terms(curve$change[-1], curve$change_low[-1], y, model.matrix(~stage)[, -1], data, 1:4)

  model <- lm(y ~ 0 + player + level + log2(position), data)
  players <- seq_len(n_players)
  lead <- (diag(n_players) - 1 / n_players) * if (startsWith(measure, "log")) -1 else 1
  se <- sqrt(diag(lead %*% vcov(model)[players, players] %*% lead))
  skill <- skills[skills$measure == measure, ]
  expect(skill$skill, lead %*% coef(model)[players])
  expect(skill$skill_high, skill$skill + qt(0.975, model$df.residual) * se)
}

# These are still of the last measure, the time.
stopifnot(trend$per_doubling_low < planted_learning, planted_learning < trend$per_doubling_high)
stopifnot(tail(curve$raw_change, 1) > 0, tail(curve$change_high, 1) < 0)
stopifnot(cor(skill$skill, -slowness) > 0.9, cor(-skill$raw_mean, -slowness) < 0.3)

tests <- statescape("hesitation")
rownames(tests) <- tests$test

expect_test <- function(name, data, response, terms) {
  columns <- model.matrix(update(terms, ~ log(to_goal) + I(1 / to_goal) + log(open) + chance + revisit + .), data)[, -1]
  expect(tests[name, "moves"], nrow(data))
  expect_terms(tests[name, "effect"], tests[name, "effect_low"], data[[response]] + 0, columns, data, ncol(columns))
}

moves$log_time <- log(moves$time_ms / 1000)
timed <- moves[!moves$first, ]
expect_test("time_before", timed, "log_time", ~ undoes + closer + odd)
expect_test("time_before_right", timed[timed$closer, ], "log_time", ~ undoes + odd)
expect_test("time_when_due", timed, "log_time", ~ undoes + due)
expect_test("closer_when_due", moves, "closer", ~ first + due)

free <- moves[which(moves$best_share > 0 & moves$best_share < 1), ]
model <- lm(odd - best_share ~ 1, free)
expect(tests["taken_at_once", "effect"], coef(model))
expect(tests["taken_at_once", "se"], sqrt(sandwich::vcovCL(model, cluster = free$player, type = "HC3", cadjust = FALSE)))

stopifnot(tests["time_before", "effect_low"] < planted_hesitation, planted_hesitation < tests["time_before", "effect_high"])
stopifnot(tests[c("closer_when_due", "taken_at_once"), "effect_high"] < 0)

means <- subset(statescape("hesitation", "--per=distance"), test == "time_before")
expect(means$mean, exp(aggregate(log_time ~ odd + to_goal, timed, mean)$log_time))
