## Die Liste

games-played-here = Hier gespielt
games-pasted = Eingefügter Text
games-listing = Die Partien werden gelesen…
games-count =
    { $count ->
        [0] Noch keine Partien
        [one] 1 Partie
       *[other] { $count } Partien
    }{ $faulty ->
        [0] { "" }
       *[other] { " " }· { $faulty } fehlerhaft
    }
games-found = { $count } Treffer
games-none = Hier steht jede Partie, die Sie spielen, ob beendet oder nicht.
games-none-found = Keine Partie enthält alle diese Wörter.
games-invitation = Öffnen Sie eine Datei mit Partien, ziehen Sie sie hierher oder fügen Sie eine Partie ein.
games-search = Suchen
games-search-hint = Spieler, Turnier, Datum oder Ergebnis
games-sort = Ordnung
games-reverse = Reihenfolge umkehren
sort-latest = Zuletzt gespielt
sort-file = Platz in der Datei
sort-white = Name von Weiß
sort-black = Name von Schwarz
sort-event = Turnier
sort-date = Datum
sort-result = Ergebnis
sort-length = Länge
sort-faults = Fehlerhafte zuerst

## Eine Partie

games-players = { $white } – { $black }
games-number = Nr. { $number }
games-round = Runde { $round }
games-on-the-board = Auf dem Brett
games-unfinished = offen
games-faulty = Fehler
games-length =
    { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }
games-position = Stellung { $fen }

## Aktionen

games-previous = Vorige Partie
games-next = Nächste Partie
games-page-up = Zehn zurück
games-page-down = Zehn weiter
games-alternative = Variante
games-resume = Fortsetzen
games-put-on-board = Aufs Brett
games-open-to-fault = Bis zum Fehler öffnen
games-go-to-board = Zum Brett
games-export = Sichern…
games-export-list = Liste sichern…
games-close-file = Schließen
games-delete = Löschen
games-deleted = Gelöscht: { $players }

## Die Kommentarzeichen von PGN. Der Schrift fehlen die Zeichen des Informators, daher ihre üblichen getippten Formen.

glyph =
    { $number ->
        [1] !
        [2] ?
        [3] !!
        [4] ??
        [5] !?
        [6] ?!
        [7] erzwungen
        [8] erzwungen
        [10] =
        [11] =
        [12] =
        [13] unklar
        [14] +=
        [15] =+
        [16] +/−
        [17] −/+
        [18] +−
        [19] −+
        [20] +−
        [21] −+
        [22] Zugzwang
        [23] Zugzwang
        [32] Entwicklung
        [33] Entwicklung
        [36] Initiative
        [37] Initiative
        [40] Angriff
        [41] Angriff
        [44] Kompensation
        [45] Kompensation
        [132] Gegenspiel
        [133] Gegenspiel
        [138] Zeitnot
        [139] Zeitnot
        [140] mit der Idee
        [142] besser
        [146] N
       *[other] ${ $number }
    }
