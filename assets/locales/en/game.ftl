### Starting a game, its clock, and its score sheet.

language = en
decimal-point = .

action-new-game = New game…
new-title = New game
new-rules = Rules
new-standard = Standard
new-chess960 = Chess960
new-zurich = Zurich
new-position = Start position
new-draft = Draft
new-random = At random
new-given = Number or letters
new-given-field = First rank
new-given-example = 49, BNNBRQKR or LSSLTDKT
new-players = Players
new-as-white = I play White
new-as-black = I play Black
new-two-people = Two people
new-name = { $side }'s name
new-tournament = Tournament game: the device only referees, and its keys are locked
new-clock = Clock
new-no-clock = No clock
new-own-clock = Another time
new-move-limit = A draw after Black's move number
new-start = Start the game

unit-minutes = minutes
unit-seconds = seconds
unit-increment = s a move
time-control = { $base } + { $increment } s

action-start-clock = Start the clock
action-pause-clock = Pause the clock
action-correct-clock = Correct…
clock-title = Correct the clock
clock-set = Set
clock-of = { $side }'s clock: { $time }

confirm-title = Tournament game
confirm-take-back = Take back in a tournament game? Both players should agree.
confirm-take-back-yes = Take back
confirm-draw = Do both players agree to a draw?
confirm-draw-yes = Agree a draw
confirm-leave = Leave this tournament game? It is kept in the Games tab.
confirm-leave-yes = Leave the game
resign-title = Who resigns?
resign-side = { $side } resigns

moves-position = Position { $number } · { $letters }
moves-draft = Draft
setting-notation = Notation
notation-by-game = By language and rules
notation-english = English: Nf3, O-O
notation-german = German: Sf3, 0-0
notation-zurich = Zurich: Sf3, 0-0h

action-save-score-sheet = Save score sheet…
page-kind = Web page
sheet-file-name = score-sheet
sheet-title = Score sheet
sheet-event = Event
sheet-round = Round
sheet-date = Date
sheet-clock = Clock
sheet-first-rank = White's first rank
sheet-start = Start position
sheet-result = Result
sheet-white-signs = White's signature
sheet-black-signs = Black's signature
sheet-arbiter-signs = Arbiter's signature
