### Was der Schachcomputer selbst sagt.

## Namen. $role ist king, queen, rook, bishop, knight oder pawn; $color ist white oder black.

side-white = Weiß
side-black = Schwarz
side = { $color ->
   *[white] { side-white }
    [black] { side-black }
}
role = { role-capital }
role-capital = { $role ->
    [king] König
    [queen] Dame
    [rook] Turm
    [bishop] Läufer
    [knight] Springer
   *[pawn] Bauer
}
piece = { $color ->
   *[white] weiße
    [black] schwarze
}{ $role ->
    [queen] { "" }
   *[other] r
} { role }

## Beugungen, die nur das Deutsche braucht

de-der = { $role ->
    [queen] Die
   *[other] Der
} { role }
de-ein = { $role ->
    [queen] eine
   *[other] ein
} { role }
de-akkusativ = { $role ->
    [pawn] Bauern
   *[other] { role }
}
de-den = { $role ->
    [queen] die
   *[other] den
} { de-akkusativ }
de-einen = { $role ->
    [queen] eine
   *[other] einen
} { de-akkusativ }
de-farbe = { $color ->
   *[white] weiße
    [black] schwarze
}
de-den-farbigen = { $role ->
    [queen] die { de-farbe }
   *[other] den { de-farbe }n
} { de-akkusativ }
de-mehrzahl = { $role ->
    [king] Könige
    [queen] Damen
    [rook] Türme
    [bishop] Läufer
    [knight] Springer
   *[pawn] Bauern
}
de-angreifer = { $attacker ->
    [king] der König
    [queen] die Dame
    [rook] der Turm
    [bishop] der Läufer
    [knight] der Springer
   *[pawn] der Bauer
} auf { $from }

## Stufen und Gegner

level = Stufe { $level } · { $time }
level-problems = Aufgaben
time-seconds = { $count } s
time-minutes = { $count } min
time-hours = { $count } h

opponent-beginner = Anfänger
opponent-novice = Lehrling
opponent-original = Original (1984)
opponent-club = Klubspieler
opponent-expert = Experte
opponent-master = Meister
opponent-champion = Champion
opponent-full = Volle Stärke

## Wie eine Partie endete

verdict-win = { $side } gewinnt
verdict-draw = Remis
ending-checkmate = { $verdict } durch Matt
ending-stalemate = { $verdict } durch Patt
ending-insufficient-material = { $verdict }: Keine Seite kann mattsetzen
ending-fivefold-repetition = { $verdict } durch fünfmalige Wiederholung
ending-seventy-five-moves = { $verdict } nach der 75-Züge-Regel
ending-move-limit = { $verdict } an der Zuggrenze
ending-repetition = { $verdict } durch dreimalige Wiederholung
ending-fifty-moves = { $verdict } nach der 50-Züge-Regel
ending-resignation = { $verdict } durch Aufgabe
ending-agreement = { $verdict } durch Vereinbarung
ending-time = { $verdict } nach Zeitüberschreitung
ending-forfeit = { $verdict } kampflos
ending-recorded = { $verdict }

## Die Anweisung: ein betonter Anfang und der Rest

prompt-off = Ausgeschaltet.
    .rest = Schieben Sie den Schalter auf EIN.
prompt-saved = Gesichert.
    .rest = Auf EIN geht es weiter.
prompt-move = { side } am Zug:
    .rest = Drücken Sie eine Figur.
prompt-in-check = { side } steht im Schach:
    .rest = Drücken Sie eine Figur.
prompt-claim-repetition = Dritte Wiederholung:
    .rest = Verlangen Sie Remis oder ziehen Sie für { side }.
prompt-claim-fifty-moves = 50 Züge ohne Schlagen und Bauernzug:
    .rest = Verlangen Sie Remis oder ziehen Sie für { side }.
prompt-take-back-or-move = Der Computer ist am Zug:
    .rest = Drücken Sie nochmals ZURÜCK, oder ZUG.
prompt-selected = { role } auf { $square }:
    .rest = Drücken Sie das Zielfeld.
prompt-promoting = Bauer auf { $square }:
    .rest = Drücken Sie das Zielfeld für { de-einen }, oder vorher eine andere Figurentaste.
