### The Tournament tab.

tab-tournament = Tournament
action-redo = Redo
and-more = … and { $count } more.
more-for = More for { $what }
form-save = Save
file-kind-event = Events
file-kind-players = Lists of players

## Events

welcome-title = Run a tournament
welcome-what = Enter the players, pair the rounds and record the results, up to the cup. Up to 6 players play all against all, and more play a Swiss. Every step is stored at once, and can be undone.
event-menu = Event
event-new = New event…
event-open = Open an event…
event-earlier = Earlier events
event-details = Details and format…
event-stored = Stored in { $path }
event-no-folder = This copy of the program has no data folder to store an event in.

details-new = New event
details-title = Details and format
details-create = Create the event
details-name = Name of the event
details-name-example = Chess960 Cup 2027
details-venue = Venue
details-arbiter = Arbiter
details-time = Start time
details-deadline = Entry deadline
details-date = Date of round { $round }
details-round-robin = players or fewer play all against all
details-rounds = rounds, if more play a Swiss
details-bye = Points for a bye in a Swiss
details-colour = Top player's first colour in a Swiss
details-by-lot = By lot
details-folder = Only the name is needed now. The event is stored in { $path }.
bye-none = 0
bye-half = ½
bye-one = 1
bye-one-and-a-half = 1½
bye-two = 2

typed-date-example = d.m.yyyy
typed-time-example = hh:mm
typed-no-date = { $field }: "{ $typed }" cannot be read as one certain date. Write it like 8.1.2027 or 2027-01-08.
typed-no-time = { $field }: "{ $typed }" is not a time. Write it like 19:30.
typed-no-rating = "{ $typed }" is not a rating. Write a whole number from 100 to 3999, or nothing.

## Players

players-page = Players
players-count = { $count ->
    [0] No players yet
    [one] 1 player
   *[other] { $count } players
}
players-order = Start numbers go by rating, then by name
players-late = Entries closed on { $date }: a new one is late.
players-none = Type each name and press Enter, or paste a whole list.
players-new = New player
players-example = Name and rating, such as Anna Keller 1850
players-add = Add
players-list = Enter a list…
player-title = Edit a player
player-edit = Edit…
player-withdraw = Withdraw
player-return = Return to the event
player-remove = Remove
player-excuse = Excuse from round { $round }
player-expect = Expect in round { $round } after all
player-withdrawn = Withdrawn
player-excused = { $count ->
    [one] Excused from round { $rounds }
   *[other] Excused from rounds { $rounds }
}

list-title = Enter a list of players
list-how = One player a line, or columns copied from a spreadsheet.
list-file = Read a CSV file…
list-field = List of players
list-example = Anna Keller 1850
list-read = { $count ->
    [one] 1 player
   *[other] { $count } players
}, { $rated } with a rating.
list-enter = Enter them

ask-swiss-title = No place in the round robin
ask-swiss = The round robin has begun, and has no place for this entry. The event can go on as a Swiss of { $rounds } rounds, with all pairings and results so far.
ask-swiss-yes = Go on as a Swiss

## Rounds

round-no-date = Two games a pairing, with colours swapped
round-by-hand = Pair by hand…
pairing-board = Board { $board }
pairing-not-begun = Not started
pairing-begun = Under way
pairing-finished = Finished
pairing-agree = Agreed exceptions…
pairing-withdrawn = { $name } has withdrawn
pairing-excused = { $name } is excused
sit-out-bye = Bye
sit-out-rest = Rest
sit-out-scores = Sits out this round and scores { $points }

game-place = Board { $board }, game { $leg }
game-of-event = { $stage }, game { $leg }: { $players }
game-play = Play on this board
game-play-short = Play here
game-go-on = Go on playing
game-go-on-short = Go on
game-record = Record the result
game-record-short = Record
game-record-played = Record the game from this board…
game-play-again = Start again on this board
game-recorded = Recorded
game-with-moves = With moves
game-forfeited = Forfeit { $symbol }
game-both-lose = Scored { $symbol }
game-no-result = Remove the result
game-attach = Attach the moves…
game-view = View the game
game-award = Award the prize
game-detach = Remove the moves
result-forfeit = { $name } forfeits ({ $symbol })
result-both-forfeit = Both forfeit ({ $symbol })
result-both-lose = Both lose ({ $symbol })

