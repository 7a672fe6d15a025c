window-title = Enterprise
with-shortcut = { $purpose } ({ $keys })
keyboard = { $key ->
    [PageUp] Page Up
    [PageDown] Page Down
   *[other] { $key }
}

## Menus and tabs

menu-game = Game
menu-position = Position
menu-settings = Settings
menu-help = Help
menu-recent = Open recent
tab-play = Play
tab-learn = Learn
tab-review = Review
tab-games = Games
tab-solve = Solve

action-undo = Undo
action-undo-purpose = Go back to your last turn
action-offer-draw = Offer draw
action-claim-draw = Claim draw
action-resign = Resign
action-flip = Flip the view
action-look-first = Start of the game
action-look-back = Previous move
action-look-forward = Next move
action-look-last = Latest move
action-play-from-here = Play from here
action-play-from-here-purpose = Go on from this position. The later moves stay as a side line
action-copy-fen = Copy FEN
action-copy-pgn = Copy PGN
action-review = Review game
action-pose = Solve this position
action-enter-fen = Start from a FEN…
action-open = Open…
action-open-by-path = Open by path…
action-save = Save as…
action-save-by-path = Save by path…
action-help = How to play
action-about = About Enterprise
action-quit = Quit

setting-sound = Sound
setting-reply-at-once = Reply at once
setting-mover = I move the computer’s pieces
setting-mate-depth = Longest mate at level H
setting-mate-in = Mate in { $moves }
setting-theme = Theme
theme-system = As the system
theme-light = Light
theme-dark = Dark
setting-language = Language
language-english = English
language-german = Deutsch

## The case. Each key has its legend, its name in menus and its tooltip.

key-new-game-legend = NEW GAME
key-new-game = New game at once
key-new-game-purpose = Start a new game. This one is kept in the Games tab
key-take-back-legend = TAKE BACK
key-take-back = Take back
key-take-back-purpose = Take back one move, or stop the computer’s thinking
key-enter-pos-legend = ENTER POS
key-enter-pos = Set up position
key-enter-pos-purpose = Set up a position, or finish setting it up
key-multi-move-legend = MULTI MOVE
key-multi-move = Multi move
key-multi-move-purpose = Play both sides, with the computer as referee
key-hint-legend = HINT
key-hint = Hint
key-hint-purpose = Show a good move
key-sound-legend = SOUND/COLOUR
key-sound = Sound or colour
key-sound-purpose = Turn the sound off or on. While setting up, change the colour
key-level-legend = LEVEL
key-level = Level
key-level-purpose = Show the level. Press again for the next one
key-move-legend = MOVE
key-move = Computer moves
key-move-purpose = Let the computer play the side to move, or make it move now
-piece-key-purpose = Show where the { $pieces } stand, or choose one to set up
-promotion-key-purpose = Show where the { $pieces } stand, or choose one to set up or promote to
key-king-legend = KING
key-king = King
key-king-purpose = { -piece-key-purpose(pieces: "kings") }
key-queen-legend = QUEEN
key-queen = Queen
key-queen-purpose = { -promotion-key-purpose(pieces: "queens") }
key-rook-legend = ROOK
key-rook = Rook
key-rook-purpose = { -promotion-key-purpose(pieces: "rooks") }
key-bishop-legend = BISHOP
key-bishop = Bishop
key-bishop-purpose = { -promotion-key-purpose(pieces: "bishops") }
key-knight-legend = KNIGHT
key-knight = Knight
key-knight-purpose = { -promotion-key-purpose(pieces: "knights") }
key-pawn-legend = PAWN
key-pawn = Pawn
key-pawn-purpose = { -piece-key-purpose(pieces: "pawns") }
multi-move-on = ON

switch-off = OFF
switch-off-purpose = Switch off. The game is kept in the Games tab, and ON starts a new one
switch-on = ON
switch-on-purpose = Switch on
switch-save = SAVE
switch-save-purpose = Pause. ON goes on from here

lamp-white = WHITE
lamp-black = BLACK
lamp-check = CHECK
lamp-draw-mate = DRAW/MATE
lamp-enter-pos = ENTER POS
lamp-off = Lamp { $name }: off
lamp-lit = Lamp { $name }: lit
lamp-blinking = Lamp { $name }: blinking

