### Der Reiter „Turnier“.

tab-tournament = Turnier
action-redo = Wiederholen
and-more = … und { $count } weitere.
more-for = Mehr zu { $what }
form-save = Sichern
file-kind-event = Turniere
file-kind-players = Spielerlisten

## Turniere

welcome-title = Ein Turnier leiten
welcome-what = Spieler melden, Runden paaren und Ergebnisse eintragen, bis zum Pokal. Bis zu 6 Spieler spielen jeder gegen jeden, mehr im Schweizer System. Jeder Schritt wird sofort gespeichert und lässt sich zurücknehmen.
event-menu = Turnier
event-new = Neues Turnier…
event-open = Turnier öffnen…
event-earlier = Frühere Turniere
event-details = Angaben und Modus…
event-stored = Gespeichert in { $path }
event-no-folder = Dieses Programm hat keinen Datenordner, um ein Turnier zu speichern.

details-new = Neues Turnier
details-title = Angaben und Modus
details-create = Turnier anlegen
details-name = Name des Turniers
details-name-example = Chess960-Cup 2027
details-venue = Spielort
details-arbiter = Schiedsrichter
details-time = Beginn
details-deadline = Meldeschluss
details-date = Datum Runde { $round }
details-round-robin = oder weniger: jeder gegen jeden
details-rounds = Runden im Schweizer System
details-bye = Punkte für ein Freilos (Schweizer System)
details-colour = Erste Farbe der Startnummer 1
details-by-lot = Per Los
details-folder = Vorerst genügt der Name. Das Turnier wird in { $path } gespeichert.
bye-none = 0
bye-half = ½
bye-one = 1
bye-one-and-a-half = 1½
bye-two = 2

typed-date-example = T.M.JJJJ
typed-time-example = hh:mm
typed-no-date = { $field }: „{ $typed }“ ist kein eindeutiges Datum. Schreiben Sie es wie 8.1.2027 oder 2027-01-08.
typed-no-time = { $field }: „{ $typed }“ ist keine Uhrzeit. Schreiben Sie sie wie 19:30.
typed-no-rating = „{ $typed }“ ist keine Wertungszahl. Schreiben Sie eine ganze Zahl von 100 bis 3999, oder nichts.

## Spieler

players-page = Spieler
players-count = { $count ->
    [0] Noch keine Spieler
   *[other] { $count } Spieler
}
players-order = Startnummern nach Wertung, dann nach Name
players-late = Meldeschluss war am { $date }: Dies ist eine Nachmeldung.
players-none = Tippen Sie jeden Namen mit der Eingabetaste ein, oder fügen Sie eine ganze Liste ein.
players-new = Neuer Spieler
players-example = Name und Wertung, etwa Anna Keller 1850
players-add = Melden
players-list = Liste eingeben…
player-title = Spieler bearbeiten
player-edit = Bearbeiten…
player-withdraw = Zurücktreten
player-return = Wieder einsteigen
player-remove = Entfernen
player-excuse = Für Runde { $round } entschuldigen
player-expect = Doch in Runde { $round } erwarten
player-withdrawn = Zurückgetreten
player-excused = { $count ->
    [one] Entschuldigt für Runde { $rounds }
   *[other] Entschuldigt für die Runden { $rounds }
}

list-title = Spielerliste eingeben
list-how = Ein Spieler pro Zeile, oder Spalten aus einer Tabelle.
list-file = CSV-Datei lesen…
list-field = Spielerliste
list-example = Anna Keller 1850
list-read = { $count } Spieler, { $rated } mit Wertung.
list-enter = Alle melden

ask-swiss-title = Kein Platz im Rundenturnier
ask-swiss = Das Rundenturnier hat begonnen und hat keinen Platz für diese Meldung. Es kann mit { $rounds } Runden im Schweizer System weitergehen, mit allen bisherigen Paarungen und Ergebnissen.
ask-swiss-yes = Zum Schweizer System

## Runden

round-no-date = Zwei Partien pro Paarung, mit Farbwechsel
round-by-hand = Von Hand paaren…
pairing-board = Brett { $board }
pairing-not-begun = Nicht begonnen
pairing-begun = Läuft
pairing-finished = Beendet
pairing-agree = Vereinbarte Ausnahmen…
pairing-withdrawn = { $name } ist zurückgetreten
pairing-excused = { $name } ist entschuldigt
sit-out-bye = Freilos
sit-out-rest = Spielfrei
sit-out-scores = Setzt diese Runde aus und erhält { $points }

game-place = Brett { $board }, Partie { $leg }
game-of-event = { $stage }, Partie { $leg }: { $players }
game-play = An diesem Brett
game-play-short = Spielen
game-go-on = Weiterspielen
game-go-on-short = Weiter
game-record = Ergebnis eintragen
game-record-short = Eintragen
game-record-played = Partie von diesem Brett eintragen…
game-play-again = An diesem Brett neu beginnen
game-recorded = Eingetragen
game-with-moves = Mit Zügen
game-forfeited = Kampflos { $symbol }
game-both-lose = Gewertet { $symbol }
game-no-result = Ergebnis entfernen
game-attach = Züge anhängen…
game-view = Partie ansehen
game-award = Preis vergeben
game-detach = Züge entfernen
result-forfeit = { $name } verliert kampflos ({ $symbol })
result-both-forfeit = Beide verlieren kampflos ({ $symbol })
result-both-lose = Beide verlieren ({ $symbol })

