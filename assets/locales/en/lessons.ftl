### The Learn tab. Each step has its explanation, its task, and what is said once that is done.

learn-title = Learn chess
learn-count = { $done } of { $all } lessons finished. Your game waits while you learn.
learn-begin = Begin
learn-go-on = Go on learning
learn-steps = { $count ->
    [one] 1 step
   *[other] { $count } steps
}
learn-finished = Finished
learn-all = All lessons
learn-step = Step { $number } of { $of }
learn-back = Previous step
learn-again = Again
learn-next = Next
learn-skip = Skip
chapter-pieces = The board and the pieces
chapter-special = Special moves
chapter-ends = How a game ends
chapter-chess960 = Chess960
chapter-device = The chess computer

lesson-board = The board
lesson-board-1 = The board has eight files, a to h, and eight ranks, 1 to 8. A square is named by its file and its rank. The lamps at the edge point at a square in the same way.
    .task = Press e4, then c6, then h3.
    .done = Every square has such a name, and moves are written with them.
lesson-board-2 = Each side starts with two rooks in the corners, two knights beside them, two bishops, a queen and a king. Eight pawns stand in front. The queen starts on a square of her own colour.
    .task = Press each piece as the line under the board names it.
    .done = Those are all six kinds of piece.
lesson-board-3 = White moves first, and then the sides take turns. To move, press the piece and then the square that it goes to.
    .task = Move the pawn from e2 to e4.
    .done = Black has answered, and it would be your turn again.

lesson-rook = The rook
lesson-rook-1 = The rook moves along its rank or its file, as far as you like.
    .task = Press the rook to see its squares, and move it to any of them.
    .done = On an empty board a rook always has 14 squares.
lesson-rook-2 = A rook cannot jump. The computer refuses an illegal move, and says why.
    .task = Try to move the rook to d8.
    .done = Your own pawn stops it. Only the knight can jump.

lesson-bishop = The bishop
lesson-bishop-1 = The bishop moves diagonally, as far as the way is free.
    .task = Move the bishop to any of its squares.
    .done = It began on a dark square, and it is on a dark square again.
lesson-bishop-2 = A bishop never leaves its colour. A square that is not on its diagonals takes two moves.
    .task = Bring the bishop to d6 in two moves.
    .done = Each side has one bishop for the light squares and one for the dark.

lesson-queen = The queen
lesson-queen-1 = The queen moves like a rook or like a bishop. She is the strongest piece.
    .task = Move the queen to any of her squares.
    .done = From the centre she reaches 27 squares.
lesson-queen-2 = Even the queen must keep to one straight line in a move.
    .task = Try to move her to e6.
    .done = That would be a knight’s move, the one thing that she cannot do.

lesson-knight = The knight
lesson-knight-1 = The knight goes two squares in a straight line and one to the side, like the letter L.
    .task = Move the knight to any of its eight squares.
    .done = A knight changes its square’s colour with every move.
lesson-knight-2 = The knight jumps over whatever stands in between.
    .task = Bring a knight out over the pawns.
    .done = The jumped pieces stay where they are.

lesson-king = The king
lesson-king-1 = The king moves one square in any direction. The whole game is about him: whoever cannot save their king has lost.
    .task = Move the king.
    .done = He is slow, so he needs protection while many pieces are on the board.
lesson-king-2 = The king may never move to a square that the other side attacks.
    .task = Try to move him to e4.
    .done = For the same reason, two kings never stand next to each other.

lesson-pawn = The pawn
lesson-pawn-1 = A pawn moves one square forward, and never back. On its first move it may go two.
    .task = Move the pawn two squares to e4, and then one more.
    .done = From now on it goes one square at a time.
lesson-pawn-2 = Any piece straight ahead stops a pawn.
    .task = Try to move the pawn to e5.
    .done = The two pawns block each other.

lesson-captures = Capturing
lesson-captures-1 = A piece captures by moving onto the square of an enemy piece, which leaves the board. You never have to capture.
    .task = Take the knight with the rook.
    .done = A capture takes two presses, like any move.
lesson-captures-2 = Only the pawn captures differently from how it moves: one square diagonally forward.
    .task = Capture with the pawn.
    .done = It has changed its file, and is no longer blocked.
lesson-captures-3 = Counted in pawns, a knight or a bishop is worth about 3, a rook 5 and the queen 9.
    .task = Take the most valuable piece that you can.
    .done = Before each capture, look whether the other side can take back.