square-plain = { $square }, { $content }
square-selected = { $square }, { $content }, selected
square-target = { $square }, { $content }, legal target
square-empty = empty
square-promotion = Promote to { $piece }

## The window's own prompts, each with a lead in bold

looking-back-lead = Looking back.
looking-back = Click the board to return to the game, or play from here.
carrying-out-lead = The computer moves.
carrying-out = The lamps show the squares.
taking-back-lead = Taking back.
taking-back = The lamps show the squares.
picking-lead = Promotion:
picking = choose the new piece.
placing-lead = Setting up:
placing = click a square to put this piece there, and again to remove it.

## The panel

player-you = You
player-unnamed = Player
player-waiting = { $side }
player-to-move = { $side } · to move
player-thinking = { $side } · thinking…
chooser-opponent = Opponent
chooser-level = Level
moves-title = Moves
typed-name = Type a move
typed-hint = Type a move, such as Nf3
typed-not-now = No move can be entered now. The line under the board says what comes next.

set-up-title = Set up a position
set-up-how = Drag pieces onto the board, and off it to remove them. Or choose one and click squares.
set-up-clear = Clear board
set-up-start = Start position
set-up-turn = Side to move
set-up-castling = Castling is allowed with
set-up-no-castling = No king and rook stand ready to castle
set-up-rook = Rook on { $square }
set-up-cancel = Cancel
set-up-done = Done

## Files and messages

file-kind-games = Games and positions
file-kind-pgn = PGN
file-kind-any = All files
file-opened = Opened { $name }
file-saved = Saved { $name }
file-appended = Added to the end of { $name }
file-replaced = Saved in its place in { $name }
file-exported =
    Saved { $count ->
        [one] 1 game
       *[other] { $count } games
    } in { $name }
file-exported-faulty =
    { $count ->
        [one] 1 game has a fault, and { $name } holds it only up to there.
       *[other] { $count } games have a fault, and { $name } holds each only up to there.
    }
file-not-saved = { $path } could not be saved: { $cause }. Nothing is lost; try another place.
job-open = Opening { $name }
job-paste = Reading the pasted text
job-save = Saving { $name }
fen-copied = FEN copied
pgn-copied = PGN copied
paste-subject = The pasted text
paste-refused = Only games, moves, a FEN or the path of a file can be pasted here. { $cause }
message-dismiss = Dismiss
message-dismiss-all = Dismiss all { $count }

## Dialogs

dialog-cancel = Cancel
dialog-close = Close
open-title = Open a file
open-field = Path of the file
open-example = ~/games.pgn
open-confirm = Open
save-title = Save as
save-field = Path of the file
save-example = ~/games.pgn
save-confirm = Save
save-name-game = game
save-name-games = games
fen-title = Start from a FEN
fen-field = FEN
fen-example = 8/8/8/4k3/8/8/4P3/4K3 w - - 0 1
fen-confirm = Start
replace-title = Replace the file?
replace-question = { $path } exists already. Everything that it holds now will be lost.
replace-confirm = Replace

help-learning-title = New to chess?
help-learning = The Learn tab teaches the rules and the keys on the board.
help-moving-title = Moving
help-moving = Click a piece and then its target, or drag it. To castle, move the king two squares or onto its rook. To play Black, press MOVE at the start.
help-typing-title = Typing moves
help-typing = Enter puts the cursor in the move field, and Escape leaves it. Nf3, Sf3 and g1f3 all work.
help-board-title = The board without a mouse
help-board = Tab to the board, walk with the arrow keys, and press a square with Space.
help-lamps-title = Lamps and keys
help-lamps = A rank lamp and a file lamp point at a square. The line under the board says what to do next, and each key explains itself when you point at it.
help-files-title = Your games
help-files = Everything is stored as you play. A game that you leave is kept in the Games tab. Drop a PGN file on the window to open it, or paste a game or a FEN.
help-device-keys = Keys of the device
help-games-keys = The Games tab
help-window-keys = The window

about-version = Enterprise { $version }
about-what = A chess computer after the Enterprise “S” of 1984: press the squares, read the lamps.
about-licence = Free software under the GNU General Public License, version 3 or later, with no warranty. The typeface is Inter, under the SIL Open Font License.
