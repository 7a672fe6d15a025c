## The list

games-played-here = Played here
games-pasted = Pasted text
games-listing = Reading the games…
games-count =
    { $count ->
        [0] No games yet
        [one] 1 game
       *[other] { $count } games
    }{ $faulty ->
        [0] { "" }
       *[other] { " " }· { $faulty } with a fault
    }
games-found = { $count } found
games-none = Every game that you play is listed here, finished or not.
games-none-found = No game has all of these words.
games-invitation = Open a file of games, drop it here, or paste a game.
games-search = Search
games-search-hint = Search players, events, dates and results
games-sort = Sort by
games-reverse = Reverse the order
sort-latest = Last played
sort-file = Place in the file
sort-white = White’s name
sort-black = Black’s name
sort-event = Event
sort-date = Date
sort-result = Result
sort-length = Length
sort-faults = Faults first

## A game

games-players = { $white } – { $black }
games-number = No. { $number }
games-round = Round { $round }
games-on-the-board = On the board
games-unfinished = unfinished
games-faulty = Fault
games-length =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
games-position = Position { $fen }

## Actions

games-previous = Previous game
games-next = Next game
games-page-up = Ten back
games-page-down = Ten on
games-alternative = Side line
games-resume = Resume
games-put-on-board = Put on the board
games-open-to-fault = Open up to the fault
games-go-to-board = Go to the board
games-export = Export…
games-export-list = Export list…
games-close-file = Close file
games-delete = Delete
games-deleted = Deleted { $players }

## PGN's annotation glyphs. The typeface lacks the Informator's signs, so these are their usual typed forms.

glyph =
    { $number ->
        [1] !
        [2] ?
        [3] !!
        [4] ??
        [5] !?
        [6] ?!
        [7] forced
        [8] forced
        [10] =
        [11] =
        [12] =
        [13] unclear
        [14] +=
        [15] =+
        [16] +/−
        [17] −/+
        [18] +−
        [19] −+
        [20] +−
        [21] −+
        [22] zugzwang
        [23] zugzwang
        [32] development
        [33] development
        [36] initiative
        [37] initiative
        [40] attack
        [41] attack
        [44] compensation
        [45] compensation
        [132] counterplay
        [133] counterplay
        [138] time trouble
        [139] time trouble
        [140] with the idea
        [142] better
        [146] N
       *[other] ${ $number }
    }