prompt-thinking = Der Computer denkt nach.
    .rest = ZUG spielt den bisher besten Zug.
prompt-solving = Suche nach einem Matt in bis zu { $moves }.
    .rest = ZUG hält die Suche an.
prompt-no-mate = Es gibt kein Matt in bis zu { $moves }.
    .rest = Sie sind am Zug.
prompt-solving-stopped = Angehalten, bevor ein Matt gefunden war.
    .rest = Sie sind am Zug.
prompt-lift = Der Computer zieht:
    .rest = Drücken Sie { de-den } auf { $square }.
prompt-place = { role } nach { $square }:
    .rest = Drücken Sie dieses Feld.
prompt-place-castling = Rochade:
    .rest = Drücken Sie { $square }. Der König kommt nach { $king }, der Turm nach { $rook }.
prompt-place-promoted = Bauer nach { $square }:
    .rest = Drücken Sie dieses Feld. Aus ihm wird { de-ein }.
prompt-remove-pawn = En passant:
    .rest = Drücken Sie den Bauern auf { $square } und nehmen Sie ihn weg.
prompt-lift-back = Zurücknehmen:
    .rest = Drücken Sie { de-den } auf { $square }.
prompt-place-back = Zurücknehmen:
    .rest = Drücken Sie { $square } und stellen Sie { de-den } dorthin.
prompt-restore-pawn = Zurücknehmen:
    .rest = Drücken Sie { $square } und stellen Sie { de-den-farbigen } wieder dorthin.
prompt-game-over = { $ending }.
    .rest = NEUES SPIEL beginnt die nächste Partie.
prompt-level = { $level }.
    .rest = Nochmals STUFE wählt die nächste.
prompt-pieces = { de-mehrzahl } auf Reihe { $rank }:
    .rest = Weiße leuchten, schwarze blinken. Nochmals drücken zeigt weitere.
prompt-looking-for-hint = Tipp:
    .rest = Ein Zug wird gesucht.
prompt-hint = Tipp:
    .rest = { role } von { $square } nach { $to }.
prompt-choose-kind = Stellung eingeben, { side } am Zug:
    .rest = Drücken Sie eine Figurentaste, oder STELLUNG zum Beenden.
prompt-place-kind = { role } von { side }:
    .rest = Ein Feld setzt oder entfernt die Figur, STELLUNG beendet die Eingabe.
prompt-arrange = Figur { $number } von { $of }:
    .rest = Stellen Sie { de-den-farbigen } auf { $square } und drücken Sie das Feld. Jede Taste überspringt den Rest.
prompt-draft = { side } setzt { $step ->
        [1] den schwarzfeldrigen Läufer
        [2] den weißfeldrigen Läufer
        [3] die Dame
        [4] einen Springer
       *[5] den anderen Springer
    }:
    .rest = Drücken Sie das Feld auf der 1. Reihe.
prompt-lamp-test = Lämpchentest:
    .rest = Alle leuchten der Reihe nach. Jede Taste beendet den Test.
prompt-switch-test = Feldertest:
    .rest = Ein gedrücktes Feld schaltet seine Lämpchen ein. Jede Taste beendet den Test.
prompt-find = Wo ist { $square }?
    .rest = Drücken Sie dieses Feld.
prompt-spot = Wo steht { de-ein }?
    .rest = Drücken Sie das Feld.
prompt-press-key = Sie sind dran:
    .rest = Drücken Sie die Taste { $key }.
prompt-step-done = Gut gemacht.
    .rest = ZUG führt zum nächsten Schritt.

## Was die letzte Eingabe bewirkt hat

remark-castled = Rochiert: König auf { $king }, Turm auf { $rook }.
remark-promoted = Der Bauer auf { $square } ist jetzt { de-ein }.
remark-put-back = Stellen Sie { de-den-farbigen } zurück auf { $square }.
remark-start-position = Stellung { $number }.
remark-board-turned = Weiß spielt jetzt von oben.
remark-sound-on = Ton ein.
remark-sound-off = Ton aus.
remark-press-may-be-lost = Ein Druck ging vielleicht verloren.
remark-pawns-as-usual = Die Bauern stehen wie gewohnt.
remark-engine-failed = Die Engine hat keinen Zug geliefert.
remark-draw-declined = Der Computer lehnt das Remis ab.