next-pair = Runde { $round } paaren
next-settle = Rang 1 entscheiden
next-progress = { $games ->
    [0] Noch keine Runde gepaart
   *[other] { $done } von { $games } Ergebnissen
}
ask-missing-title = Es fehlen Ergebnisse
ask-missing = Wenn Sie jetzt paaren, gelten diese Partien nur für diese Paarung als remis. Ihre Ergebnisse lassen sich später noch eintragen.
ask-missing-yes = Trotzdem paaren
ask-rematches-title = Diese Runde lässt sich nicht nach den Regeln paaren
ask-rematches = Jede Paarung der Anwesenden für Runde { $round } enthält eine Wiederholung oder ein zweites Freilos. In der besten davon:
ask-rematches-yes = Diese Paarung nehmen

by-hand-title = Runde { $round } von Hand paaren
by-hand-how = Wer links steht, hat in Partie 1 Weiß. Wählen Sie jemanden von einem anderen Platz, tauschen die beiden.
by-hand-white = { $board }, Weiß
by-hand-black = { $board }, Schwarz
by-hand-swap = { $board }: Farben tauschen
by-hand-nobody = Niemand
by-hand-unpaired = Nicht gepaart: { $names }
by-hand-alone = Brett { $board } hat nur einen Spieler.
by-hand-overrule = Trotzdem erlauben
by-hand-confirm = Paarungen übernehmen

agreement-title = Vereinbarte Ausnahmen
agreement-single-game = Eine Partie, gewertet mit 0, 1 oder 2
agreement-same-position = Zweimal dieselbe Stellung
agreement-by-lot = Stellung auslosen statt wählen
agreement-analogue-clock = Je 45 Minuten, ohne Zuschlag
agreement-date = Anderes Datum
agreement-place = Anderer Ort

position-title = Die Stellung von Partie 1
position-why = Die beiden spielen zweimal dieselbe Stellung, und die Züge von Partie 1 liegen nicht vor. Die Grundreihe steht oben auf ihrem Formular.

record-title = Diese Partie eintragen?
record-yes = { $result } eintragen
record-later = Jetzt nicht
record-no-place = Diese Partie wird nicht eingetragen, denn das offene Turnier hat keine solche Paarung. Öffnen Sie ihr Turnier oder hängen Sie die Züge dort an eine Partie an.
record-replaces-result = Das ersetzt das zuvor eingetragene Ergebnis { $old }.
record-replaces-moves = Das ersetzt die zuvor angehängten Züge.

attach-title = Züge anhängen
attach-file = Datei wählen…
attach-paste = Einfügen
attach-how = oder eine PGN-Datei ins Fenster ziehen
attach-facts = { $moves ->
    [one] 1 Zug
   *[other] { $moves } Züge
} · { $result }
attach-swapped = In dieser Partie haben die beiden die anderen Farben. Vielleicht ist es ihre andere Partie.
attach-other-names = Diese Partie nennt keinen der beiden Spieler. Prüfen Sie, ob es ihre ist, mit diesen Farben.
attach-confirm = Anhängen

## Rangliste, Pokal und Exporte

standings-tie-breaks = Tie-Breaks
standings-tie-break-order = Von links nach rechts. Um den Pokal wird bei Gleichstand gestochen.
standings-start-number = Startnummer
standings-bye = Frei
standings-round = R{ $round }
standings-unfinished = Offen
standings-earlier = Frühere Runden
standings-later = Spätere Runden

cup-page = Pokal
cup-open = Der Pokal ist noch zu haben
cup-rule = Ihn gewinnt, wer die meisten Punkte hat. Bei Gleichstand entscheidet ein Stichkampf.
cup-won = Mit den meisten Punkten
cup-won-after-tie = Nach Gleichstand an der Spitze
cup-first-place = Der Gleichstand
cup-play-off = Stichkampf paaren
cup-play-off-again = Stichkampf wiederholen
cup-decide = Entscheid eintragen
cup-decide-for = { $name } gewinnt
cup-no-decision = Kein Entscheid
prize-no-games = Eine Partie kann den Preis gewinnen, sobald ihre Züge angehängt sind.
prize-choose = Für die typischste Chess960-Partie. Die Webseite zeigt sie.
prize-view = Ansehen
prize-take-back = Preis zurücknehmen

export-menu = Export
export-html = Webseite…
export-score-sheets = Leere Partieformulare…
export-score-sheets-name = { $event }-partieformulare
export-csv = Rangliste als CSV…
export-trf = FIDE-Bericht (TRF)…
export-pgn = Alle Partien als PGN…

## Schritte

undo-step = Zurück: { $step }
redo-step = Wiederholen: { $step }
step-details = Angaben ändern
step-enter = { $what } melden
step-enter-many = { $what } Spieler melden
step-amend = { $what } bearbeiten
step-remove = einen Spieler entfernen
step-excuse = { $what } entschuldigen
step-expect = { $what } doch erwarten
step-withdraw = Rücktritt von { $what }
step-return = Wiedereinstieg von { $what }
step-swiss = zum Schweizer System wechseln
step-pair = Runde { $what } paaren
step-agree = Ausnahmen für { $what }
step-result = { $what }
step-no-result = Ergebnis von { $what } entfernen
step-attach = Partie { $what } eintragen
step-detach = Züge von { $what } entfernen
step-play-off = Stichkampf paaren
step-decide = Rang 1 entscheiden
step-prize = Preispartie wählen
