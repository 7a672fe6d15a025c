### What the chess computer itself says.

## Names. $role is king, queen, rook, bishop, knight or pawn; $color is white or black.

side-white = White
side-black = Black
side = { $color ->
   *[white] { side-white }
    [black] { side-black }
}
role = { $role }
role-capital = { $role ->
    [king] King
    [queen] Queen
    [rook] Rook
    [bishop] Bishop
    [knight] Knight
   *[pawn] Pawn
}
piece = { $color } { $role }

level = Level { $level } · { $time }
level-problems = problems
time-seconds = { $count } s
time-minutes = { $count } min
time-hours = { $count } h

opponent-beginner = Beginner
opponent-novice = Novice
opponent-original = Original (1984)
opponent-club = Club player
opponent-expert = Expert
opponent-master = Master
opponent-champion = Champion
opponent-full = Full strength

## How a game ended

verdict-win = { $side } wins
verdict-draw = Draw
ending-checkmate = { $verdict } by checkmate
ending-stalemate = { $verdict } by stalemate
ending-insufficient-material = { $verdict }: neither side can mate
ending-fivefold-repetition = { $verdict } by fivefold repetition
ending-seventy-five-moves = { $verdict } by the 75-move rule
ending-move-limit = { $verdict } at the move limit
ending-repetition = { $verdict } by threefold repetition
ending-fifty-moves = { $verdict } by the 50-move rule
ending-resignation = { $verdict } by resignation
ending-agreement = { $verdict } by agreement
ending-time = { $verdict } on time
ending-forfeit = { $verdict } by forfeit
ending-recorded = { $verdict }

## The prompt: a stressed lead, and the rest

prompt-off = Switched off.
    .rest = Slide the switch to ON to play.
prompt-saved = Saved.
    .rest = Slide the switch to ON to go on.
prompt-move = { side } to move:
    .rest = press a piece.
prompt-in-check = { side } is in check:
    .rest = press a piece.
prompt-claim-repetition = Third repetition:
    .rest = claim the draw, or move for { side }.
prompt-claim-fifty-moves = 50 moves without a capture or pawn move:
    .rest = claim the draw, or move for { side }.
prompt-take-back-or-move = The computer's turn:
    .rest = press TAKE BACK again, or MOVE.
prompt-selected = { role-capital } on { $square }:
    .rest = press its new square.
prompt-promoting = Pawn on { $square }:
    .rest = press its new square for a { role }, or first another piece key.
prompt-thinking = Thinking.
    .rest = MOVE plays the best move so far.
prompt-solving = Looking for a mate in up to { $moves }.
    .rest = MOVE stops the search.
prompt-no-mate = There is no mate in up to { $moves }.
    .rest = It is your move.
prompt-solving-stopped = Stopped before finding a mate.
    .rest = It is your move.
prompt-lift = The computer moves:
    .rest = press its { role } on { $square }.
prompt-place = { role-capital } to { $square }:
    .rest = press that square.
prompt-place-castling = Castling:
    .rest = press { $square }. The king ends on { $king } and the rook on { $rook }.
prompt-place-promoted = Pawn to { $square }:
    .rest = press that square. It becomes a { role }.
prompt-remove-pawn = En passant:
    .rest = press the pawn on { $square } and take it off.
prompt-lift-back = Taking back:
    .rest = press the { role } on { $square }.
prompt-place-back = Taking back:
    .rest = press { $square } and put the { role } there.
prompt-restore-pawn = Taking back:
    .rest = press { $square } and put the { piece } back there.
prompt-game-over = { $ending }.
    .rest = Press NEW GAME to play again.
prompt-level = { $level }.
    .rest = Press LEVEL again for the next.
prompt-pieces = { role-capital }s on rank { $rank }:
    .rest = White's are steady, Black's blink. Press again for more.
prompt-looking-for-hint = Hint:
    .rest = looking for a move.
prompt-hint = Hint:
    .rest = { role } from { $square } to { $to }.
prompt-choose-kind = Entering a position, { side } to move:
    .rest = press a piece key, or ENTER POS to finish.
prompt-place-kind = { side } { role }:
    .rest = press a square to add or remove one, or ENTER POS to finish.
prompt-arrange = Piece { $number } of { $of }:
    .rest = put a { piece } on { $square } and press it. Any key skips the rest.
prompt-draft = { side } places { $step ->
        [1] the dark-squared bishop
        [2] the light-squared bishop
        [3] the queen
        [4] a knight
       *[5] the other knight
    }:
    .rest = press its square on rank 1.
prompt-lamp-test = Lamp test:
    .rest = each lamp lights in turn. Any key ends the test.
prompt-switch-test = Square test:
    .rest = press squares to light their lamps. Any key ends the test.
prompt-find = Find { $square }:
    .rest = press that square.
prompt-spot = Find a { role }:
    .rest = press its square.
prompt-press-key = Your turn:
    .rest = press the { $key } key.
prompt-step-done = Well done.
    .rest = MOVE goes on to the next step.

## What the last input did

remark-castled = Castled: king on { $king }, rook on { $rook }.
remark-promoted = The pawn on { $square } is now a { role }.
remark-put-back = Put the { piece } back on { $square }.
remark-start-position = Position { $number }.
remark-board-turned = White now plays from the top.
remark-sound-on = Sound on.
remark-sound-off = Sound off.
remark-press-may-be-lost = A press may have been missed.
remark-pawns-as-usual = The pawns stand as usual.
remark-engine-failed = The engine gave no move.
remark-draw-declined = The computer declines the draw.

## Why it was refused

