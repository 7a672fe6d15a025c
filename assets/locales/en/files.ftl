## A remark on one game of a file. The cause is one of the messages below.

game-remark = Game { $game }, line { $line }: { $cause }

game-fault-not-a-move = “{ $word }” is not a move.
game-fault-illegal = “{ $word }” is illegal in this position.
game-fault-ambiguous = “{ $word }” could be { $first } or { $second }.
game-fault-missing-promotion = “{ $word }” does not say what the pawn becomes.
game-fault-start = “{ $word }” is no position to start from. { $cause }
game-fault-two-starts = “{ $word }” is not the start position that the game gave before.
game-fault-other-variant = the variant “{ $word }” cannot be read. Enterprise plays standard chess and Chess960.
game-fault-broken-tag = “{ $word }” is not a tag like [White "Name"].
game-fault-broken-operation = “{ $word }” is neither part of a FEN nor an EPD operation.
game-fault-unclosed-comment = the comment “{ $word }” has no closing brace.
game-fault-unclosed-variation = the variation that opens with “{ $word }” is never closed.
game-fault-misplaced = “{ $word }” cannot stand here.
game-fault-too-many-tags = “{ $word }” is past the limit of { $limit } tags in a game.
game-fault-too-many-moves = “{ $word }” is past the limit of { $limit } moves in a game.
game-fault-too-deep = “{ $word }” is past the limit of { $limit } variations inside one another.
game-fault-too-many-alternatives = “{ $word }” is past the limit of { $limit } variations on one move.

game-warning-skipped-text = the text “{ $word }” is not part of a game, and is left out.
game-warning-castling = the castling rights “{ $word }” do not fit the kings and rooks. The impossible ones are dropped.
game-warning-en-passant = no pawn can just have passed “{ $word }”. The en passant square is dropped.
game-warning-no-side = “{ $word }” does not say whose move it is. White is taken to move.
game-warning-repeated-tag = the tag “{ $word }” comes twice. The later value is used.
game-warning-move-number = the move number “{ $word }” should be { $expected }. Is a move missing, or there twice?
game-warning-moves-in-comment = “{ $word }” looks like moves, but a semicolon makes the rest of a line a comment.
game-warning-two-results = the result “{ $word }” differs from the Result tag. The tag is used.
game-warning-result-against-board = the result “{ $word }” does not fit the mate or stalemate on the board. It is kept.
game-warning-other-result = PGN has no result “{ $word }”. It is kept in the tag OtherResult.

## Whole files

read-no-game = { $path } holds no game. Enterprise reads PGN, FEN, EPD, score sheets and its own files.
standard-input = Standard input
convert-left-out = { $count ->
    [one] 1 game of { $total } is left out
   *[other] { $count } games of { $total } are left out
}
load-first-only = The file has { $count } games. The first is loaded.
save-would-replace = { $path } holds something else, which saving would replace. Choose another name.