## Warum sie abgelehnt wurde

refusal-empty-square = Auf { $square } steht keine Figur.
refusal-other-side = Die Figur auf { $square } gehört der anderen Seite.
refusal-wrong-square = Nicht { $square }.
refusal-unfinished = Führen Sie erst dies zu Ende.
refusal-thinking = Der Computer ist am Zug.
refusal-game-over = Die Partie ist zu Ende.
refusal-nothing-to-take-back = Es gibt keinen Zug zum Zurücknehmen.
refusal-no-more-pieces = Keine weiteren { de-mehrzahl }.
refusal-no-hint = Stufe H hat noch keinen Zug zu zeigen.
refusal-no-clock = Diese Partie hat keine Uhr.
refusal-drafting = Beenden Sie erst die Aufstellung.
refusal-tournament = Diese Taste ist in einer Turnierpartie gesperrt.
refusal-no-claim = Hier lässt sich kein Remis verlangen.
refusal-no-kind = Wählen Sie erst eine Figur.
refusal-promotion = Ein Bauer kann kein { role } werden.
refusal-entering-position = Beenden Sie erst die Eingabe der Stellung.
refusal-not-entering-position = Drücken Sie erst STELLUNG.
refusal-impossible = Unmögliche Stellung: { $cause }.
refusal-not-in-lesson = Das gehört nicht zu diesem Schritt.
refusal-not-the-task = Der Zug ist erlaubt, aber nicht der gesuchte.
refusal-that-square = Das ist { $square }.
refusal-that-piece = Das ist { de-ein }.
refusal-course-ended = Das war die letzte Lektion.

illegal-out-of-reach = { de-der } kann nicht nach { $square }: { $role ->
        [king] Er zieht ein Feld weit
        [queen] Sie zieht gerade oder schräg
        [rook] Er zieht auf Reihen und Linien
        [bishop] Er zieht schräg
        [knight] Er springt zwei Felder geradeaus und eines zur Seite
       *[pawn] Er zieht ein Feld vorwärts, am Anfang auch zwei
    }.
illegal-own-piece = Auf { $square } steht Ihre eigene Figur.
illegal-blocked = Die Figur auf { $square } steht im Weg.
illegal-pawn-blocked = Die Figur auf { $square } steht im Weg: Ein Bauer schlägt nur schräg.
illegal-nothing-to-capture = Schräg zieht ein Bauer nur zum Schlagen, und { $square } ist leer.
illegal-double-step = Zwei Felder darf ein Bauer nur in seinem ersten Zug gehen.
illegal-en-passant = En passant ist nur gleich nach dem Doppelschritt erlaubt.
illegal-pinned = { de-der } ist gefesselt: Ihren König würde { de-angreifer } angreifen.
illegal-still-in-check = Ihr König stünde weiter im Schach, das { de-angreifer } gibt.
illegal-attacked = Auf { $square } stünde der König im Schach, denn dorthin zielt { de-angreifer }.
illegal-king-has-moved = Keine Rochade: Der König hat schon gezogen.
illegal-rook-has-moved = Keine Rochade: Der Turm von { $square } hat schon gezogen.
illegal-no-right = Keine Rochade: Auf dieser Seite hat kein Turm das Recht dazu.
illegal-castling-blocked = Keine Rochade: Die Figur auf { $square } steht im Weg.
illegal-castling-in-check = Keine Rochade, solange der König im Schach steht.
illegal-crosses = Keine Rochade: Der König müsste über { $square }, das { de-angreifer } angreift.

impossible-missing-king = Jede Seite braucht einen König
impossible-too-many-kings = Eine Seite hat mehr als einen König
impossible-pawn-on-back-rank = Ein Bauer steht auf der ersten oder letzten Reihe
impossible-opposite-check = Die Seite, die nicht am Zug ist, steht im Schach
impossible-check = Kein Zug hätte dieses Schach geben können
impossible-material = Eine Seite hat zu viele Figuren
impossible-castling = Die Rochaderechte passen nicht zu Königen und Türmen
impossible-en-passant = Kein Bauer kann eben das En-passant-Feld überquert haben