refusal-empty-square = There is no piece on { $square }.
refusal-other-side = The piece on { $square } is the other side's.
refusal-wrong-square = Not { $square }.
refusal-unfinished = Finish this first.
refusal-thinking = It is the computer's turn.
refusal-game-over = The game is over.
refusal-nothing-to-take-back = There is no move to take back.
refusal-no-more-pieces = No more { role }s.
refusal-no-hint = Level H has no move to show yet.
refusal-no-clock = This game has no clock.
refusal-drafting = Finish the draft first.
refusal-tournament = That key is locked in a tournament game.
refusal-no-claim = No draw can be claimed here.
refusal-no-kind = Choose a piece first.
refusal-promotion = A pawn cannot become a { role }.
refusal-entering-position = Finish the position first.
refusal-not-entering-position = Press ENTER POS first.
refusal-impossible = Impossible position: { $cause }.
refusal-not-in-lesson = That has no part in this step.
refusal-not-the-task = That move is legal, but it is not the one asked for.
refusal-that-square = That is { $square }.
refusal-that-piece = That is a { role }.
refusal-course-ended = That was the last lesson.

illegal-out-of-reach = The { role } cannot go to { $square }: { $role ->
        [king] it moves one square
        [queen] it moves in straight lines and diagonally
        [rook] it moves along ranks and files
        [bishop] it moves diagonally
        [knight] it jumps two squares one way and one to the side
       *[pawn] it moves one square forward, or two from its start
    }.
illegal-own-piece = Your own piece stands on { $square }.
illegal-blocked = The piece on { $square } is in the way.
illegal-pawn-blocked = The piece on { $square } is in the way: a pawn captures only diagonally.
illegal-nothing-to-capture = A pawn moves diagonally only to capture, and { $square } is empty.
illegal-double-step = A pawn may go two squares only on its first move.
illegal-en-passant = En passant is allowed only straight after the double step.
illegal-pinned = The { role } is pinned: the { $attacker } on { $from } would attack your king.
illegal-still-in-check = Your king would still be in check from the { $attacker } on { $from }.
illegal-attacked = The king would be in check on { $square }, from the { $attacker } on { $from }.
illegal-king-has-moved = No castling: the king has moved.
illegal-rook-has-moved = No castling: the rook from { $square } has moved.
illegal-no-right = No castling: there is no rook on that side with the right to it.
illegal-castling-blocked = No castling: the piece on { $square } is in the way.
illegal-castling-in-check = No castling while the king is in check.
illegal-crosses = No castling: the king would cross { $square }, which the { $attacker } on { $from } attacks.

impossible-missing-king = each side needs a king
impossible-too-many-kings = a side has more than one king
impossible-pawn-on-back-rank = a pawn stands on the first or last rank
impossible-opposite-check = the side not to move is in check
impossible-check = no move could have given this check
impossible-material = a side has too many pieces
impossible-castling = the castling rights do not fit the kings and rooks
impossible-en-passant = no pawn can just have passed the en passant square

## Typed moves and positions

move-not-a-move = That is not a move. Type it like Nf3 or g1f3.
move-illegal = That move is illegal here.
move-ambiguous = That could be { $first } or { $second }.
move-missing-promotion = Add the piece that the pawn becomes, as in e8Q.
rank-number = The positions are numbered 0 to 959.
rank-letter = { $letter } is not a piece's letter. Use K Q R B N or K D T L S.
rank-pieces = A first rank has a king, a queen, and two each of rook, bishop and knight.
rank-bishops = The bishops must stand on squares of different colours.
rank-king = The king must stand between the rooks.
fen-syntax = That is not a FEN: { $part ->
        [board] the board must be eight ranks of eight squares
        [turn] the side to move must be w or b
        [castling] the castling rights cannot be read
        [en-passant] the en passant square cannot be read
        [counters] the move counters must be numbers
       *[whole] it must have up to six parts
    }.

## Files

io-not-found = No such file or directory
io-no-permission = Permission denied
io-directory = Is a directory
io-full = No space left on device
io-read-only = Read-only file system

read-failed = { $path } cannot be read: { $cause }.
read-too-large = { $path } is larger than { $limit } MiB.
read-damaged = { $path } cannot be read at line { $line }, column { $column }: { $cause }.
read-inconsistent = { $path } is damaged: { $cause }.
read-other-format = { $path } is an { $found } file, not an { $expected } file.
read-newer = { $path } comes from a newer Enterprise (format { $version }). Update the program to open it.
read-foreign-name = { $path } is not named by a number, as kept games are. Open it from the Game menu.

notice-set-aside = { $cause } It has been moved to { $path }, and a new game has begun.
notice-left-alone = { $cause } It is left as it is. Games played now are kept in the Games tab.
notice-second-copy = Enterprise is already running. This copy leaves the other's game alone, and keeps its own in the Games tab.
notice-cannot-write = Cannot write to { $path }: { $cause }. Play goes on, but is not stored. Make room or allow writing there, or save the game elsewhere before you quit.
notice-writing-again = Writing works again, and everything is stored.
notice-unreadable-game = A kept game is missing from the list. { $cause }
notice-unreadable-boards = { $cause } Boards are not remembered until it is mended or deleted.

## An outside engine

opponent-other = Another engine…
engine-kind = Programs
notice-engine = { $cause } The game is safe: press MOVE to try again, or first choose another opponent.
engine-not-started = The engine { $path } cannot be started: { $detail }.
engine-exited = The engine { $path } has stopped running.
engine-silent = The engine { $path } does not answer.
engine-no-chess960 = The engine { $path } does not play Chess960.
engine-illegal-move = The engine { $path } played { $detail }, which is illegal.