lesson-castling = Castling
lesson-castling-1 = Once in a game, king and rook may move together. The king goes two squares towards the rook, and the rook jumps to his other side.
    .task = Castle short: move the king to g1.
    .done = The king is safe behind his pawns. On a real board, move the rook without pressing.
lesson-castling-2 = It works on the other side too. The king again goes two squares, and the rook has further to jump.
    .task = Castle long: move the king to c1.
    .done = The rook has landed on d1.

lesson-no-castling = Forbidden castling
lesson-no-castling-1 = Six things forbid castling. The first: a piece stands between king and rook.
    .task = Try to move the king to g1.
    .done = Once the bishop has gone, you may castle.
lesson-no-castling-2 = The second: the king has moved, even if he has come back.
    .task = Move the king to f1 and back to e1. Then try to castle.
    .done = This right is lost for good, on both sides.
lesson-no-castling-3 = The third: that rook has moved.
    .task = Move the rook to g1 and back to h1. Then try to castle.
    .done = With another rook that has not moved, you could still castle.
lesson-no-castling-4 = The fourth: the king is attacked. Castling is no way out of a check.
    .task = Try to castle.
    .done = An earlier check does not matter, as long as the king has not moved.
lesson-no-castling-5 = The fifth: the king would cross a square that is attacked.
    .task = Try to castle.
    .done = The bishop guards f1.
lesson-no-castling-6 = The sixth: the king would end on a square that is attacked.
    .task = Try to castle.
    .done = No move may put your own king in check.
lesson-no-castling-7 = These rules about attacks are for the king alone. Here the bishop attacks your rook.
    .task = Castle all the same.
    .done = An attacked rook may castle, and it may cross an attacked square.

lesson-en-passant = En passant
lesson-en-passant-1 = A pawn cannot slip past an enemy pawn with its double step. That pawn may take it “in passing”, as if it had gone only one square.
    .task = After Black’s move, take the pawn by moving yours to d6.
    .done = This is the only capture that ends on an empty square.
lesson-en-passant-2 = It is now or never.
    .task = After Black’s move, play the king to b1. Then try to take on d6.
    .done = The chance lasted for one move only.

lesson-promotion = Promotion
lesson-promotion-1 = A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, as you choose.
    .task = Move the pawn to c8 and make it a queen.
    .done = You may have several queens at once.
lesson-promotion-2 = Now and then another piece is better. On a real board, press its key between the two squares.
    .task = Promote to a knight, which attacks king and queen. Then take the queen.
    .done = An attack on two pieces at once is called a fork.

lesson-check = Check
lesson-check-1 = A king who is attacked is in check. He is never captured: his side must end the check at once.
    .task = Give check with the rook.
    .done = The CHECK lamp is lit. There are three ways to answer a check.
lesson-check-2 = The first answer is to flee.
    .task = Move your king out of check.
    .done = He had to leave the rook’s file.
lesson-check-3 = The second is to put a piece in between. Here the king has nowhere to go.
    .task = Block the check.
    .done = That does not work against a knight, which jumps.
lesson-check-4 = The third, and often the best, is to capture the attacker.
    .task = Take the rook.
    .done = Look at all three answers before you choose one.
lesson-check-5 = A piece that shields its king may not leave the line. It is pinned.
    .task = Try to move the knight to c5.
    .done = It is free again once the king has stepped aside.

lesson-mate = Checkmate
lesson-mate-1 = A check with no answer is checkmate, and wins the game. Here Black’s own pawns shut their king in.
    .task = Mate in one move.
    .done = This is the back-rank mate. CHECK and DRAW/MATE are both lit.
lesson-mate-2 = The queen cannot mate alone. Her king takes away the last squares.
    .task = Mate in one move.
    .done = The queen can mate a lone king only at the edge.
lesson-mate-3 = Two rooks drive a king to the edge in turns: one guards a rank, and the other checks on the next.
    .task = Check on b7, and then mate with the other rook.
    .done = This is the ladder mate.

lesson-stalemate = Stalemate
lesson-stalemate-1 = If the side to move has no legal move and is not in check, it is stalemate, and the game is drawn.
    .task = See for yourself: move the queen to f7.
    .done = A queen ahead, and only a draw. DRAW/MATE is lit, but CHECK is not.
