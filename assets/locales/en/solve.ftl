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
