### The Review tab.

review-none = A tournament game can be reviewed once it is over. For any other game, choose “Review game” in the Games tab.
review-running = Reviewing the game: { $percent }%
review-stopped = Stopped at { $percent }%
review-stop = Stop
review-restart = Start again
review-graph = White’s chances through the game
review-slips = { $slip ->
    [inaccuracy] Inaccuracies
    [mistake] Mistakes
   *[blunder] Blunders
}
review-fault = { $slip ->
    [inaccuracy] Inaccuracy.
    [mistake] Mistake.
   *[blunder] Blunder.
} { $better } was better.
review-chances = The chances fell from { $before }% to { $after }%.
review-how = The Up and Down keys go from fault to fault.
review-side-line = A side line
review-how-back = Click the graph to return to the game.
review-live = Live analysis
review-depth = Depth { $depth }
review-try-again = Try again from here
review-try-again-purpose = Play on against the computer from this position, or from just before a fault. The game itself stays as it is.
review-export = Export with notes…

standing-even = The game is even ({ $score })
standing-better = { $side } is better ({ $score })
standing-winning = { $side } is winning ({ $score })
standing-mate = { $moves ->
    [0] { $side } has mated
   *[other] { $side } mates in { $moves }
}
