### Das Turnier, für Fenster, Kommandozeile und Exporte.

# Wie für strftime.
date-format = %-d.%-m.%Y
stage-round = Runde { $number }
stage-play-off = { $number ->
    [1] Stichkampf
   *[other] Stichkampf { $number }
}
system-swiss = Doppel-Schweizer
system-round-robin = Rundenturnier
event-summary = { $players } Spieler · { $system } · { $rounds ->
    [one] 1 Runde
   *[other] { $rounds } Runden
} · { $clock }

tie-break-buchholz-cut = Buchholz mit 1 Streichwert
tie-break-buchholz-cut-short = BH-1
tie-break-buchholz = Buchholz
tie-break-buchholz-short = BH
tie-break-sonneborn-berger = Sonneborn-Berger
tie-break-sonneborn-berger-short = SB
tie-break-direct = Direkte Begegnung
tie-break-direct-short = DB
tie-break-wins = Siege
tie-break-wins-short = Siege

title-tied = Gleichauf an der Spitze: { $names }
title-in-play-off = Der Stichkampf läuft.
title-won = { $names } gewinnt den Pokal.

## Warum etwas nicht geht

objection-rematch = { $name } und { $other } sind sich schon begegnet.
objection-second-bye = { $name } hatte schon ein Freilos oder einen kampflosen Sieg.
missing-result = { $name } – { $other } hat noch kein Ergebnis.
cannot-pair-too-few = Eine Runde braucht mindestens zwei anwesende Spieler.
cannot-pair-all-paired = Alle Runden sind gepaart.

desk-cannot-write = { $path } ist nicht beschreibbar: { $cause }. Der Schritt wurde nicht ausgeführt.
desk-exists = { $path } gibt es schon. Wählen Sie für das neue Turnier einen anderen Namen.
desk-outdated = Ein anderes Programm hat dieses Turnier eben geändert. Sehen Sie es sich nochmals an und wiederholen Sie den Schritt, falls er noch passt.
desk-no-step = Diesen Schritt gibt es nicht.
desk-empty-name = Ein Spieler braucht einen Namen.
desk-duplicate-name = { $name } ist schon gemeldet. Unterscheiden Sie zwei Spieler mit einer Initiale.
desk-too-many = Ein Turnier hat höchstens { $limit } Spieler.
desk-bad-format = Ein Turnier hat 1 bis { $limit } Runden, ein Freilos zählt bis zu 2 Punkte, und die Uhr braucht eine Bedenkzeit.
desk-no-seat = Das Rundenturnier hat keinen Platz für einen weiteren Spieler. Es kann im Schweizer System weitergehen.
desk-has-been-paired = { $name } wurde schon gepaart und kann nur noch zurücktreten.
desk-already-paired = Diese Runde ist schon gepaart. Ändern Sie die Paarungen von Hand oder tragen Sie ein kampfloses Ergebnis ein.
desk-paired-twice = { $name } ist zweimal gepaart.
desk-would-lose-result = { $name } – { $other } hat ein Ergebnis oder Züge, die so verloren gingen. Entfernen Sie diese zuerst.
desk-other-result = Das Ergebnis dieser Partie weicht vom eingetragenen ab. Prüfen Sie die Partie oder entfernen Sie erst das Ergebnis.
desk-no-moves = Die Preispartie braucht ihre Züge. Hängen Sie diese zuerst an.
desk-unknown = Diesen Spieler, diese Runde oder diese Partie gibt es im Turnier nicht.

## Spielerlisten

entries-empty = Die Liste nennt keinen Spieler.
entries-no-name = Zeile { $line } hat keinen Namen.
entries-rating = Zeile { $line }: „{ $word }“ ist keine Wertungszahl. Schreiben Sie eine ganze Zahl von 100 bis 3999, oder nichts.
entries-twice = Zeile { $line }: { $word } steht auch in Zeile { $first }.
entries-extra-cell = Zeile { $line }: „{ $word }“ steht in einer Spalte ohne Überschrift. Setzen Sie Namen mit Komma in Anführungszeichen.
entries-open-quote = Zeile { $line }: Ein Anführungszeichen wird nicht geschlossen.
entries-passed-over = Zeile { $line } ist kein Spieler: { $word }
entries-unused-column = Die Spalte „{ $word }“ wird nicht verwendet.

## Exporte

table-rank = Rang
table-number = Nr.
table-name = Name
table-rating = Wertung
table-points = Punkte
table-board = Brett
table-game = Partie { $number }
table-score = Stand
table-bye = Freilos
table-rest = spielfrei
table-absent = abwesend
table-forfeit = kampflos
page-standings = Rangliste
page-cross-table = Kreuztabelle
page-prize-game = Die Preispartie
page-arbiter = Schiedsrichter: { $name }
page-deadline = Meldeschluss am { $date }
page-start-time = Rundenbeginn um { $time }
page-sits-out = { $name }: { $what }
page-rounds-legend = Jede Runde zeigt die Startnummer des Gegners, die Farbe in Partie 1 und die erzielten Punkte.
page-after = Nach { $move }
page-not-paired = Noch nicht gepaart.
agreed-same-position = zweimal dieselbe Stellung
agreed-single-game = eine Partie, doppelt gezählt
agreed-analogue-clock = je 45 Minuten
agreed-by-lot = Stellung ausgelost

## Die Kommandozeile

command-made = { $path }: { $summary }
command-missing-results = Tragen Sie die fehlenden Ergebnisse ein, oder paaren Sie mit --anyway, als wären sie remis.
command-cannot-be-paired = Diese Runde lässt sich nicht nach den Regeln paaren. --allow-rematches nimmt die Paarung mit den wenigsten Wiederholungen, --by-hand paart von Hand.
command-breaks-rules = Mit --allow-rematches wird trotzdem so gepaart.
command-no-seat = Geben Sie dafür --swiss an.
command-no-round = { $stage } ist noch nicht gepaart.
command-no-board = { $stage } hat { $boards } Bretter und kein Brett { $board }.
command-no-player = Kein Spieler hat den Namen oder die Startnummer „{ $word }“.
command-not-tied = An der Spitze herrscht kein Gleichstand.
command-one-bye = Nur ein Spieler kann das Freilos haben.
command-one-game = Die Datei muss genau eine Partie enthalten.
