# The model of choice against survival's conditional logit, and the generated script under lme4.
skipped <- 77 # The status by which Meson knows.
if (!requireNamespace("survival", quietly = TRUE) || !requireNamespace("lme4", quietly = TRUE)) quit(status = skipped)
library(survival)

cli <- Sys.getenv("STATESCAPE_CLI")
setwd(tempdir())
run <- function(..., to = "out.csv") {
  stopifnot(system2(cli, shQuote(c(..., "--format=csv")), stdout = to, stderr = FALSE) == 0)
  read.csv(to, check.names = FALSE)
}

# The user's column has a name that would be code if it were not quoted.
own <- 'my "odd" value'
log <- run("simulate", "lot-03", "--attempts=40", "--max-moves=40", "--bias=6", to = "log.csv")
set.seed(1)
values <- data.frame(state = run("graph", "lot-03")$state)
values[[own]] <- round(rnorm(nrow(values)), 2)
write.csv(values, "values.csv", row.names = FALSE)

terms <- c("closer", "away", "undoes", "made_possible", "log_piece_moves", "full_slide", "clears_by_depth", own)
model <- c("lot-03", "log.csv", "--values=values.csv", paste0("--terms=", paste(terms, collapse = ",")))
ours <- run("choices", model, "--per=term")
scores <- run("choices", model)
options <- run("routes", model, "--per=choice", "--script=mixed.R", to = "choices.csv")

x <- as.matrix(options[terms])
decision <- paste(options$player, options$step)
theirs <- clogit(options$chosen ~ x + strata(decision) + cluster(options$player), method = "breslow")
n_players <- length(unique(options$player))
errors <- sqrt(diag(vcov(theirs)) * n_players / (n_players - 1))

stopifnot(
  identical(ours$term, terms),
  max(abs(ours$weight - coef(theirs))) < 1e-4,
  max(abs(ours$se / errors - 1)) < 1e-4,
  max(abs(ours$high - coef(theirs) - qt(0.975, n_players - 1) * errors)) < 1e-4,
  abs(tail(scores$per_move, 1) * nrow(log) - theirs$loglik[2]) < 1e-4
)

# With as many folds as players, each is held out alone, whatever the shuffle.
few <- options$player %in% unique(options$player)[1:5]
write.csv(log[log$player %in% options$player[few], ], "few.csv", row.names = FALSE)
held_out <- 0
for (player in unique(options$player[few])) {
  seen <- few & options$player != player
  unseen <- options$player == player
  weights <- coef(clogit(options$chosen[seen] ~ x[seen, c("closer", "full_slide")] + strata(decision[seen])))
  odds <- exp(x[unseen, c("closer", "full_slide")] %*% weights)[, 1]
  held_out <- held_out + sum(log((odds / ave(odds, decision[unseen], FUN = sum))[options$chosen[unseen] == 1]))
}
folded <- tail(run("choices", "lot-03", "few.csv", "--terms=closer,full_slide"), 1)
stopifnot(abs(folded$held_out_per_move * folded$moves - held_out) < 1e-2)

# The script estimates the same weights from a sample of the alternatives.
commandArgs <- function(...) "choices.csv"
source("mixed.R")
mixed <- summary(model)$coefficients
stopifnot(nrow(mixed) == length(terms), all(abs(mixed[, 1] - ours$weight) < 3.5 * mixed[, 2]))
