## Eine Bemerkung zu einer Partie einer Datei. Die Ursache ist eine der Meldungen darunter.

game-remark = Partie { $game }, Zeile { $line }: { $cause }

game-fault-not-a-move = „{ $word }“ ist kein Zug.
game-fault-illegal = „{ $word }“ ist in dieser Stellung nicht erlaubt.
game-fault-ambiguous = „{ $word }“ könnte { $first } oder { $second } sein.
game-fault-missing-promotion = „{ $word }“ sagt nicht, was aus dem Bauern wird.
game-fault-start = „{ $word }“ ist keine Anfangsstellung. { $cause }
game-fault-two-starts = „{ $word }“ ist nicht die Anfangsstellung, die die Partie zuvor genannt hat.
game-fault-other-variant = Die Variante „{ $word }“ ist nicht lesbar. Enterprise spielt Standardschach und Chess960.
game-fault-broken-tag = „{ $word }“ ist kein Tag wie [White "Name"].
game-fault-broken-operation = „{ $word }“ ist weder Teil einer FEN noch eine EPD-Operation.
game-fault-unclosed-comment = Dem Kommentar „{ $word }“ fehlt die schließende Klammer.
game-fault-unclosed-variation = Die Variante, die mit „{ $word }“ beginnt, wird nie geschlossen.
game-fault-misplaced = „{ $word }“ kann hier nicht stehen.
game-fault-too-many-tags = „{ $word }“ überschreitet die Grenze von { $limit } Tags in einer Partie.
game-fault-too-many-moves = „{ $word }“ überschreitet die Grenze von { $limit } Zügen in einer Partie.
game-fault-too-deep = „{ $word }“ überschreitet die Grenze von { $limit } verschachtelten Varianten.
game-fault-too-many-alternatives = „{ $word }“ überschreitet die Grenze von { $limit } Varianten zu einem Zug.

game-warning-skipped-text = Der Text „{ $word }“ gehört zu keiner Partie und wird weggelassen.
game-warning-castling = Die Rochaderechte „{ $word }“ passen nicht zu Königen und Türmen. Die unmöglichen entfallen.
game-warning-en-passant = Kein Bauer kann eben „{ $word }“ überquert haben. Das En-passant-Feld entfällt.
game-warning-no-side = „{ $word }“ sagt nicht, wer am Zug ist. Angenommen wird Weiß.
game-warning-repeated-tag = Das Tag „{ $word }“ kommt zweimal vor. Es gilt der spätere Wert.
game-warning-move-number = Die Zugnummer „{ $word }“ müsste { $expected } sein. Fehlt ein Zug, oder steht einer doppelt?
game-warning-moves-in-comment = „{ $word }“ sieht nach Zügen aus, doch ein Strichpunkt macht den Rest der Zeile zum Kommentar.
game-warning-two-results = Das Ergebnis „{ $word }“ weicht vom Tag Result ab. Es gilt das Tag.
game-warning-result-against-board = Das Ergebnis „{ $word }“ passt nicht zum Matt oder Patt auf dem Brett. Es bleibt erhalten.
game-warning-other-result = PGN kennt kein Ergebnis „{ $word }“. Es bleibt im Tag OtherResult erhalten.

## Ganze Dateien

read-no-game = { $path } enthält keine Partie. Enterprise liest PGN, FEN, EPD, Partieformulare und seine eigenen Dateien.
standard-input = Die Standardeingabe
convert-left-out = { $count ->
    [one] 1 Partie von { $total } ist weggelassen
   *[other] { $count } Partien von { $total } sind weggelassen
}
load-first-only = Die Datei enthält { $count } Partien. Die erste ist geladen.
save-would-replace = { $path } enthält etwas anderes, das beim Sichern ersetzt würde. Wählen Sie einen anderen Namen.
