## What the solver has found

solve-mate = Mate in { $moves }.
solve-mate-stopped = Mate in { $moves }. Stopped before every key was found.
solve-no-mate = No mate in up to { $moves }.
solve-stopped = { $moves ->
    [0] Stopped.
   *[other] Stopped. No mate in up to { $moves }.
}
solve-mated = Mated in { $moves }.
solve-trying = Looking for a mate in { $moves }: { $percent }%
solve-seeking-cooks = Mate in { $moves }. Looking for more keys: { $percent }%

## enterprise solve

solve-unreadable-length = Position { $number }: “{ $word }” gives no length for the mate, or a second one.
solve-stated-mate = Position { $number } is stated as a mate in { $moves }. { $found }
solve-stated-loss = Position { $number } is stated as mated in { $moves }, which is wrong. { $found }
solve-tally = Stated lengths: { $confirmed } confirmed, { $refuted } wrong{ $unsettled ->
    [0] .
   *[other] , { $unsettled } not checked within --max and --time.
}
solve-unread = { $count ->
    [one] 1 position could not be read
   *[other] { $count } positions could not be read
}
solve-refuted = { $count ->
    [one] 1 stated length is wrong
   *[other] { $count } stated lengths are wrong
}

## The Solve tab

solve-title = { $side } to move and mate
solve-field = Problem
solve-field-hint = Paste or type a FEN or an EPD line.
solve-first-only = You pasted { $count } problems, and this is the first. The command “enterprise solve” takes a whole file.
solve-set-up = Set up…
solve-from-board = Take from the board
solve-depth = moves at most
solve-start = Solve
solve-stop = Stop
solve-how = Solve finds the shortest forced mate with every key, or proves that there is none.
solve-keys = { $count ->
    [one] There is one key.
   *[other] There are { $count } keys: the problem is cooked.
}
solve-key = key
solve-then-mate = mate in { $moves }
solve-let-defend = Try it yourself
solve-let-defend-purpose = Puts the problem on the board. You attack, and level H defends.
solve-let-attack = Let level H mate you
solve-let-attack-purpose = Puts the problem on the board. Level H attacks, and you defend.
solve-too-long = Level H plays mates in up to { $moves } moves.