next-pair = Pair round { $round }
next-settle = Settle first place
next-progress = { $games ->
    [0] No round is paired yet
   *[other] { $done } of { $games } results entered
}
ask-missing-title = Results are missing
ask-missing = If you pair now, these games count as drawn for this pairing only. Their results can still be entered later.
ask-missing-yes = Pair anyway
ask-rematches-title = This round cannot be paired by the rules
ask-rematches = Every way to pair round { $round } among those present has a rematch or a second bye. In the best of them:
ask-rematches-yes = Take the fewest rematches

by-hand-title = Pair round { $round } by hand
by-hand-how = The player on the left has White in game 1. Choosing someone who sits elsewhere swaps the two.
by-hand-white = { $board }, White
by-hand-black = { $board }, Black
by-hand-swap = { $board }: swap colours
by-hand-nobody = Nobody
by-hand-unpaired = Not paired: { $names }
by-hand-alone = Board { $board } has only one player.
by-hand-overrule = Allow this all the same
by-hand-confirm = Use these pairings

agreement-title = Agreed exceptions
agreement-single-game = One game, scored 0, 1 or 2
agreement-same-position = The same position twice
agreement-by-lot = A position by lot, with no draft
agreement-analogue-clock = 45 minutes each, with nothing added
agreement-date = Another date
agreement-place = Another place

position-title = The position of game 1
position-why = These two play the same position twice, and the moves of game 1 are not here. Its score sheet has the first rank at the top.

record-title = Record this game?
record-yes = Record { $result }
record-later = Not now
record-no-place = This game is not recorded, since the open event has no such pairing. Open its own event, or attach its moves to a game there.
record-replaces-result = This replaces the result { $old } that was entered before.
record-replaces-moves = This replaces the moves that were attached before.

attach-title = Attach the moves
attach-file = Choose a file…
attach-paste = Paste
attach-how = or drop a PGN file on the window
attach-facts = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} · { $result }
attach-swapped = In this game the two have the other colours. It may be their other game.
attach-other-names = This game names neither player. Check that it is theirs, with these colours.
attach-confirm = Attach

## Standings, cup and exports

standings-tie-breaks = Tie-breaks
standings-tie-break-order = From left to right. A tie for the cup is played off.
standings-start-number = Start number
standings-bye = Bye
standings-round = R{ $round }
standings-unfinished = Unfinished
standings-earlier = Earlier rounds
standings-later = Later rounds

cup-page = Cup
cup-open = The cup is still to be won
cup-rule = The most points win it. A tie for first place goes to a play-off.
cup-won = With the most points
cup-won-after-tie = After a tie for first place
cup-first-place = The tie
cup-play-off = Pair the play-off
cup-play-off-again = Repeat the play-off
cup-decide = Record a decision
cup-decide-for = { $name } wins
cup-no-decision = No decision
prize-no-games = A game can win it once its moves are attached.
prize-choose = For the most typical Chess960 game. The web page shows it.
prize-view = View
prize-take-back = Take the prize back

export-menu = Export
export-html = Web page…
export-score-sheets = Blank score sheets…
export-score-sheets-name = { $event }-score-sheets
export-csv = Standings as CSV…
export-trf = FIDE report (TRF)…
export-pgn = All games as PGN…

## Steps

undo-step = Undo: { $step }
redo-step = Redo: { $step }
step-details = change the details
step-enter = enter { $what }
step-enter-many = enter { $what } players
step-amend = edit { $what }
step-remove = remove a player
step-excuse = excuse { $what }
step-expect = expect { $what } after all
step-withdraw = withdraw { $what }
step-return = return { $what }
step-swiss = go on as a Swiss
step-pair = pair round { $what }
step-agree = exceptions for { $what }
step-result = { $what }
step-no-result = remove the result of { $what }
step-attach = record the game { $what }
step-detach = remove the moves of { $what }
step-play-off = pair the play-off
step-decide = decide first place
step-prize = choose the prize game