## Getippte Züge und Stellungen

move-not-a-move = Das ist kein Zug. Schreiben Sie ihn wie Sf3 oder g1f3.
move-illegal = Dieser Zug ist hier nicht erlaubt.
move-ambiguous = Das könnte { $first } oder { $second } sein.
move-missing-promotion = Nennen Sie die neue Figur des Bauern, wie in e8D.
rank-number = Die Stellungen haben die Nummern 0 bis 959.
rank-letter = { $letter } steht für keine Figur. Verwenden Sie K D T L S oder K Q R B N.
rank-pieces = Eine Grundreihe hat einen König, eine Dame und je zwei Türme, Läufer und Springer.
rank-bishops = Die Läufer müssen auf Feldern verschiedener Farbe stehen.
rank-king = Der König muss zwischen den Türmen stehen.
fen-syntax = Das ist keine FEN: { $part ->
        [board] Das Brett muss acht Reihen zu acht Feldern haben
        [turn] Die Seite am Zug muss w oder b sein
        [castling] Die Rochaderechte sind nicht lesbar
        [en-passant] Das En-passant-Feld ist nicht lesbar
        [counters] Die Zugzähler müssen Zahlen sein
       *[whole] Sie darf höchstens sechs Teile haben
    }.

## Dateien

io-not-found = Datei oder Ordner nicht gefunden
io-no-permission = Keine Berechtigung
io-directory = Das ist ein Ordner
io-full = Kein Platz mehr auf dem Datenträger
io-read-only = Der Datenträger ist schreibgeschützt

read-failed = { $path } ist nicht lesbar: { $cause }.
read-too-large = { $path } ist größer als { $limit } MiB.
read-damaged = { $path } ist in Zeile { $line }, Spalte { $column } nicht lesbar: { $cause }.
read-inconsistent = { $path } ist beschädigt: { $cause }.
read-other-format = { $path } hat das Format { $found } statt { $expected }.
read-newer = { $path } stammt von einem neueren Enterprise (Format { $version }). Aktualisieren Sie das Programm, um die Datei zu öffnen.
read-foreign-name = { $path } hat keine Nummer als Namen, wie aufbewahrte Partien sie haben. Öffnen Sie die Datei im Menü „Partie“.

notice-set-aside = { $cause } Die Datei liegt jetzt unter { $path }, und eine neue Partie hat begonnen.
notice-left-alone = { $cause } Die Datei bleibt, wie sie ist. Neue Partien werden unter „Partien“ aufbewahrt.
notice-second-copy = Enterprise läuft bereits. Dieses Fenster lässt die andere Partie in Ruhe und bewahrt seine eigenen unter „Partien“ auf.
notice-cannot-write = { $path } ist nicht beschreibbar: { $cause }. Das Spiel geht weiter, wird aber nicht gespeichert. Schaffen Sie Platz, erlauben Sie das Schreiben oder sichern Sie die Partie vor dem Beenden anderswo.
notice-writing-again = Das Schreiben geht wieder, und alles ist gespeichert.
notice-unreadable-game = Eine aufbewahrte Partie fehlt in der Liste. { $cause }
notice-unreadable-boards = { $cause } Bretter werden erst wieder gemerkt, wenn die Datei repariert oder gelöscht ist.

## Eine fremde Engine

opponent-other = Andere Engine…
engine-kind = Programme
notice-engine = { $cause } Die Partie ist sicher: Drücken Sie ZUG für einen neuen Versuch, oder wählen Sie erst einen anderen Gegner.
engine-not-started = Die Engine { $path } lässt sich nicht starten: { $detail }.
engine-exited = Die Engine { $path } läuft nicht mehr.
engine-silent = Die Engine { $path } antwortet nicht.
engine-no-chess960 = Die Engine { $path } spielt kein Chess960.
engine-illegal-move = Die Engine { $path } hat den regelwidrigen Zug { $detail } gespielt.