lesson-stalemate-2 = When the other king is alone, give check or leave him a square.
    .task = Do better: mate in one move.
    .done = One square further made all the difference.

lesson-draws = The other draws
lesson-draws-1 = A game is drawn when neither side has enough left to mate: king against king, or against king and one bishop or knight.
    .task = Take the rook.
    .done = The game has ended at once.
lesson-draws-2 = When the same position arises for the third time, a player may claim a draw. That saves White here, who is a rook down.
    .task = Check on h5 and on e8, and then on both again.
    .done = This is perpetual check. At the fifth time the game would end by itself.
lesson-draws-3 = A draw may also be claimed after 50 moves by each side with no capture and no pawn move. Here just one is missing.
    .task = Make any move with the rook.
    .done = After 75 such moves the game ends by itself. And two players may always agree to a draw.

lesson-draft = Drafting a position
lesson-draft-1 = In Chess960 the first rank is shuffled, and Black’s mirrors White’s. Under the Zurich rules the players choose it: Black one bishop, White the other and the queen, Black both knights.
    .task = Make the five choices. Press one of the marked squares on rank 1 each time.
    .done = Rook, king and rook have taken the last three squares. There are 960 such positions.

lesson-castling-960 = Castling in Chess960
lesson-castling-960-1 = Wherever they start, king and rook end where they do in standard chess: on g and f, or on c and d. To castle, press the king and then the rook.
    .task = Castle with the rook on h1.
    .done = The king has crossed five squares. The six prohibitions apply as ever.
lesson-castling-960-2 = Sometimes the two just swap places.
    .task = Press the king, then the rook.
    .done = King on g1, rook on f1, as always.
lesson-castling-960-3 = A king who already stands on g1 stays there.
    .task = Castle.
    .done = Only the rook has moved.
lesson-castling-960-4 = And a rook that already stands on d1 stays there.
    .task = Castle.
    .done = Only the king has moved, to c1.

lesson-lamps = Reading the lamps
lesson-lamps-1 = The computer shows its move with two lamps: first its piece, then the target. On a real board you press both squares. With the mouse, the window does that for you.
    .task = Move the pawn from d2 to d4, and watch the lamps.
    .done = WHITE and BLACK tell whose move it is.
lesson-lamps-2 = If pieces get knocked over, the piece keys tell where they belong, one rank for each press. White’s files are steady, and Black’s blink.
    .task = Press the knight key twice.
    .done = The blinking f and the steady 6 point at a black knight on f6.

lesson-playing-keys = Keys for playing
lesson-playing-keys-1 = TAKE BACK undoes one move. The lamps lead the piece back.
    .task = Move the pawn from f2 to f3, and then press TAKE BACK.
    .done = You can go back as far as the start.
lesson-playing-keys-2 = HINT blinks the two squares of a good move, for as long as you hold it.
    .task = Press HINT, and play the move that it shows.
    .done = That was the scholar’s mate. HINT also helps in the other lessons.
lesson-playing-keys-3 = MOVE lets the computer play the side to move. While it thinks, MOVE makes it answer at once.
    .task = Press MOVE.
    .done = Pressed before the first move, it gives you Black.
lesson-playing-keys-4 = The level is the computer’s time for a move. LEVEL shows it with one lamp, and each further press chooses the next.
    .task = Press LEVEL twice.
    .done = Levels 1 to 8 and A to G take ever longer. Level H solves mate problems.

lesson-other-keys = The other keys
lesson-other-keys-1 = ENTER POS lets you change the position. Choose a piece with its key, and press squares to add or remove it.
    .task = Press ENTER POS, the queen key, d1, and ENTER POS again.
    .done = While you set up, SOUND/COLOUR changes the colour and NEW GAME clears the board.
lesson-other-keys-2 = With MULTI MOVE on, you play both sides and the computer only referees. It is on in all lessons.
    .task = Press MULTI MOVE to turn it off.
    .done = Now the computer would answer your moves.
lesson-other-keys-3 = SOUND/COLOUR turns the tones off and on.
    .task = Press it twice.
    .done = A low tone always means that the computer has refused something.
lesson-other-keys-4 = NEW GAME starts afresh. The game that you leave is kept in the Games tab.
    .task = Press NEW GAME.
    .done = That is the whole course. The Play tab is waiting, and Beginner is a gentle first opponent.
