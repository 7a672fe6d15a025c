### The tournament, for the window, the command line and the exports alike.

# As for strftime.
date-format = %-d %B %Y
stage-round = Round { $number }
stage-play-off = { $number ->
    [1] Play-off
   *[other] Play-off { $number }
}
system-swiss = Double-Swiss
system-round-robin = round robin
event-summary = { $players ->
    [one] 1 player
   *[other] { $players } players
} · { $system } · { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
} · { $clock }

tie-break-buchholz-cut = Buchholz cut 1
tie-break-buchholz-cut-short = BH-1
tie-break-buchholz = Buchholz
tie-break-buchholz-short = BH
tie-break-sonneborn-berger = Sonneborn-Berger
tie-break-sonneborn-berger-short = SB
tie-break-direct = Direct encounter
tie-break-direct-short = DE
tie-break-wins = Wins
tie-break-wins-short = Wins

title-tied = Tied for first place: { $names }
title-in-play-off = The play-off is under way.
title-won = { $names } wins the cup.

## Why something cannot be done

objection-rematch = { $name } and { $other } have met before.
objection-second-bye = { $name } has already had a bye or a win by forfeit.
missing-result = { $name } – { $other } has no result yet.
cannot-pair-too-few = A round needs at least two players who are present.
cannot-pair-all-paired = All rounds have been paired.

desk-cannot-write = Cannot write { $path }: { $cause }. The step was not made.
desk-exists = { $path } exists already. Choose another name for the new event.
desk-outdated = Another program has just changed this event. Look at it again, and repeat the step if it still applies.
desk-no-step = There is no such step.
desk-empty-name = A player needs a name.
desk-duplicate-name = { $name } is already entered. Add an initial to tell two players apart.
desk-too-many = An event has at most { $limit } players.
desk-bad-format = An event has 1 to { $limit } rounds, a bye is worth up to 2 points, and the clock needs some time.
desk-no-seat = The round robin has no place for another player. The event can go on as a Swiss.
desk-has-been-paired = { $name } has been paired, and can only be withdrawn.
desk-already-paired = That round has been paired. Change its pairings by hand, or enter a forfeit.
desk-paired-twice = { $name } is paired twice.
desk-would-lose-result = { $name } – { $other } has a result or moves, which this would lose. Remove them first.
desk-other-result = That game's result differs from the one recorded. Check the game, or remove the result first.
desk-no-moves = The prize game needs its moves. Attach them first.
desk-unknown = That player, round or game is not in the event.

## Lists of players

entries-empty = The list names no player.
entries-no-name = Line { $line } has no name.
entries-rating = Line { $line }: "{ $word }" is not a rating. Write a whole number from 100 to 3999, or nothing.
entries-twice = Line { $line }: { $word } is on line { $first } too.
entries-extra-cell = Line { $line }: "{ $word }" is in a column with no heading. Put a name that has a comma in quotation marks.
entries-open-quote = Line { $line }: a quotation mark is not closed.
entries-passed-over = Line { $line } is not a player: { $word }
entries-unused-column = The column "{ $word }" is not used.

## Exports

table-rank = Rank
table-number = No.
table-name = Name
table-rating = Rating
table-points = Points
table-board = Board
table-game = Game { $number }
table-score = Score
table-bye = bye
table-rest = rest
table-absent = absent
table-forfeit = forfeit
page-standings = Standings
page-cross-table = Cross table
page-prize-game = The prize game
page-arbiter = Arbiter: { $name }
page-deadline = Entries close on { $date }
page-start-time = Rounds begin at { $time }
page-sits-out = { $name }: { $what }
page-rounds-legend = Each round shows the opponent's start number, the colour in game 1, and the points made.
page-after = After { $move }
page-not-paired = Not paired yet.
agreed-same-position = same position twice
agreed-single-game = one game, counted twice
agreed-analogue-clock = 45 minutes each
agreed-by-lot = position by lot

## The command line

command-made = { $path }: { $summary }
command-missing-results = Enter the missing results, or add --anyway to pair as if they were drawn.
command-cannot-be-paired = This round cannot be paired by the rules. Add --allow-rematches to take the pairing with the fewest rematches, or pair by hand with --by-hand.
command-breaks-rules = Add --allow-rematches to pair so all the same.
command-no-seat = Add --swiss for that.
command-no-round = { $stage } has not been paired.
command-no-board = { $stage } has { $boards } boards, and no board { $board }.
command-no-player = No player has the name or start number "{ $word }".
command-not-tied = First place is not tied.
command-one-bye = Only one player can have the bye.
command-one-game = The file must hold exactly one game.
